import importlib
import re
import shlex
import subprocess
import sys

import pytest
import typer
from rich.cells import cell_len
from typer.testing import CliRunner

from anigraph.cli import COMMANDS, app
from anigraph.output import print_card, print_table

NAMES = [name for names in COMMANDS.values() for name in names]


@pytest.mark.parametrize("name", NAMES)
def test_a_commands_help_has_examples_with_its_own_options(name):
    command = typer.main.get_command(app).get_command(None, name)
    known = {flag for parameter in command.params for flag in parameter.opts}
    examples = re.findall(
        r"Example: (.*)", importlib.import_module(f"anigraph.commands.{name.replace('-', '_')}").command.__doc__
    )
    assert examples
    for words in map(shlex.split, examples):
        assert words[:2] == ["anigraph", name]
        assert {word for word in words if re.match(r"--?[a-z]", word)} <= known
    shown = CliRunner().invoke(app, [name, "--help"]).output
    assert "Example" in shown and "1000000000" not in shown


def test_help_is_grouped_and_a_misspelling_gets_the_nearest_command():
    assert all(f"─ {group} ─" in CliRunner().invoke(app, ["--help"]).output for group in COMMANDS)
    assert "'recommend'" in CliRunner().invoke(app, ["recomend"]).output


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("recom", "recommend"),
        ("map --aro", "--around"),
        ("recommend --method hi", "hint"),
        ("query --name my", "my_people"),
    ],
)
def test_the_shell_completes(own_cli, typed, offered):
    asking = {
        "_ANIGRAPH_COMPLETE": "complete_bash",
        "COMP_WORDS": f"anigraph {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    assert own_cli(env=asking).stdout.split() == [offered]


def test_japanese_text_fits_80_columns_whole(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    title, why = "この素晴らしい世界に祝福を" * 5, "涼宮憂鬱" * 30
    print_table([{"id": 30831, "title": title, "score": 0.123, "why": why}])
    print_card("[bold]", {"Title": title})
    printed = capsys.readouterr().out
    assert max(map(cell_len, printed.splitlines())) <= 80
    assert (printed.count("祝"), printed.count("鬱")) == (10, 30)
    assert "30831" in printed and "[bold]" in printed


def test_a_row_too_wide_for_a_table_loses_nothing(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    row = {f"column_{number}": 1234567890 + number for number in range(12)} | {"title": "葬送のフリーレン"}
    print_table([row])
    printed = capsys.readouterr().out
    assert all(str(value) in printed for value in row.values())


def test_no_command_needs_py2neo():
    script = (
        "import sys; sys.modules['py2neo'] = None; from anigraph.cli import main; sys.argv[1:] = ['--help']; main()"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
