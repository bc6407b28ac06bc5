from typing import Annotated

import typer

from anigraph.asking.rankings import choose_method
from anigraph.connection import Target
from anigraph.output import Format, FormatOption, print_rows
from anigraph.progress import TERMINAL
from cypher.graph import Row
from cypher.methods import RECOMMEND


def command(
    target: Target,
    method_names: Annotated[
        list[str] | None, typer.Option("--method", metavar="METHOD", help="Only this method. Repeatable.")
    ] = None,
    users: Annotated[int | None, typer.Option(min=2, metavar="N", help="Judge on a sample of so many users.")] = None,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="The split's seed.")] = 0,
    output: FormatOption = Format.table,
) -> None:
    """Measure each method's accuracy on held-out users of the loaded data. The stored model is not touched.

    Example: anigraph evaluate --method leads_to --method hint --users 300
    """
    from anigraph.evaluation import evaluate, prepare_split
    from engine.facts import Facts

    methods = list(dict.fromkeys(choose_method(RECOMMEND, name) for name in method_names or RECOMMEND))
    with target.connect() as graph:
        facts = Facts(graph)
        rows = evaluate(graph, facts, prepare_split(graph, facts, seed, users), methods, TERMINAL)
    print_rows(rows, output, for_table)


def for_table(row: Row) -> Row:
    digits = {"ndcg": 3, "recall": 3, "coverage": 3, "novelty": 2}
    measures = {name: f"{row[name]:.{n}f}±{row[name + '_error']:.{n}f}" for name, n in digits.items()}
    return {"method": row["method"], "task": row["task"]} | measures
