"""The small network that turns a pair's features into one number. `benchmarks/fit_similar.py` fits it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from engine.similar.content import Dense

SHIPPED = Path(__file__).with_name("blend.json")


@dataclass(frozen=True)
class Blend:
    """relu(x . inner + bias) . outer, with each feature of x held to the range that it had in fitting."""

    features: list[str]
    low: Dense
    high: Dense
    inner: Dense
    bias: Dense
    outer: Dense

    @classmethod
    def read(cls, path: Path = SHIPPED) -> "Blend":
        stored = json.loads(path.read_text(encoding="utf-8"))
        return cls(stored.pop("features"), **{name: np.array(value, np.float32) for name, value in stored.items()})

    def inputs(self, features: Mapping[str, Dense]) -> Dense:
        """The features along a new first axis."""
        return np.stack(
            np.broadcast_arrays(
                *(features[name].clip(*span) for name, *span in zip(self.features, self.low, self.high, strict=True))
            )
        )

    def logits(self, inputs: Dense) -> Dense:
        hidden = inputs.reshape(len(inputs), -1).T @ self.inner
        hidden += self.bias
        return (np.maximum(hidden, 0, out=hidden) @ self.outer).reshape(inputs.shape[1:])
