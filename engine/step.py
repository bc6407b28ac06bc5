"""What a build step is given, and what it gives back."""

from dataclasses import dataclass, field
from typing import Any

from cypher.graph import Graph
from cypher.reporter import Reporter
from engine.facts import Facts


@dataclass(frozen=True)
class Workbench:
    """Where a step works. Steps hand their results on through the graph alone, so each can run by itself."""

    graph: Graph
    facts: Facts
    reporter: Reporter


@dataclass(frozen=True)
class Built:
    summary: str
    """One line for the user."""
    properties: dict[str, Any] = field(default_factory=dict)
    """Stored on the step's `Build` node."""
