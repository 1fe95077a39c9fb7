"""The slanted view from which the module draws, with no perspective."""

import math

import numpy as np

from ._arrays import Array

_YAW, _PITCH = -1.05, 0.4
_RIGHT = np.array([-math.sin(_YAW), math.cos(_YAW), 0])
_UP = np.array([-math.sin(_PITCH) * math.cos(_YAW), -math.sin(_PITCH) * math.sin(_YAW), math.cos(_PITCH)])
TOWARDS_EYE: Array = np.cross(_RIGHT, _UP)


def project(points: Array, scale: float) -> Array:
    """To pixels from the middle of a picture, rightwards and downwards. `scale` is in pixels a metre."""
    return np.stack([points @ _RIGHT * scale, points @ _UP * -scale], axis=-1)
