"""Turns what probe_legacy.py found in Paddle 1.8 and 2.6 into yaml/derived/legacy_definitions.yaml."""

import json
import struct
from typing import Any

from yaml_lines import HEADER, field

RELEASES = ("1.8", "2.6")
# Indexed by the AttrType of framework.proto.
TYPES = (
    *("int", "float", "string", "ints", "floats", "strings", "bool", "bools", "block", "long", "blocks", "longs"),
    *("float64s", "var", "vars", "float64", "scalar", "scalars"),
)
# The framework adds these to every op.
SHARED = ("op_role", "op_role_var", "op_namescope", "op_callstack", "op_device", "with_quant_attr")
TYPE_OF_VALUE = {bool: "bool", int: "int", float: "float", str: "string", list: "ints"}


def shortest(number: float) -> float:
    """The shortest decimal that is the same float32."""
    candidates = (float(f"{number:.{digits}g}") for digits in range(1, 10))
    return next(short for short in candidates if abs(short) < 1e39 and as_float32(short) == as_float32(number))


def as_float32(number: float) -> float:
    return float(struct.unpack("f", struct.pack("f", number))[0])


def attribute(name: str, kind: str, default: Any) -> str:
    if default is None:
        return f"{name}:{kind}"
    if kind == "float":
        default = shortest(default)
    elif kind == "floats":
        default = [shortest(number) for number in default]
    return f"{name}:{kind}={json.dumps(default, separators=(',', ':'))}"


def declared(op: Any) -> dict[str, str]:
    return {name: attribute(name, TYPES[kind], default) for name, kind, default in op["attrs"] if name not in SHARED}


def slots(newest: list[str], older: list[str]) -> str:
    known = {slot.rstrip("[]?") for slot in newest}
    return " ".join(newest + [slot.rstrip("?") + "?" for slot in older if slot.rstrip("[]?") not in known])


def entry(name: str, old: Any, new: Any) -> list[str]:
    newest = new or old
    older = old or new
    attrs = declared(newest)
    extra = {key: attribute(key, TYPE_OF_VALUE[type(value)], value) for key, value in newest["extra"]}
    extra |= declared(older)
    fields = {
        "removed": "" if new else "true",
        "inputs": slots(newest["inputs"], older["inputs"]),
        "outputs": slots(newest["outputs"], older["outputs"]),
        "attrs": " ".join(attrs.values()),
        "extra": " ".join(text for key, text in extra.items() if key not in attrs),
    }
    return [f"  {name}:", *(line for key, text in fields.items() if text for line in field(2, key, text))]


def render(facts: dict[str, Any]) -> str:
    old, new = (facts[release]["ops"] for release in RELEASES)
    lines = [HEADER, "definitions:"]
    for name in sorted({*old, *new}):
        lines += entry(name, old.get(name), new.get(name))
    return "\n".join(lines) + "\n"
