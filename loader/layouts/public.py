"""The public data sets, as they are downloaded. Columns are named by their `column_key`."""

from html import unescape

from loader.layouts import wordings as w
from loader.layouts.declaration import GAP_FILLER, Cell, FileLayout, Fixed, Layout, Part, VoteColumns, Wording


def _named(table: str, key: str, read: Wording, **kind_of_column: str) -> list[Part]:
    """A part for each column that lists topics or companies."""
    return [
        Part(table, anime_id=key, name=Cell(column, read=read), kind=Fixed(kind))
        for column, kind in kind_of_column.items()
    ]


def _histogram(key: str, column: str, lowest: int = 1) -> Part:
    return Part("histograms", anime_id=key, **{f"votes_{n}": column.format(n) for n in range(lowest, 11)})


ANN_2016 = Layout(
    "ann-2016",
    rank=2016,
    site="ann",
    files=(
        FileLayout(
            "datatitle-all-share-new",
            "anime_id anime_name",
            Part(
                "anime",
                "anime_id",
                title=Cell("anime_name", read=w.ann_title),
                type=Cell("anime_name", read=w.ann_type),
                year=Cell("anime_name", read=w.ann_year),
                synonyms="anime_name",
            ),
        ),
        FileLayout(
            "datagenre-all-share-new", "anime_id genres", *_named("topics", "anime_id", w.semicolon_list, genres="")
        ),
        FileLayout("datascorehist-all-share-new", "anime_id 0 1 2 3 4 5 6 7 8 9 10", _histogram("anime_id", "{}", 0)),
        FileLayout(
            "datastaff-all-share-new",
            "anime_id staff_id",
            Part("credits", "anime_id", person_id=Cell("staff_id", read=w.semicolon_list), kind=Fixed("staff")),
        ),
        FileLayout("datasynopsis-all-share-new", "anime_id synopsis", Part("anime", "anime_id", "synopsis")),
    ),
)

KAGGLE_2017 = Layout(
    "kaggle-2017",
    rank=2017,
    files=(
        FileLayout(
            "anime",
            "anime_id name genre rating",
            Part("anime", "anime_id", "type", "episodes", "members", title=Cell("name", read=unescape), score="rating"),
            *_named("topics", "anime_id", w.comma_list, genre="genre"),
        ),
        FileLayout("rating", "user_id anime_id rating", votes=VoteColumns()),
    ),
)

KAGGLE_2018 = Layout(
    "kaggle-2018",
    rank=2018,
    files=(
        FileLayout(
            "animelists_cleaned",
            "username anime_id my_score my_status",
            votes=VoteColumns("username", ("my_score",), Cell("my_status", read=w.status_code)),
        ),
    ),
)


def _tidytuesday(stem: str, date_column: str, date: Wording, names: Wording) -> FileLayout:
    return FileLayout(
        stem,
        f"animeid name title_synonyms {date_column}",
        Part(
            "anime",
            *("title_english", "title_japanese", "type", "source", "episodes", "score", "scored_by", "popularity"),
            *("members", "favorites"),
            anime_id="animeid",
            title="name",
            synonyms=Cell("title_synonyms", read=w.python_synonyms),
            airing="status",
            start_date=Cell(date_column, read=date),
            duration_minutes=Cell("duration", read=w.minutes),
            age_rating="rating",
            synopsis=Cell("synopsis", read=w.real_synopsis),
        ),
        *_named("topics", "animeid", names, genre="genre"),
        *_named("companies", "animeid", names, studio="studio", producers="producer"),
        Part(
            "relations",
            anime_id="animeid",
            related_id=Cell("related", read=w.related_ids),
            kind=Cell("related", read=w.related_kinds),
        ),
    )


TIDYTUESDAY_2019 = Layout(
    "tidytuesday-2019",
    rank=2019,
    missing=frozenset({"NA"}),
    files=(
        _tidytuesday("raw_anime", "aired", w.python_start_date, w.python_list),
        _tidytuesday("tidy_anime", "start_date", str, w.one_item),
    ),
)

_GENRES_2020 = _named("topics", "mal_id", w.comma_list, genders="genre", genres="genre")
KAGGLE_2020 = Layout(
    "kaggle-2020",
    rank=2020,
    missing=frozenset({"Unknown"}),
    files=(
        FileLayout(
            "anime",
            "mal_id name english_name",
            Part(
                "anime",
                *("score", "type", "episodes", "source", "popularity", "members", "favorites"),
                anime_id="mal_id",
                title="name",
                title_english="english_name",
                title_japanese="japanese_name",
                start_date=Cell("aired", read=w.first_day),
                duration_minutes=Cell("duration", read=w.minutes),
                age_rating="rating",
            ),
            *_GENRES_2020,
            *_named("companies", "mal_id", w.comma_list, studios="studio", producers="producer"),
            _histogram("mal_id", "score_{}"),
        ),
        FileLayout(
            "anime_with_synopsis",
            "mal_id name sypnopsis",
            Part("anime", "score", anime_id="mal_id", title="name", synopsis=Cell("sypnopsis", read=w.real_synopsis)),
            *_GENRES_2020,
        ),
        FileLayout("rating_complete", "user_id anime_id rating", votes=VoteColumns(status=Fixed("completed"))),
        FileLayout(
            "animelist",
            "user_id anime_id rating watching_status",
            votes=VoteColumns(status=Cell("watching_status", read=w.status_code)),
        ),
    ),
)

KAGGLE_2023 = Layout(
    "kaggle-2023",
    rank=2023,
    missing=frozenset({"UNKNOWN", "Unknown"}),
    files=(
        FileLayout(
            "anime-dataset-2023",
            "anime_id name english_name other_name",
            Part(
                "anime",
                *("anime_id", "score", "type", "episodes", "source", "popularity", "favorites", "scored_by"),
                *("members", "image_url"),
                title="name",
                title_english="english_name",
                title_japanese="other_name",
                synopsis=Cell("synopsis", read=w.real_synopsis),
                start_date=Cell("aired", read=w.first_day),
                airing="status",
                duration_minutes=Cell("duration", read=w.minutes),
                age_rating="rating",
            ),
            *_named("topics", "anime_id", w.comma_list, genres="genre"),
            *_named("companies", "anime_id", w.comma_list, studios="studio", producers="producer"),
        ),
        FileLayout("users-score-2023", "user_id username anime_id anime_title rating", votes=VoteColumns()),
        FileLayout("user-filtered", "user_id anime_id rating", votes=VoteColumns(user_prefix="filtered-")),
    ),
)

KAGGLE_2025 = Layout(
    "kaggle-2025",
    rank=2025,
    missing=frozenset({"Unknown"}),
    files=(
        FileLayout(
            "details",
            "mal_id title genres themes",
            Part(
                "anime",
                *("title", "title_japanese", "image_url", "type", "score", "scored_by", "start_date", "year"),
                *("popularity", "members", "favorites", "source", "episodes"),
                anime_id="mal_id",
                airing="status",
                synopsis=Cell("synopsis", read=w.real_synopsis),
                age_rating="rating",
            ),
            *_named(
                "topics",
                "mal_id",
                w.python_list,
                genres="genre",
                explicit_genres="genre",
                themes="theme",
                demographics="demographic",
            ),
            *_named("companies", "mal_id", w.python_list, studios="studio", producers="producer"),
        ),
        FileLayout("stats", "mal_id score_1_votes score_10_votes", _histogram("mal_id", "score_{}_votes")),
        FileLayout(
            "person_details", "person_mal_id name given_name", Part("people", "name", person_id="person_mal_id")
        ),
        FileLayout(
            "person_anime_works",
            "person_mal_id position anime_mal_id",
            Part(
                "credits",
                anime_id="anime_mal_id",
                person_id="person_mal_id",
                kind=Fixed("staff"),
                role=Cell("position", read=w.without_airing),
            ),
        ),
        FileLayout(
            "person_voice_works",
            "person_mal_id role anime_mal_id language",
            Part(
                "credits",
                anime_id="anime_mal_id",
                person_id="person_mal_id",
                kind=Fixed("voice"),
                role=Cell("role", "language", read=w.voice_role),
            ),
        ),
        FileLayout("ratings", "username anime_id status score", votes=VoteColumns("username")),
    ),
)

# Its JSON is first flattened to these columns by `loader.offline_database`.
MANAMI = Layout(
    "manami",
    rank=GAP_FILLER,
    files=(
        FileLayout(
            "anime-offline-database",
            "anime_id title related_anime",
            Part(
                "anime",
                *("anime_id", "title", "synonyms", "type", "episodes", "airing", "year", "duration_minutes", "score"),
                *("image_url", "anilist_id", "anidb_id", "kitsu_id"),
            ),
            *_named("topics", "anime_id", w.bar_list, tags=""),
            *_named("companies", "anime_id", w.bar_list, studios="studio", producers="producer"),
            Part("relations", "anime_id", related_id=Cell("related_anime", read=w.bar_list)),
        ),
    ),
)

PUBLIC = (ANN_2016, KAGGLE_2017, KAGGLE_2018, TIDYTUESDAY_2019, KAGGLE_2020, KAGGLE_2023, KAGGLE_2025, MANAMI)
