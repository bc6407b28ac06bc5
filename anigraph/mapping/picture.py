"""The map as a PNG or SVG picture."""

import io
import textwrap

import matplotlib
import numpy as np
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.transforms import Bbox

from anigraph.mapping.colours import BACKGROUND, INK, MUTED, PICKED, WATCHED, Colouring
from anigraph.mapping.tree import Tree

_JAPANESE_FONTS = ("Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic", "IPAGothic")
_MOST_LABELS = 110
_MOST_IN_LEGEND = 24


def picture(tree: Tree, colouring: Colouring, caption: str, kind: str) -> bytes:
    installed = font_manager.get_font_names()
    settings: dict = {
        "font.family": ["DejaVu Sans", *(name for name in _JAPANESE_FONTS if name in installed)],
        "text.color": INK,
        # A title stays text: `$` starts no formula, and an SVG holds letters rather than their outlines.
        "text.parse_math": False,
        "text.usetex": False,
        "svg.fonttype": "none",
        "svg.hashsalt": "anigraph",
    }
    with matplotlib.rc_context(settings):
        inches = 16 if len(tree.titles) > 60 else 11
        figure = Figure((inches, inches * 0.78), dpi=200, facecolor=BACKGROUND)
        FigureCanvasAgg(figure)
        axes = figure.add_axes((0.22, 0.04, 0.74, 0.92), aspect="equal", adjustable="datalim")
        axes.set_axis_off()
        axes.margins(0.01 if len(tree.titles) > 1000 else 0.08)
        legend, colours = _lit(tree) if tree.watched or tree.picks else (colouring.legend, colouring.colours)
        diameters = np.clip(70 / len(colours) ** 0.5, 1.4, 7) + 11 * tree.prominence
        diameters[[*tree.watched, *tree.picks]] += 3
        _draw(axes, tree, colours, diameters)
        _label(axes, tree, diameters)
        figure.text(0.02, 0.97, "A map of anime", size=22, weight="bold", va="top")
        figure.text(0.02, 0.97 - 0.6 / inches, textwrap.fill(caption, 36), size=9, alpha=0.7, va="top")
        handles = [Line2D([], [], marker="o", ls="", color=colour) for _, colour in legend[:_MOST_IN_LEGEND]]
        names = [_short(name, 36) for name, _ in legend[:_MOST_IN_LEGEND]]
        figure.legend(handles, names, loc="lower left", frameon=False, fontsize=8.5, borderaxespad=1.5)
        written = io.BytesIO()
        figure.savefig(written, format=kind, metadata={"Date": None} if kind == "svg" else None)
    return written.getvalue()


def _lit(tree: Tree) -> tuple[list[tuple[str, str]], list[str]]:
    lit = dict.fromkeys(tree.watched, WATCHED) | dict.fromkeys(tree.picks, PICKED)
    return [("My list", WATCHED), ("My picks", PICKED)], [lit.get(place, MUTED) for place in range(len(tree.titles))]


def _draw(axes: Axes, tree: Tree, colours: list[str], diameters: np.ndarray) -> None:
    order, parent, size = tree.hung
    child = order[1:]
    lines = list(np.stack([tree.points[child], tree.points[parent[child]]], axis=1))
    widths = (0.35 if len(order) > 1000 else 1.0) + 0.12 * np.log2(size[child])
    axes.add_collection(LineCollection(lines, colors=[colours[each] for each in child], linewidths=widths, alpha=0.45))
    upwards = np.argsort(diameters, kind="stable")
    x, y = tree.points[upwards].T
    axes.scatter(x, y, s=diameters[upwards] ** 2, c=[colours[each] for each in upwards], lw=0, zorder=2)


def _label(axes: Axes, tree: Tree, diameters: np.ndarray) -> None:
    """The most prominent titles first, each above or below its point, wherever it covers no other label."""
    axes.apply_aspect()
    ranked = np.argsort(-tree.prominence, kind="stable").tolist()
    first = [*([] if tree.centre is None else [tree.centre]), *tree.picks, *filter(tree.watched.__contains__, ranked)]
    taken: list[Bbox] = []
    for place in list(dict.fromkeys(first + ranked))[: 4 * _MOST_LABELS]:
        if len(taken) == _MOST_LABELS or tree.titles[place]["id"] is None:
            break
        for side, alignment in ((1, "bottom"), (-1, "top")):
            label = axes.annotate(
                _short(tree.titles[place]["title"], 34),
                tuple(tree.points[place]),
                (0, side * (diameters[place] / 2 + 2)),
                textcoords="offset points",
                ha="center",
                va=alignment,
                size=7 + 4 * tree.prominence[place],
                weight="bold" if place == tree.centre else "normal",
                bbox={"boxstyle": "round,pad=0.15", "facecolor": BACKGROUND, "alpha": 0.6, "linewidth": 0},
            )
            box = label.get_window_extent().padded(14 if len(ranked) > 1000 else 3)
            if not box.count_overlaps(taken):
                taken.append(box)
                break
            label.remove()


def _short(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"
