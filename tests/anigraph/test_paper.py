"""The results of "A Minimum Spanning Tree Representation of Anime Similarities", on the paper's own data."""

import pytest

TABLE_ONE = {
    "degree": {"One Piece": 0.017378, "Naruto": 0.011668, "Aquarion Evol": 0.005214},
    "eigenvector": {"One Piece": 0.671399, "Naruto": 0.213463, "Case Closed": 0.107206},
    "betweenness": {"One Piece": 0.725915, "Naruto": 0.597087, "Bleach": 0.468552},
    "closeness": {"One Piece": 0.118722, "Naruto": 0.117664, "Bleach": 0.113159},
    "total": {"One Piece": 0.996055, "Naruto": 0.645027, "Bleach": 0.483212},
}


def test_the_papers_data_gives_the_papers_results(real_data, cli):
    loaded = cli("load", real_data / "ann-2016")
    assert loaded.returncode == 0, loaded.stderr
    assert "4,028 edges, total length 4463.914582" in cli("build", "--only", "tree").stderr

    for by, expected in TABLE_ONE.items():
        rows = cli("central", "--by", by, "-n", 3, "--format", "json").json
        assert [(row["title"], round(row["score"], 6)) for row in rows] == list(expected.items())

    [hop] = cli("path", "id:836", "id:1825", "--format", "json").json
    assert (len(hop["people"]), len(hop["topics"])) == (43, 5)
    assert (2 * hop["terms"]["votes"], hop["distance"]) == pytest.approx((0.195594, 0.860107), abs=1e-6)
    assert {check["result"] for check in cli("verify", "--format", "json").json} == {"ok"}
