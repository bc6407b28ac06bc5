from cypher.compose import composed
from cypher.statements import statement


def test_the_committed_statements_are_current():
    stale = [name for name, text in composed().items() if statement(name) != text]
    assert not stale, "Run `python -m cypher.compose`."
