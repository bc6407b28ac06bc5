"""From py2neo's objects to a pandas frame: the titles most like Cowboy Bebop. Needs the extra `notebooks`."""

import pandas as pd

from anigraph.notebook import Anime, connect

bebop = connect().match(Anime).where(title="Cowboy Bebop").first()
nearest = sorted(bebop.similar, key=lambda other: -bebop.similar.get(other, "score"))[:5]
frame = pd.DataFrame(
    {
        "title": other.title,
        "year": other.year,
        "similarity": bebop.similar.get(other, "score"),
        "topics": sorted(topic.name for topic in other.topics),
    }
    for other in nearest
)
print(frame)
