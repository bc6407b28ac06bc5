"""The bend of a curve."""

import numpy as np
from numpy.typing import ArrayLike


def elbow(curve: ArrayLike) -> int:
    """The place of the point that lies furthest below the line between the curve's ends.

    >>> elbow([100, 50, 10, 8, 6, 4])
    2
    """
    heights = np.asarray(curve, float)
    return int(np.argmax(np.linspace(heights[0], heights[-1], len(heights)) - heights))
