"""Compares what the original and the conversion computed."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from outcome import Comparison

# Models hide a position from a softmax or a ranking by giving it -1e4 or less.
SMALLEST_MASK = 1e4
# Two steps of float16 and of bfloat16. Releases round to them differently, and one step is above the usual tolerance.
COARSE_TOLERANCES = {"float16": 2**-9, "uint16": 2**-6}


@dataclass
class Value:
    array: Any
    lod: list[list[int]] = field(default_factory=list)

    def describe(self) -> str:
        return f"{self.array.dtype}{list(self.array.shape)}"


def numbers_of(array: Any) -> Any:
    # Paddle hands bfloat16 to numpy as uint16.
    if array.dtype == np.uint16:
        array = (array.astype(np.uint32) << 16).view(np.float32)
    return array.ravel().astype("complex128" if array.dtype.kind == "c" else "float64")


def why_it_tells_nothing(numbers: Any) -> str:
    """Empty if agreement on these numbers is evidence."""
    finite = numbers[np.isfinite(numbers)]
    if finite.size == 0:
        return "it has no finite element" if numbers.size else "it is empty"
    # A count of 0, and a -1, are how a detector says that it found nothing.
    if (finite == finite[0]).all() and (numbers.size > 1 or finite[0] in (0, -1)):
        return f"it holds only {finite[0]:.3g}"
    return ""


def compare(name: str, before: Value, after: Value, tolerance: float, enters: str = "") -> Comparison:
    """[1] and 0-D count as one shape, since releases differ on that, and so do all shapes without elements."""
    first, second = before.array, after.array
    same_shape = (first.shape or (1,)) == (second.shape or (1,)) or first.size == second.size == 0
    if first.dtype != second.dtype or not same_shape:
        return Comparison(
            name, enters, False, True, None, None, f"{before.describe()} before, {after.describe()} after"
        )
    old, new = numbers_of(first), numbers_of(second)
    equal = (first.ravel() == second.ravel()) | (np.isnan(old) & np.isnan(new))
    largest = float(np.abs(old[~equal] - new[~equal]).max(initial=0))
    counted = np.isfinite(old)
    if enters:
        counted &= ~(equal & (np.abs(old) >= SMALLEST_MASK))
    scale = float(np.abs(old[counted]).max(initial=0))
    is_exact = first.dtype.kind in "iub" and first.dtype != np.uint16
    allowed = max(tolerance, COARSE_TOLERANCES.get(first.dtype.name, 0)) * scale
    same = bool(equal.all()) if is_exact else largest <= allowed
    words = f"largest difference {largest:.3g}, of values up to {scale:.3g}"
    why = why_it_tells_nothing(old) if same else ""
    words += f"; that tells nothing, since {why}" if why else ""
    return Comparison(name, enters, same, not why, largest if math.isfinite(largest) else None, scale, words)


def as_wide_as(before: Value, after: Value) -> Value:
    """Another runtime may give another width of integer or float than Paddle does."""
    is_same_kind = before.array.dtype.kind == after.array.dtype.kind
    return Value(after.array.astype(before.array.dtype), after.lod) if is_same_kind else after


def untied(value: Value) -> Value:
    """Moves equal elements apart by the smallest steps, and keeps the order of all the others."""
    flat = value.array.ravel().copy()
    order = np.argsort(flat, kind="stable")[: np.count_nonzero(~np.isnan(flat))]
    order = order[np.isfinite(flat[order])]
    # Read as sign and magnitude, the bits of a float count the floats between it and 0.
    bits = np.dtype(f"i{flat.itemsize}")
    counts = np.abs(flat[order]).view(bits).astype("int64") * np.sign(flat[order]).astype("int64")
    steps = np.arange(counts.size)
    counts = np.maximum.accumulate(counts - steps) + steps
    flat[order] = np.copysign(np.abs(counts).astype(bits).view(flat.dtype), counts)
    return Value(flat.reshape(value.array.shape), value.lod)


def off_the_halves(value: Value) -> Value:
    """Of a million elements, some lie within a rounding error of a half step, which each kernel takes its own way.

    This leaves few distinct numbers, and no round ones, so that none does.
    """
    fractions, exponents = np.frexp(value.array)
    return Value(np.ldexp(np.round(fractions * 32) / 32 * 0.9987, exponents).astype(value.array.dtype), value.lod)
