"""Writes a statement's options into its text, for a person to paste. Commands themselves send parameters."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from typing import Any

from cypher.statements import statement

_TOKEN = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|(?P<comment>//.*)|(?P<q>\$q\b(?:\.(?P<key>\w+))?)""")


def literal(value: Any) -> str:
    """A plain value as Cypher. Text stays text, whatever it holds."""
    if isinstance(value, str):
        escaped = json.dumps(value, ensure_ascii=False)
        # Terminals and editors drop or act on what they cannot print.
        return "".join(
            each if each.isprintable() else json.dumps(each)[1:-1].replace("\x7f", r"\u007f") for each in escaped
        )
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_key(key)}: {literal(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(literal, value)) + "]"
    if isinstance(value, float) and not math.isfinite(value):
        return f"toFloat({literal(json.dumps(value))})"
    number = json.dumps(value).replace("e+", "e")
    return f"({number})" if number.startswith("-") else number


def inlined(name: str, q: Mapping[str, Any], expressions: Mapping[str, str] | None = None) -> str:
    """The statement with no parameter and no comment left. `expressions` gives Cypher for further options."""

    def replace(token: re.Match[str]) -> str:
        if key := token["key"]:
            return (expressions or {}).get(key) or literal(q.get(key))
        return literal(q) if token["q"] else "" if token["comment"] else token[0]

    lines = _TOKEN.sub(replace, statement(name)).split("\n")
    return "\n".join(line.rstrip(" ") for line in lines if line.strip())


def inlined_batch(
    name: str, key_name: str, questions: Sequence[tuple[Any, Mapping[str, Any]]], columns: Sequence[str]
) -> str:
    """One statement that answers each keyed question in turn, with the key before the statement's `columns`."""
    first = questions[0][1]
    varying = [option for option in first if any(q[option] != first[option] for _, q in questions)]
    batch = ",\n  ".join(literal({key_name: key} | {option: q[option] for option in varying}) for key, q in questions)
    body = inlined(name, first, {option: f"batched.{option}" for option in varying})
    returned = ", ".join([f"batched.{key_name} AS {key_name}", *columns])
    return f"UNWIND [\n  {batch}\n] AS batched\nCALL (batched) {{\n{body}\n}}\nRETURN {returned}"


def _key(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", name):
        raise ValueError(f"{name!r} is not an option's name.")
    return name
