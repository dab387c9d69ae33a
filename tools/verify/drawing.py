"""The inputs that both models are run on."""

from __future__ import annotations

import re
import zipfile
from typing import Any

import numpy as np
from outcome import REFUSED, Finding, quoted
from values import Value

# What detectors call the image's height and width. They clip boxes to these, so a small number would flatten every box.
IMAGE_SIZES = ("im_shape", "im_size", "im_info")
ROW = "(?: *[0-9]{1,18} *,)* *[0-9]{1,18} *"
DRAWN_SCORES = 64
MOST_DRAWN_ELEMENTS = 1 << 30


class InputChoices:
    """What the user said about the inputs. A name applies to each method that has such an input."""

    def __init__(self, settings: dict[str, Any], names: list[str]) -> None:
        self.names = names
        self.size: int = settings["size"]
        self.passes_over: bool = settings["pass_over_unknown_names"]
        self.shapes = {name: rows[0] for name, rows in self.assignments(settings["shapes"], "--shape", ROW).items()}
        self.lods = self.assignments(settings["lods"], "--lod", f"{ROW}(?:/{ROW})*")
        self.arrays = read_arrays(settings["arrays"]) if settings["arrays"] else {}
        if (unknown := [name for name in self.arrays if name not in names]) and not self.passes_over:
            raise Finding(REFUSED, f"the model's inputs are {listed(names)}, not {listed(unknown)}")
        for name, levels in self.lods.items():
            if any(len(offsets) < 2 or offsets[0] != 0 or offsets != sorted(offsets) for offsets in levels):
                raise Finding(REFUSED, f"the offsets that --lod gives {quoted(name)} must rise from 0, as 0,4,9 do")

    def assignments(self, texts: list[str], flag: str, pattern: str) -> dict[str, list[list[int]]]:
        parsed = {}
        for text in texts:
            match = re.fullmatch(f"(.+)=({pattern})", text)
            if not match or not (match[1] in self.names or self.passes_over):
                raise Finding(REFUSED, f"{flag} takes NAME=1,2,3 for one of the inputs {listed(self.names)}")
            parsed[match[1]] = [[int(number) for number in row.split(",")] for row in match[2].split("/")]
        return parsed

    def shape_of(self, name: str, dims: list[int]) -> list[int]:
        if name in self.arrays:
            return list(self.arrays[name].shape)
        if name in self.shapes:
            return self.shapes[name]
        if name in self.lods:
            return [self.lods[name][-1][-1], *(max(dim, 1) for dim in dims[1:])]
        return [dim if dim >= 0 else self.size if axis else 1 for axis, dim in enumerate(dims)]

    def feed_for(self, declared: list[dict[str, Any]]) -> dict[str, Value]:
        rng = np.random.RandomState(0)
        shapes = {each["name"]: self.shape_of(each["name"], each["dims"]) for each in declared}
        image = next((shape for shape in shapes.values() if len(shape) == 4), None)
        feed = {}
        for each in declared:
            name = each["name"]
            array = self.arrays[name] if name in self.arrays else drawn(name, shapes[name], each["dtype"], image, rng)
            feed[name] = Value(array, self.lods.get(name, []))
        return feed


def listed(names: list[str]) -> str:
    return ", ".join(map(quoted, names))


def read_arrays(path: str) -> dict[str, Any]:
    try:
        with open(path, "rb") as file, np.lib.npyio.NpzFile(file) as arrays:
            return dict(arrays)
    except (OSError, ValueError, zipfile.BadZipFile) as error:
        raise Finding(REFUSED, f"--inputs takes a file from numpy.savez, and {quoted(path)} is none: {error}") from None


def drawn(name: str, shape: list[int], dtype: str, image: list[int] | None, rng: Any) -> Any:
    if np.prod(shape, dtype="float64") > MOST_DRAWN_ELEMENTS:
        raise Finding(REFUSED, f"{quoted(name)} is too large to draw as {shape}; give a smaller --shape or --size")
    # Small integers are valid as ids and labels, and positive numbers as sizes and scales. No scale is 1, which would
    # hide what is done with it.
    is_whole = dtype.startswith(("int", "uint", "bool"))
    array = np.asarray(rng.randint(0, 2, shape) if is_whole else rng.uniform(0.1, 1, shape))
    if name in IMAGE_SIZES and image and len(shape) == 2 and shape[1] >= 2:
        array[:, :2] = image[2:]
    if dtype == "bfloat16":
        return (array.astype("float32").view(np.uint32) >> 16).astype(np.uint16)
    return array.astype(dtype)


def with_drawn_scores(scores: Value, seed: int) -> Value:
    """Gives some of the elements distinct values between 0 and 1, so that some pass a threshold and others do not."""
    flat = scores.array.ravel().copy()
    count = min(DRAWN_SCORES, flat.size)
    places = np.random.RandomState(seed).choice(flat.size, count, replace=False)
    flat[places] = np.linspace(0.0013, 0.9993, count)
    return Value(flat.reshape(scores.array.shape), scores.lod)
