"""Trims typer's help, so that at 80 columns the room goes to what an option means."""

from typing import Any

_PLACEHOLDERS = {
    "<int>": "N",
    "<int range>": "N",
    "<float>": "X",
    "<float range>": "X",
    "<str>": "TEXT",
    "<bool>": None,
}


def with_plain_help(command: Any) -> Any:
    """A flag shows no type, and a number no limits. A value beyond them gets an error that names them."""
    for parameter in command.params:
        _trim(parameter)
    return command


def _trim(parameter: Any) -> None:
    typers_own = parameter.display_type_rich
    parameter.display_type_rich = lambda ctx: _PLACEHOLDERS.get(shown := typers_own(ctx=ctx), shown)
    parameter._get_constraint_help = list
