"""py2neo object models of the graph, for notebooks. They need the extra `notebooks`, and no command imports them.

An edge is an attribute on both of its ends. Its properties come from `anime.similar.get(other, "score")`.
"""

import os
from pathlib import Path

from py2neo.ogm import Label, Model, Property, Related, RelatedFrom, RelatedTo, Repository

from anigraph.connection import Target
from anigraph.progress import TERMINAL
from anigraph.server.password import USER


def connect(home: str | Path | None = None) -> Repository:
    """The graph that commands would use, with the managed server started if it is down."""
    folder = home or os.environ.get("ANIGRAPH_HOME")
    target = Target(Path(folder) if folder else None, None if home else os.environ.get("ANIGRAPH_URI"))
    if server := target.managed:
        return Repository(server.start(TERMINAL).ports.bolt_uri, auth=(USER, server.home.read_password()))
    login = (target.username, os.environ.get("ANIGRAPH_PASSWORD", ""))
    return Repository(target.uri, name=os.environ.get("ANIGRAPH_DATABASE") or None, auth=login)


class Anime(Model):
    __primarykey__ = "id"

    id = Property()
    title = Property()
    title_english = Property()
    title_japanese = Property()
    synonyms = Property()
    type = Property()
    source = Property()
    episodes = Property()
    duration_minutes = Property()
    start_date = Property()
    year = Property()
    age_rating = Property()
    adult = Property()
    airing = Property()
    score = Property()
    scored_by = Property()
    members = Property()
    favorites = Property()
    popularity = Property()
    histogram = Property()
    synopsis = Property()
    viewers = Property()
    degree = Property()
    eigenvector = Property()
    betweenness = Property()
    closeness = Property()
    centrality = Property()

    staff = RelatedFrom("Person", "WORKED_ON")
    cast = RelatedFrom("Person", "VOICED")
    creators = RelatedFrom("Person", "CREATED")
    topics = RelatedTo("Topic", "HAS_TOPIC")
    companies = RelatedTo("Company", "MADE_BY")
    raters = RelatedFrom("User", "RATED")
    franchises = RelatedTo("Franchise", "IN_FRANCHISE")
    clusters = RelatedTo("Cluster", "IN_CLUSTER")
    related = RelatedTo("Anime", "RELATED_TO")
    tree_neighbours = Related("Anime", "MST")
    leads_to = RelatedTo("Anime", "LEADS_TO")
    similar = RelatedTo("Anime", "SIMILAR_TO")


class Person(Model):
    __primarykey__ = "id"

    id = Property()
    name = Property()

    worked_on = RelatedTo(Anime, "WORKED_ON")
    voiced = RelatedTo(Anime, "VOICED")
    created = RelatedTo(Anime, "CREATED")


class Topic(Model):
    __primarykey__ = "name"

    name = Property()
    kind = Property()

    titles = RelatedFrom(Anime, "HAS_TOPIC")


class Company(Model):
    __primarykey__ = "name"

    name = Property()

    titles = RelatedFrom(Anime, "MADE_BY")


class User(Model):
    __primarykey__ = "id"

    id = Property()
    imported = Label("List")

    rated = RelatedTo(Anime, "RATED")


class Franchise(Model):
    __primarykey__ = "id"

    id = Property()
    name = Property()

    titles = RelatedFrom(Anime, "IN_FRANCHISE")


class Cluster(Model):
    method = Property()
    number = Property()
    keywords = Property()

    titles = RelatedFrom(Anime, "IN_CLUSTER")
