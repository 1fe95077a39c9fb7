"""A picture of capsules, drawn with NumPy alone, so that it needs neither a display nor a graphics driver."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ._arrays import Array, to_array
from ._view import TOWARDS_EYE, project

WIDTH, HEIGHT = 480, 272
_BACKGROUND = (223, 226, 217)
_GROUND = 0
# The ground, the creature, an opponent, an object, food, a target, a home and a ring.
_COLOURS = np.array([(190, 195, 184), (106, 168, 54), (232, 148, 44), (196, 98, 68), (255, 194, 51), (255, 120, 154),
                     (47, 143, 240), (216, 69, 47)], dtype=float)


def _paint(image: Array, start: Array, end: Array, radius: float, colour: Array) -> None:
    left, top = np.maximum(np.minimum(start, end) - radius - 1, 0).astype(int)
    right, bottom = np.minimum(np.maximum(start, end) + radius + 2, (WIDTH, HEIGHT)).astype(int)
    if left >= right or top >= bottom:
        return
    x, y = np.arange(left, right) - start[0], np.arange(top, bottom)[:, np.newaxis] - start[1]
    run = end - start
    along = np.clip((x * run[0] + y * run[1]) / max(float(run @ run), 1e-9), 0, 1)
    distance = np.hypot(x - along * run[0], y - along * run[1])[..., np.newaxis]
    shade = 1 - 0.3 * np.minimum(distance / radius, 1) ** 3 if radius > 1 else 1
    patch = image[top:bottom, left:right]
    patch += np.clip(radius + 0.5 - distance, 0, 1) * (shade * colour - patch)


def draw(focus: list[float], reach: float, capsules: bytes) -> NDArray[np.uint8]:
    """Each capsule is eight numbers: its ends, its radius and its colour's row. The ground is behind all others."""
    rows = to_array(capsules, -1, 8)
    rows = rows[np.isfinite(rows).all(axis=1)]
    ends = rows[:, :6].reshape(-1, 2, 3) - focus
    scale = HEIGHT / 1.5 / max(np.ceil(reach), 3)
    flat = project(ends, scale) + (WIDTH / 2, HEIGHT / 2)
    image = np.full((HEIGHT, WIDTH, 3), _BACKGROUND, dtype=float)
    for i in np.lexsort((ends.mean(axis=1) @ TOWARDS_EYE, rows[:, 7] != _GROUND)):
        _paint(image, flat[i, 0], flat[i, 1], rows[i, 6] * scale, _COLOURS[int(rows[i, 7])])
    return image.astype(np.uint8)
