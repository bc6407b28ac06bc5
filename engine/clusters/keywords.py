"""What a cluster is about, by latent Dirichlet allocation over its titles' words."""

import numpy as np
from numpy.typing import NDArray
from sklearn.decomposition import LatentDirichletAllocation

from cypher.errors import Unsupported
from engine.facts import Facts
from engine.features.texts import word_counts

_KEYWORDS = 30
_LDA_TOPICS = 3


def lda_keywords(facts: Facts, samples: list[NDArray[np.intp]], seed: int) -> list[dict[str, float]]:
    """For each sample of titles, its words and their weights, strongest first.

    A word weighs by its chance in the likeliest of the sample's LDA topics, times its rarity over all the samples.
    """
    try:
        counts, terms = word_counts(facts, np.concatenate(samples))
    except Unsupported:
        return [{} for _ in samples]
    counts = counts.sign()
    rarity = np.log((1 + counts.shape[0]) / counts.sum(axis=0))
    keywords: list[dict[str, float]] = []
    for end, sample in zip(np.cumsum([len(sample) for sample in samples]), samples, strict=True):
        own = counts[end - len(sample) : end]
        used = np.flatnonzero(own.sum(axis=0) >= min(2, len(sample)))
        if not len(used):
            keywords.append({})
            continue
        model = LatentDirichletAllocation(_LDA_TOPICS, max_iter=4, max_doc_update_iter=15, random_state=seed)
        weights = model.fit(own[:, used]).components_.max(axis=0) * rarity[used]
        best = np.argsort(-weights, kind="stable")[:_KEYWORDS]
        keywords.append({str(terms[used[word]]): round(float(weights[word] / weights.max()), 3) for word in best})
    return keywords
