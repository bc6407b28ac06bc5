import pytest


def test_show_gives_a_titles_card(starter_cli):
    [card] = starter_cli("show", "cowboy bebop", "--format", "json").json
    assert (card["anime_id"], card["year"], card["studios"]) == (1, 1998, ["Sunrise"])
    assert (card["people"][0]["name"], card["people"][0]["roles"]) == ("Watanabe Shinichirou", ["director"])
    assert [other["anime_id"] for other in card["related"]] == [5]
    assert len(card["similar"]) == 5 and 5 not in [other["anime_id"] for other in card["similar"]]
    assert all(fact in starter_cli("show", "id:1").stdout for fact in ("26 episodes", "Kanno Youko", "カウボーイ"))


def test_person_gives_credits_by_role_and_collaborators(starter_cli):
    [person] = starter_cli("person", "Hayao Miyazaki", "-n", 3, "--format", "json").json
    directed = next(credit for credit in person["credits"] if credit["role"] == "Director")
    assert (directed["count"], len(directed["titles"])) == (8, 3)
    assert person["collaborators"][0]["name"] == "Hisaishi Joe"
    assert "and 5 more" in starter_cli("person", "Hayao Miyazaki", "-n", 3).stdout


def test_a_list_returns_to_people_across_franchises_that_it_liked(starter_cli, my_list):
    rows = starter_cli("person", "--user", my_list, "--format", "json").json
    assert [row["name"] for row in rows] == ["Miyazaki Hayao", "Hisaishi Joe"]
    assert [title["anime_id"] for title in rows[0]["titles"]] == [199, 164, 523]
    assert rows[0]["score"] == pytest.approx(1 + 0.8 + 0.6)
    assert "Miyazaki" not in starter_cli("person", "--user", my_list, "--role", "composer").stdout
    assert starter_cli("person").returncode == 2
