"""A creature's life for a notebook: as a page that plays it, and as an animated picture that needs no script."""

from __future__ import annotations

import html
import math

import numpy as np

from ._arrays import Array
from ._lives import trace
from ._model import Creature, Model, convert, input_of
from ._settings import Settings
from ._view import project

_WIDTH, _HEIGHT = 560, 315
_STEPS_PER_FRAME = 2


class Animation:
    """A notebook shows it. `html` is the text of a page that plays the life, and `svg` that of an .svg file."""

    def __init__(self, svg: str, page: str) -> None:
        self.svg = svg
        self.html = page

    def _repr_svg_(self) -> str:
        return self.svg

    def _repr_html_(self) -> str:
        return (f'<iframe sandbox="allow-scripts" style="width:100%;height:420px;border:0" '
                f'srcdoc="{html.escape(self.html)}"></iframe>')


def _animate(frames: list[str], seconds: float, what: str = 'animate attributeName="d"') -> str:
    return f'<{what} dur="{seconds:.3f}s" repeatCount="indefinite" values="{";".join(frames)}"/>'


def _lines(flat: Array, pairs: list[tuple[int, int]], seconds: float, colour: str, width: float) -> str:
    frames = ["".join("M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*frame[a], *frame[b]) for a, b in pairs) for frame in flat]
    return f'<path d="{frames[0]}" stroke="{colour}" stroke-width="{width:.1f}">{_animate(frames, seconds)}</path>'


def _grid(centres: Array, reach: float, scale: float, seconds: float) -> str:
    """Lines a metre apart, which slide by as the view follows the creature."""
    low, high = np.floor(centres.min(axis=0) - reach), np.ceil(centres.max(axis=0) + reach)
    stride = math.ceil(max(high - low) / 400)
    ends = [[(x, low[1], 0), (x, high[1], 0)] for x in np.arange(low[0], high[0] + 1, stride)]
    ends += [[(low[0], y, 0), (high[0], y, 0)] for y in np.arange(low[1], high[1] + 1, stride)]
    path = "".join("M{:.0f} {:.0f}L{:.0f} {:.0f}".format(*line.ravel()) for line in project(np.array(ends), scale))
    shifts = ["{:.1f} {:.1f}".format(*shift) for shift in -project(centres, scale)]
    slide = _animate(shifts, seconds, 'animateTransform attributeName="transform" type="translate"')
    return f'<path d="{path}" stroke="#c3c7bd" transform="translate({shifts[0]})">{slide}</path>'


def show(creature: Creature, settings: Settings | None = None, *, seconds: float = 5) -> Animation:
    """Its life in the player of `convert(creature, "html")`. The picture has the first `seconds`, on a bare grid."""
    model = Model._wrap(input_of(creature, settings))
    life = trace(model, steps=round(60 * seconds))
    positions, centres = life.positions[::_STEPS_PER_FRAME], life.centre[::_STEPS_PER_FRAME]
    if positions.size == 0:
        raise ValueError(f"{model.name!r} has no body, or no life, to show")
    duration = max(float(life.time[-1]), 0.1)
    followed = centres * [1, 1, 0] + [0, 0, centres[:, 2].mean()]
    around = positions - followed[:, np.newaxis]
    radius = max(float(np.linalg.norm(around, axis=-1).max()), 1.5)
    scale = _HEIGHT / 2.2 / radius
    body = project(around, scale)
    shadow = project(positions * [1, 1, 0] - followed[:, np.newaxis], scale)
    parts = [(i, i) for i in range(positions.shape[1])]
    return Animation(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{_HEIGHT}" fill="none" '
        f'stroke-linecap="round" viewBox="{-_WIDTH / 2} {-_HEIGHT / 2} {_WIDTH} {_HEIGHT}">'
        f'<title>{html.escape(model.name)}</title>'
        f'<rect x="-50%" y="-50%" width="100%" height="100%" fill="#dfe2d9"/>'
        + _grid(followed, 5 * radius, scale, duration)
        + _lines(shadow, model.joints + parts, duration, "#aeb3ad", 0.14 * scale)
        + _lines(body, model.joints, duration, "#74b03c", 0.14 * scale)
        + _lines(body, parts, duration, "#43702f", 0.2 * scale)
        + "</svg>",
        convert(model, "html"))
