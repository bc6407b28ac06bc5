"""The content and embedding methods on the starter catalogue, against NumPy on the stored vectors."""

from collections import Counter

import numpy as np
import pytest

from anigraph.commands.plot import Plot
from anigraph.titles import search_titles
from cypher.catalogue import require_catalogue
from engine.build import build
from engine.facts import Facts
from engine.features.storing import replacing_vectors
from engine.features.texts import tf_idf, word_counts
from engine.figures.drawing import draw
from engine.figures.subject import Subject

BEBOP, TRIGUN, DEATH_NOTE, K_ON = 1, 6, 1535, 5680
STEPS = ["embedding", "tfidf", "cluster", "knn"]
RAW = {"rules": False}


def read(graph, text, **parameters):
    return [tuple(row.values()) for row in graph.run(text, parameters, write=False)]


def vectors(graph, name):
    text = "MATCH (a:Anime)-[:HAS_FEATURES]->(f) WHERE f[$name] IS NOT NULL RETURN a.id, f[$name]"
    return {each: np.array(vector) for each, vector in read(graph, text, name=name)}


def scores(graph, statement, **q):
    return {row["anime_id"]: row["score"] for row in graph.read(f"queries/{statement}", q=RAW | q)}


def best(values, without, n=10):
    return dict(Counter({each: value for each, value in values.items() if each not in without}).most_common(n))


def cosine(x, y):
    return x @ y / np.linalg.norm(x) / np.linalg.norm(y)


@pytest.mark.parametrize("raw", [False, True])
@pytest.mark.parametrize("metric", ["cosine", "euclidean"])
def test_knn_is_the_exact_distance_from_the_mean(starter, metric, raw):
    points = vectors(starter, "raw_knn_vector" if raw else "knn_vector")
    mean = (points[BEBOP] + points[DEATH_NOTE]) / 2
    likeness = {
        each: cosine(mean, point) if metric == "cosine" else 1 / (1 + np.linalg.norm(mean - point))
        for each, point in points.items()
    }
    found = scores(starter, "similar_knn", title=[BEBOP, DEATH_NOTE], metric=metric, raw=raw)
    assert found == pytest.approx({each: likeness[each] for each in found}, abs=1e-5)
    assert list(found.values()) == pytest.approx(list(best(likeness, [BEBOP, DEATH_NOTE]).values()), abs=1e-5)


def test_randomness_repeats_under_its_seed(starter):
    plain, one, again, other = (
        list(scores(starter, "similar_knn", title=BEBOP, randomness=randomness, seed=seed))
        for randomness, seed in ((0, 1), (0.5, 1), (0.5, 1), (0.5, 2))
    )
    assert plain != one == again != other


@pytest.mark.parametrize("method", ["knn", "tfidf"])
def test_a_dislike_lowers_its_like(starter, method):
    before, after = (scores(starter, f"recommend_{method}", like=[K_ON, 30], dislike=d, n=200) for d in ([], [BEBOP]))
    assert after.get(TRIGUN, -1) < before[TRIGUN]


def test_the_six_statistics(starter, starter_cli):
    rows = starter_cli("similar", "id:1", "id:1535", "--method", "knn", "--stats", "-n", 5, "--format", "json").json
    points, years = vectors(starter, "knn_vector"), dict(read(starter, "MATCH (a:Anime) RETURN a.id, a.year"))
    mean, results = (points[BEBOP] + points[DEATH_NOTE]) / 2, [points[row["anime_id"]] for row in rows]
    found = rows[0]["why"]["statistics"]
    assert found["std_distance"] == pytest.approx(np.sqrt(np.sum((results - mean) ** 2) / 5), 1e-4)
    assert found["average_distance"] == pytest.approx(np.mean([1 - cosine(mean, each) for each in results]), 1e-4)
    gaps, sigma = np.array([row["year"] for row in rows]) - 2002, np.std(list(years.values()))
    assert [row["why"]["z"]["year"] for row in rows] == pytest.approx(gaps / sigma)
    assert next(each for each in found["features"] if each["feature"] == "year") == pytest.approx(
        {
            "feature": "year",
            "input_mean": 2002,
            "average_absolute_z": np.abs(gaps).mean() / sigma,
            "feature_deviation": np.sqrt((gaps**2).mean()),
            "absolute_average_difference": abs(gaps.mean()),
        }
    )


def test_tfidf_is_the_cosine_above_a_threshold_and_nothing_else(starter):
    facts = Facts(starter)
    weights = tf_idf(word_counts(facts)[0]).toarray()
    bebop = weights[facts.rows_of(BEBOP)]
    cosines = dict(zip(facts.ids.tolist(), weights @ bebop / np.linalg.norm(bebop), strict=True))
    above = {each: value for each, value in cosines.items() if value > 0.15 and each != BEBOP}
    assert 2 < len(above) < 50
    assert scores(starter, "similar_tfidf", title=BEBOP, threshold=0.15, n=50) == pytest.approx(above, abs=1e-5)
    assert set(scores(starter, "similar_tfidf", title=BEBOP, threshold=0.15, n=50, rules=True)) < set(above)


def test_cluster_ranks_within_the_cluster(starter):
    text = "MATCH (:Anime {id: $id})-[:IN_CLUSTER]->({method: 'kmeans'})<-[:IN_CLUSTER]-(a) RETURN a.id"
    points = vectors(starter, "mixed_vector")
    near = {each: (1 + cosine(points[each], points[K_ON])) / 2 for (each,) in read(starter, text, id=K_ON)}
    assert scores(starter, "similar_cluster", title=K_ON, n=200) == pytest.approx(near, abs=1e-5)


def test_an_untrained_list_gets_its_nearest_users_favourites(starter):
    titles = vectors(starter, "embedding")
    users = read(starter, "MATCH (t:Taste) RETURN t.user, t.embedding, t.favourites")
    nearest = sorted(users, key=lambda user: -cosine(titles[BEBOP] + titles[K_ON], np.array(user[1])))[:20]
    q = {"like": [BEBOP, K_ON], "neighbours": 20}
    assert [row["user_id"] for row in starter.read("queries/neighbours", q=q)] == [user[0] for user in nearest]
    counts = Counter(each for user in nearest for each in user[2] if each not in q["like"])
    assert {each: int(score) for each, score in scores(starter, "recommend_embedding", n=200, **q).items()} == counts
    assert users[0][0] not in [row["user_id"] for row in starter.read("queries/neighbours", q={"user": users[0][0]})]


def test_favourite_genres_count_liked_titles(starter):
    rows = starter.read("queries/genres", q={"like": [BEBOP, TRIGUN], "dislike": [K_ON], "n": 2})
    assert [(row["genre"], row["titles"], row["share"]) for row in rows] == [("Action", 2, 1), ("Sci-Fi", 2, 1)]


@pytest.mark.parametrize("method", ["kmeans", "tfidf", "dbscan"])
def test_clusters_hold_every_title_once(starter, method):
    rows = starter.read("queries/clusters", q={"method": method, "n": 1000})
    assert sorted(title["anime_id"] for row in rows for title in row["titles"]) == Facts(starter).ids.tolist()
    assert all(row["size"] == len(row["titles"]) and row["keywords"] for row in rows)


@pytest.mark.parametrize(
    ("text", "first"),
    [("Re:Zero", 31240), ("K-On!", K_ON), ("Fate/Zero", 10087), ("ビバップ", BEBOP), ("note death", DEATH_NOTE),
     ("Evangel", 30), ("Cowboy Beebop", BEBOP)],
)  # fmt: skip
def test_names_are_found_as_typed(starter, text, first):
    assert search_titles(starter, text, adult=False)[0] == first


def test_search_takes_filters_and_meaning(starter_cli):
    assert [row["anime_id"] for row in starter_cli("search", "bebop", "--type", "movie", "--format", "json").json] == [
        5
    ]
    found = starter_cli("search", "--about", "teenage girls form a rock group", "-n", 3, "--format", "json")
    if "embedded synopsis" in found.stderr:
        pytest.skip("The sentence model could not be downloaded.")
    assert K_ON in [row["anime_id"] for row in found.json]


@pytest.mark.parametrize("narrowing", [{}, {"from_year": 1900}], ids=["by the index", "by a scan"])
def test_meaning_is_ranked_by_cosine_and_reach(starter, narrowing):
    synopses, reach = vectors(starter, "synopsis_vector"), dict(read(starter, "MATCH (a:Anime) RETURN a.id, a.reach"))
    asked = synopses[K_ON] + synopses[BEBOP]
    asked /= np.linalg.norm(asked)
    scores = {each: vector @ asked * (1 + reach[each] / 5) for each, vector in synopses.items()}
    rows = starter.read("queries/search_about", q=RAW | narrowing | {"vector": asked.tolist()})
    assert [row["anime_id"] for row in rows] == sorted(scores, key=scores.get, reverse=True)[:10]


def test_a_damaged_sentence_model_is_named(starter_cli, tmp_path):
    folder = tmp_path / "models" / "Xenova--all-MiniLM-L6-v2"
    (folder / "onnx").mkdir(parents=True)
    for name in ("tokenizer.json", "onnx/model_quantized.onnx"):
        (folder / name).write_text("damaged")
    refused = starter_cli("search", "--about=a band", env={"ANIGRAPH_CACHE": str(tmp_path)})
    assert (refused.returncode, refused.stderr.splitlines()[-1]) == (
        1,
        f"Error: The sentence model does not load. Delete {folder} to download it again.",
    )


def test_an_option_of_another_method_is_refused(starter_cli):
    refused = starter_cli("similar", "id:1", "--threshold", 0)
    assert (refused.returncode, "--method tfidf" in refused.stderr) == (2, True)


def test_every_figure_is_drawn(starter, starter_cli, tmp_path):
    subject = Subject(starter, Facts(starter), "tfidf", "tfidf", {"like": [BEBOP]}, adult=False, seed=0)
    drawn = {name: draw(name, subject, "svg").decode() for name in Plot}
    assert len(set(drawn.values())) == len(Plot)
    assert "The catalogue's 152 titles" in drawn["counts"]
    assert "Sci-Fi" in drawn["genres"]
    assert "Madhouse" in drawn["studios"]
    assert starter_cli("plot", "loss", "--out", tmp_path / "loss.PNG").returncode == 0
    assert (tmp_path / "loss.PNG").read_bytes().startswith(b"\x89PNG")


def small_catalogue(folder, described):
    stories = ["A chef opens a small restaurant in town.", "Pirates hunt for treasure across the seas."]
    rows = [f"{n},Title {n},{n},{'Rx' if n == 1 else 'G'},{stories[n % 2] * described}" for n in range(1, 25)]
    (folder / "anime.csv").write_text("\n".join(["anime_id,title,episodes,age_rating,synopsis", *rows]))
    return folder


def test_data_without_content_or_votes_says_so(cli, graph, load, tmp_path):
    load(small_catalogue(tmp_path, described=False))
    build(graph, only=STEPS)
    assert not any(step["complete"] for step in require_catalogue(graph).builds.values())
    refused = cli("similar", "id:2", "--method", "tfidf")
    assert (refused.returncode, "no title has topics or a synopsis" in refused.stderr) == (1, True)


def test_an_interrupted_rewrite_serves_one_whole_fit_and_is_finished_later(graph, load, tmp_path, monkeypatch):
    load(small_catalogue(tmp_path, described=True))
    build(graph, only=["cluster"])
    ids, before = np.arange(1, 25), scores(graph, "similar_cluster", title=2)
    new = {"mixed_vector": np.ones((24, 3))}
    with pytest.raises(KeyboardInterrupt), replacing_vectors(graph, "cluster", ids, new):
        raise KeyboardInterrupt
    assert scores(graph, "similar_cluster", title=2) == before

    with monkeypatch.context() as patch:
        patch.setattr("engine.features.storing._settle", lambda *_: None)
        with replacing_vectors(graph, "cluster", ids, new):
            pass
    assert list(scores(graph, "similar_cluster", title=2).values()) == pytest.approx([1] * len(before))

    build(graph, only=["cluster"])
    assert scores(graph, "similar_cluster", title=2) == before
    assert not vectors(graph, "mixed_vector_staged")


def test_a_chosen_k_and_keywords_outlast_builds_and_adult_titles_stay_hidden(cli, graph, load, tmp_path):
    load(small_catalogue(tmp_path, described=True))
    (words := tmp_path / "words.txt").write_text("Treasure\r\nchef\r\n", encoding="utf-16")
    assert cli("recluster", "-k", 4, "--keywords", words).returncode == 0
    build(graph, only=STEPS)
    fit = graph.read("clusters/fit", step="cluster")[0]["fit"]
    assert [name for name in fit["columns"] if "keyword" in name] == ["keyword: chef", "keyword: treasure"]
    rows = graph.read("queries/clusters", q={"n": 30})
    assert fit["k"] == len(graph.read("queries/clusters", q={"adult": True})) == 4
    assert sorted(title["anime_id"] for row in rows for title in row["titles"]) == list(range(2, 25))
    assert [1 in search_titles(graph, "Title 1", adult) for adult in (False, True)] == [False, True]
