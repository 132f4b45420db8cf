"""The error of a match between model segments and data segments, in the style of Beveridge.

A match has a bit for each pair of them. The model is posed so that it fits its matched data best;
a pose is z = (cos, sin, tx, ty, s), which takes x to R(s x + t). The error adds what is left of the
misfit, the parts of the model that no data covers, and a penalty for extreme scales.
"""

from math import log

import numpy as np

from landscape_ga.core import Array
from landscape_ga.problems.objectives.scenes import turned

SIGMA, SLIDING, ALPHA = 2, 0.0001, 2 * log(5 / 3)
GRAINS = 2.0**32  # along a model segment. Whole grains add up exactly, in any order.


class MatchError:
    """The error of matches between one model and one set of data lines."""

    def __init__(self, model: Array, data: Array) -> None:
        self.model, self.data = model, data
        self._lengths = np.linalg.norm(model[:, 1] - model[:, 0], axis=1)
        self._segment = np.arange(len(model)).repeat(len(data))  # of each pair, as all below
        lines, pieces = model[self._segment], np.tile(data, (len(model), 1, 1))
        length = self._lengths[self._segment]
        along = (lines[:, 1] - lines[:, 0]) / length[:, None]
        self._along = _gauge(along, lines[:, 0], pieces) * (GRAINS / length[:, None])
        self._misfits = _exactly_summable(_misfits(turned(along, 0, 1), lines, pieces))

    def of(self, matches: Array) -> Array:
        """Full evaluation: each row from nothing."""
        rows, pairs = np.nonzero(matches)
        poses, errors = self._posed(self._sums(matches), self._matched(matches))
        ends = _ends(self._along[:, pairs], poses[:, rows, None])
        return self._with_omission(errors, rows, pairs, ends)

    def around(self, match: Array) -> Array:
        """Incremental evaluation of all that are one flip away: each differs in one pair."""
        flips, kept = np.arange(len(match)), np.flatnonzero(match)
        signs = 1 - 2 * match.astype(int)
        sums = self._sums(match[None]) + signs * self._misfits
        partners = np.bincount(self._segment[kept], minlength=len(self.model))
        own = partners[self._segment]
        matched = np.count_nonzero(partners) + (own + signs > 0) - (own > 0)
        poses, errors = self._posed(sums, matched)
        ends = np.empty((len(flips), len(kept) + 1, 2))
        ends[:, :-1] = _ends(self._along[:, None, kept], poses[:, :, None, None])
        ends[:, -1] = _ends(self._along, poses[:, :, None])
        ends[kept, np.arange(len(kept))] = ends[kept, -1] = 0  # a pair that goes covers nothing
        pairs = np.column_stack([np.broadcast_to(kept, (len(flips), len(kept))), flips])
        return self._with_omission(errors, flips[:, None], pairs, ends)

    def posed_model(self, match: Array) -> Array | None:
        poses, errors = self._posed(self._sums(match[None]), self._matched(match[None]))
        cos, sin, tx, ty, scale = poses[:, 0]
        return turned(scale * self.model + [tx, ty], cos, sin) if errors[0] < np.inf else None

    def _sums(self, matches: Array) -> Array:
        return (self._misfits.reshape(25, -1) @ matches.T.astype(float)).reshape(5, 5, -1)

    def _matched(self, matches: Array) -> Array:
        """How many model segments have a partner."""
        return matches.reshape(len(matches), len(self.model), -1).any(axis=2).sum(axis=1)

    def _posed(self, sums: Array, matched: Array) -> tuple[Array, Array]:
        """The z with the least z Q z for each Q in [5, 5, row], and the errors without omission."""
        solvable, slopes, rest = matched >= 2, [], sums
        for last in 4, 3, 2:  # s, ty and tx follow from those before them, and are eliminated
            solvable = solvable & (rest[last, last] > 1e-12 * sums[last, last])
            slopes.append(-rest[:last, last] / np.where(solvable, rest[last, last], np.inf))
            rest = rest[:last, :last] + slopes[-1][:, None] * rest[last, :last]
        # What is left is 2 × 2. Its lesser eigenvalue is the misfit, and the eigenvector the turn.
        (a, b), (_, c) = rest
        misfit = np.maximum((a + c) / 2 - np.hypot((a - c) / 2, b), 0)
        angle = np.arctan2(-2 * b, c - a) / 2
        pose = [np.cos(angle), np.sin(angle)]
        for slope in reversed(slopes):
            pose.append(sum(each * known for each, known in zip(slope, pose, strict=True)))
        poses = np.array(pose) * np.sign(pose[4])
        solvable &= poses[4] > 1e-6
        poses[4] = scale = np.where(solvable, poses[4], 1)
        fit = misfit / (scale * self._lengths.sum())
        errors = fit / SIGMA**2 + np.maximum(np.maximum(scale, 1 / scale) - 2, 0)
        return poses, np.where(solvable, errors, np.inf)

    def _with_omission(self, errors: Array, rows: Array, pairs: Array, ends: Array) -> Array:
        """Every posed model segment gets its own stretch of one long line, to merge all at once."""
        count = len(self.model)
        offsets = 2 * GRAINS * (rows * count + self._segment[pairs])
        starts = np.sort(np.minimum(ends[..., 0], ends[..., 1]) + offsets, axis=None)
        stops = np.sort(np.maximum(ends[..., 0], ends[..., 1]) + offsets, axis=None)
        np.maximum(starts[1:], stops[:-1], out=starts[1:])  # overlaps count once
        owners = (stops / (2 * GRAINS)).astype(np.intp)
        covered = np.bincount(owners, stops - starts, len(errors) * count).reshape(-1, count)
        omitted = np.expm1(ALPHA * (1 - covered / GRAINS)) / np.expm1(ALPHA)
        return errors + (omitted * self._lengths).sum(axis=1) / self._lengths.sum()


def _gauge(directions: Array, origins: Array, pieces: Array) -> Array:
    """[5, pair, end]: times z, how far an end of the piece lies from the origin, that way."""
    (dx, dy), (x, y) = directions.T[:, :, None], pieces.transpose(2, 0, 1)
    offsets = (directions * origins).sum(axis=1, keepdims=True)
    return np.array(np.broadcast_arrays(dx * x + dy * y, dx * y - dy * x, -dx, -dy, -offsets))


def _misfits(normals: Array, lines: Array, pieces: Array) -> Array:
    """[5, 5, pair]: z Q z is the squared distance from the line, added up along the piece."""

    def outer(one: Array, other: Array) -> Array:
        return one[:, None] * other

    g1, g2 = _gauge(normals, lines[:, 0], pieces).transpose(2, 0, 1)
    squares = (outer(g1, g1) + outer(g2, g2) + (outer(g1, g2) + outer(g2, g1)) / 2) / 3
    for axis in np.eye(2):  # a slight pull between the middles, or parallel lines could slide
        gap = _gauge(0 * normals + axis, lines.mean(axis=1), pieces.mean(axis=1, keepdims=True))
        squares += SLIDING * outer(gap[..., 0], gap[..., 0])
    return squares * np.linalg.norm(pieces[:, 1] - pieces[:, 0], axis=1)


def _exactly_summable(terms: Array) -> Array:
    """Rounded so that no sum of them needs rounding: both evaluations then agree to the bit."""
    _, powers = np.frexp(np.abs(terms).sum(axis=-1, keepdims=True))
    return np.ldexp(np.rint(np.ldexp(terms, 52 - powers)), powers - 52)


def _ends(along: Array, poses: Array) -> Array:
    """Where the ends of pieces fall on their posed model segments, in grains."""
    grains = along[4] + along[0] * (poses[0] / poses[4])
    for index in 1, 2, 3:
        grains += along[index] * (poses[index] / poses[4])
    return np.rint(np.clip(grains, 0, GRAINS, out=grains), out=grains)
