"""NumPy arrays from the engine's bytes."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def to_array(data: bytes, *shape: int) -> Array:
    return np.frombuffer(data, dtype=np.float64).reshape(shape).copy()
