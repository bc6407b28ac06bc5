import csv
import gzip
import io
import json
import random
import subprocess
import sys
import zipfile
from collections import Counter
from xml.sax.saxutils import escape

import pytest

from cypher.errors import BadInput
from loader.lists.reading import read_list

STATUSES = {"watching": 1, "completed": 2, "on_hold": 3, "dropped": 4, "planned": 6}
TITLES = ["86", "NA", "None", "=LOVE", "Pokémon", 'Say "I love you."', "Yes, No; or Maybe?", "Tom & <Jerry>", "[Oshi]"]


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "list").write_bytes(data.encode() if isinstance(data, str) else data)
        return [(each.anime_id, each.title, each.score, each.status) for each in read_list(tmp_path / "list").entries]

    return read


def mal_xml(entries):
    anime = (
        f"<anime><series_animedb_id>{id}</series_animedb_id><series_title>{escape(title)}</series_title>"
        f"<my_score>{score or 0}</my_score><my_status>{STATUSES[status]}</my_status></anime>\n"
        for id, title, score, status in entries
    )
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<myanimelist>\n{"".join(anime)}</myanimelist>'


def mal_json(entries):
    records = [
        {"anime_id": id, "anime_title": title, "score": score or 0, "status": STATUSES[status]}
        for id, title, score, status in entries
    ]
    return json.dumps(records, ensure_ascii=False)


def typed_table(entries, chance):
    text = io.StringIO()
    writer = csv.writer(text, delimiter=chance.choice(",;\t"), lineterminator=chance.choice(["\n", "\r\n"]))
    case, point = chance.choice([str.lower, str.upper, str.title]), chance.choice(".,")
    writer.writerows([["My anime list"], []] * chance.randint(0, 1))
    writer.writerow(map(case, ["MAL ID", "title", "score", "status"]))
    for id, title, score, status in entries:
        writer.writerow([id, title, str(score or "").replace(".", point), case(status.replace("_", " "))])
        writer.writerows([["", "", "", ""]] * chance.randint(0, 1))
    return text.getvalue()


def some_entries(chance):
    scores, ids = [None, 6, 7.5, 10], chance.sample(range(1, 60000), chance.randint(1, 20))
    return [(id, chance.choice(TITLES), chance.choice(scores), chance.choice(list(STATUSES))) for id in ids]


def zipped(name, data):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return packed.getvalue()


def test_real_exports_have_their_expected_counts(real_data):
    with (real_data / "lists" / "expected.csv").open(encoding="utf-8") as file:
        files = {row["file"]: row for row in csv.DictReader(file)}
    with pytest.raises(BadInput, match="manga list"):
        read_list(real_data / "lists" / files.pop("manga-list.xml")["file"])
    for name, expected in files.items():
        entries = read_list(real_data / "lists" / name).entries
        scores = [entry.score for entry in entries if entry.score]
        found = Counter(entry.status.replace("not_interested", "other") for entry in entries)
        found.update(entries=len(entries), scored=len(scores), score_sum=round(sum(scores), 3))
        columns = ["entries", "scored", "score_sum", "other", *STATUSES]
        assert [found[column] for column in columns] == [float(expected[column]) for column in columns], name


@pytest.mark.parametrize("seed", range(25))
def test_a_list_reads_the_same_however_it_is_saved(read, seed):
    chance = random.Random(seed)
    entries, encodings = some_entries(chance), ["utf-8", "utf-8-sig", "utf-16"]
    for text, name in (mal_xml(entries), "a.xml"), (mal_json(entries), "a.json"):
        data = text.encode(chance.choice(encodings))
        assert read(chance.choice([data, gzip.compress(data), zipped(name, data)])) == entries
    assert read(typed_table(entries, chance).encode(chance.choice([*encodings, "cp1252"]))) == entries


@pytest.mark.parametrize("seed", range(25))
def test_a_cut_export_is_refused_and_a_damaged_one_never_crashes(read, seed):
    chance = random.Random(seed)
    entries = some_entries(chance)
    exports = [mal_xml(entries).encode(), mal_json(entries).encode(), gzip.compress(mal_xml(entries).encode())]
    for data in exports:
        with pytest.raises(BadInput):
            read(data[: chance.randrange(len(data))])
    for data in map(bytearray, [*exports, typed_table(entries, chance).encode()] * 3):
        data[chance.randrange(len(data))] = chance.choice(b'\x00\xff"<&{[,-9e')
        try:
            assert all(score is None or 0 < score <= 10 for _, _, score, _ in read(bytes(data)))
        except BadInput as error:
            assert "list" in str(error)


def test_xml_is_mended_without_losing_text(read):
    titles = [b"Tom & Jerry", b"<![CDATA[R&D &amp; <!-- x]]>", b"Pok&eacute;mon &#x2605;&#0;\x08", b"a<!-- & -- -->b"]
    anime = b"".join(b"<anime><series_title>%s</series_title><my_tags>\xe9</my_tags></anime>" % each for each in titles)
    found = [title for _, title, _, _ in read(b"\n<?xml version='1.0'?><myanimelist>%s</myanimelist>" % anime)]
    assert found == ["Tom & Jerry", "R&D &amp; <!-- x", "Pokémon ★\ufffd", "ab"]


@pytest.mark.parametrize(
    ("score_format", "stated", "meant"),
    [
        ("POINT_100", [5, 8], [0.5, 0.8]),
        ("POINT_10_DECIMAL", [7.5, 0], [7.5, None]),
        ("POINT_5", [1, 5], [1, 9]),
        ("POINT_3", [1, 2, 3], [3.5, 6, 8.5]),
        ("POINT_5", [70, 90], [7, 9]),
    ],
)
def test_anilist_scales_and_custom_lists(read, score_format, stated, meant):
    entries = [{"mediaId": id, "status": "PAUSED", "score": score} for id, score in enumerate(stated, start=1)]
    data = {"MediaListCollection": {"lists": [{"entries": entries[1:]}, {"entries": entries[::-1]}]}}
    data["User"] = {"mediaListOptions": {"scoreFormat": score_format}}
    assert Counter(score for _, _, score, _ in read(json.dumps({"data": data}))) == Counter(meant)


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        (mal_xml([(1, "A", 85, "completed"), (2, "B", 70, "completed"), (3, "C", 5, "dropped")]), [8.5, 7, 0.5]),
        ("title,score\nA,4/5\nB,85%\nC,★★★½\nD,7\nE,-1\nF", [8, 8.5, 7, 7, None, None]),
        ("Anime;Rating (out of 5)\nA;4,5\nB;0", [9, None]),
        ("title,score,my_score\nA,8.81,6", [6]),
    ],
)
def test_scores_come_out_of_ten(read, text, scores):
    assert [score for _, _, score, _ in read(text)] == scores


def test_row_numbers_are_not_ids_and_a_title_can_give_one(read):
    found = read("id,name\n1,86\n2,id:5114\n3,https://myanimelist.net/anime/21/One_Piece")
    assert [entry[:2] for entry in found] == [(None, "86"), (5114, None), (21, None)]


def test_a_spreadsheet_is_read(read):
    rows = [["<is><t>Title</t></is>", "<is><t>Score</t></is>"], ["<v>86</v>", "<v>7.5</v>"]]
    cells = ["".join(f'<c t="{"inlineStr" if "<is>" in cell else "n"}">{cell}</c>' for cell in row) for row in rows]
    relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    parts = {
        "_rels/.rels": f'<Relationships><Relationship Id="w" Type="{relations}/officeDocument" '
        'Target="xl/workbook.xml"/></Relationships>',
        "xl/workbook.xml": f'<workbook xmlns:r="{relations}"><sheets><sheet name="A" r:id="s"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f'<Relationships><Relationship Id="s" Type="{relations}/worksheet" '
        'Target="worksheets/a.xml"/></Relationships>',
        "xl/worksheets/a.xml": f"<worksheet><sheetData><row>{'</row><row>'.join(cells)}</row></sheetData></worksheet>",
    }
    book = io.BytesIO()
    with zipfile.ZipFile(book, "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    assert read(book.getvalue()) == [(None, "86", 7.5, None)]


REFUSED = {
    "is empty": "",
    "no anime entries": "<myanimelist/>",
    "entities": '<!DOCTYPE a [<!ENTITY b "c"><!ENTITY d "&b;&b;">]><myanimelist>&d;</myanimelist>',
    "web page": "<!DOCTYPE html><html></html>",
    "is XML, but": "<rss/>",
    "is JSON, but": '{"name": "x"}',
    "manga list": '{"export": {"type": "manga"}, "entries": []}',
    "entry 1 has no 'name'": '{"export": {}, "entries": [{}]}',
    "nested too deeply": "[" * 100_000,
    "3,000,000 values": "[" + "{}," * 2_000_000,
    "unpacks to over": gzip.compress(b"<myanimelist>" + b" " * 20_000_000),
    "header row": "Monster,9\n",
    "row 3: the score 'good'": "title,score\nA,9\nB,good",
    "row 4: the score 88 is over 10": "title,score\nA,9\nB,7\nC,88",
    "out of 5 or 10": "title,score\nA,5\nB,4\nC,3\nD,5\nE,4",
    "row 2: the status '3'": "title,status\nA,3",
    "both 'score' and 'rating'": "title,score,rating\nA,9,4",
    "several users": "user_id,anime_id,score\n1,1,9\n2,1,8",
    "catalogue of titles": "anime_id,title,score,members\n1,A,8.75,1000",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(read, cause):
    with pytest.raises(BadInput, match=cause):
        read(REFUSED[cause])


def test_exports_are_read_without_the_heavy_libraries(tmp_path):
    for name, writer in ("a", mal_xml), ("b", mal_json):
        (tmp_path / name).write_text(writer([(1, "A", 9, "completed")]))
    program = (
        "import sys, pathlib; from anigraph.commands.import_list import read_list\n"
        "for name in 'ab': read_list(pathlib.Path(name))\n"
        "print({'numpy', 'pandas', 'pyarrow', 'httpx'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True).strip() == "set()"
