"""The project's own table layout: a file a table, with the table's columns."""

from loader.layouts.declaration import FileLayout, Layout, Part, VoteColumns
from loader.tables import BINS, SCHEMAS

TABLES = Layout(
    "tables",
    rank=10_000,
    files=(
        FileLayout("anime", "anime_id title", Part("anime", *SCHEMAS["anime"].parsers)),
        FileLayout("topics", "anime_id name", Part("topics", "anime_id", "kind", "name")),
        FileLayout("companies", "anime_id kind name", Part("companies", "anime_id", "kind", "name")),
        FileLayout("people", "person_id name", Part("people", "person_id", "name")),
        FileLayout("credits", "anime_id person_id kind", Part("credits", "anime_id", "person_id", "kind", "role")),
        FileLayout("histograms", " ".join(["anime_id", *BINS[1:]]), Part("histograms", "anime_id", *BINS[1:])),
        FileLayout("relations", "anime_id related_id", Part("relations", "anime_id", "related_id", "kind")),
        FileLayout("votes", "user_id anime_id", votes=VoteColumns()),
    ),
)
