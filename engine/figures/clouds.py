"""Word clouds."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from matplotlib.figure import Figure
from wordcloud import WordCloud

from cypher.errors import Unsupported
from engine.figures.subject import COLOUR, Subject, sheet

_MOST_CLOUDS = 16
_BARS = 12


def keywords(subject: Subject) -> Figure:
    words: Counter[str] = Counter()
    for cluster in _clusters(subject):
        words.update(dict(zip(cluster["keywords"], cluster["weights"], strict=True)))
    figure, [panel] = sheet(f"LDA keywords of all the clusters ({subject.method})", size=(10, 6.25))
    _cloud(panel, words, 1440, subject.seed)
    return figure


def cluster_keywords(subject: Subject) -> Figure:
    clusters = _clusters(subject)[:_MOST_CLOUDS]
    figure, panels = sheet(f"LDA keywords of each cluster ({subject.method})", len(clusters), 4, (3.6, 2.6))
    for panel, cluster in zip(panels, clusters, strict=True):
        _cloud(panel, dict(zip(cluster["keywords"], cluster["weights"], strict=True)), 520, subject.seed)
        name = f"Cluster {cluster['number']}" if cluster["number"] else "Outliers"
        panel.set_title(f"{name} ({cluster['size']:,} titles)", fontsize=10)
    return figure


def genres(subject: Subject) -> Figure:
    rows = subject.graph.read("queries/genres", q=subject.taste | {"n": 100, "adult": subject.adult})
    if not rows:
        raise Unsupported("The list has no liked title with a genre.")
    figure, [cloud, bars] = sheet("Favourite genres", 2, 2, (6.4, 4))
    _cloud(cloud, {row["genre"]: row["titles"] for row in rows}, 920, subject.seed)
    best = rows[:_BARS][::-1]
    bars.bar_label(bars.barh([row["genre"] for row in best], [row["titles"] for row in best], color=COLOUR), padding=2)
    bars.set(xlabel="liked titles", xticks=[])
    return figure


def _clusters(subject: Subject) -> list[dict[str, Any]]:
    subject.fit(subject.step)
    clusters = subject.graph.read("figures/clusters", method=subject.method)
    if shown := [each for each in clusters if each["keywords"] and (subject.adult or not each["adult"])]:
        return shown
    raise Unsupported("The clusters have no keywords, as their titles share no words.")


def _cloud(panel: Any, weights: Mapping[str, float], width: int, seed: int) -> None:
    cloud = WordCloud(
        width=width, height=width * 5 // 8, background_color="white", colormap="Dark2", random_state=seed
    ).generate_from_frequencies(weights)
    panel.imshow(cloud.to_array())
    panel.set_axis_off()
