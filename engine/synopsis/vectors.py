"""The synopses' vectors on `Features` nodes. A synopsis is embedded once, and again only when it changes."""

import hashlib

import numpy as np
from numpy.typing import NDArray

from engine.step import Workbench
from engine.synopsis import encoder
from engine.synopsis.text import content_of

_A_TRANSACTION = 500


def synopsis_vectors(bench: Workbench) -> NDArray[np.float32]:
    """Bring the stored vectors up to date, and give one for each row of `Facts.titles`: zeros where there is none.

    Without the model, a notice says so and only the vectors that are still right are given.
    """
    facts = bench.facts
    texts = [content_of(synopsis) for synopsis in facts.titles["synopsis"]]
    hashes = [text and _fingerprint(text) for text in texts]
    vectors = np.zeros((len(texts), encoder.DIMENSIONS), np.float32)
    outdated = []
    for anime_id, stored_hash, vector in bench.graph.stream("synopsis/read"):
        row = facts.rows_of(anime_id)
        if stored_hash == hashes[row]:
            vectors[row] = vector
        else:
            outdated.append(anime_id)
    bench.graph.write("synopsis/remove", ids=outdated)
    wanted = [row for row in np.flatnonzero(~vectors.any(axis=1)).tolist() if texts[row]]
    if not wanted:
        return vectors
    try:
        with bench.reporter.task(f"Embedding {len(wanted):,} synopses", len(wanted)) as advance:
            for first in range(0, len(wanted), _A_TRANSACTION):
                rows = wanted[first : first + _A_TRANSACTION]
                vectors[rows] = encoder.encode([texts[row] for row in rows])
                bench.graph.write(
                    "synopsis/write",
                    ids=facts.ids[rows].tolist(),
                    hashes=[hashes[row] for row in rows],
                    vectors=vectors[rows].tolist(),
                )
                advance(len(rows))
    except encoder.ModelUnavailable as reason:
        bench.reporter.notice(
            f"{reason} Going on without the meaning of {len(wanted):,} synopses; the next `anigraph build` tries again."
        )
    return vectors


def _fingerprint(text: str) -> str:
    return hashlib.blake2b(f"{encoder.MODEL}\n{text}".encode(), digest_size=8).hexdigest()
