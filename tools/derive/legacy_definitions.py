"""Turns what probe_legacy.py found in each release into yaml/derived/legacy_definitions.yaml."""

import json
import struct
from typing import Any

from yaml_lines import HEADER, field

# The releases that have no PIR format.
RELEASES = ("1.8", "2.6")
# Indexed by the AttrType of framework.proto.
TYPES = (
    *("int", "float", "string", "ints", "floats", "strings", "bool", "bools", "block", "long", "blocks", "longs"),
    *("float64s", "var", "vars", "float64", "scalar", "scalars"),
)
# The framework adds these to every op.
SHARED = ("op_role", "op_role_var", "op_namescope", "op_callstack", "op_device", "with_quant_attr")
TYPE_OF_VALUE = {bool: "bool", int: "int", float: "float", str: "string"}
# Paddle 2 has these only in its builds for GPUs and XPUs, so the wheels for CPUs would date them too late.
IN_OTHER_BUILDS = {
    *("dgc", "fused_multi_transformer", "fusion_group", "resnet_basic_block", "resnet_unit", "sparse_attention"),
    *("yolo_box_head", "yolo_box_post"),
}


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


def type_of(value: Any) -> str:
    return type_of(value[0] if value else 0) + "s" if isinstance(value, list) else TYPE_OF_VALUE[type(value)]


def declared(op: Any) -> dict[str, str]:
    return {name: attribute(name, TYPES[kind], default) for name, kind, default in op["attrs"] if name not in SHARED}


def parts(op: Any) -> dict[str, dict[str, str]]:
    """For each field of a definition, its words by their names."""
    return {
        "inputs": {slot.rstrip("[]?"): slot for slot in op["inputs"]},
        "outputs": {slot.rstrip("[]?"): slot for slot in op["outputs"]},
        "attrs": declared(op),
        "extra": {name: attribute(name, type_of(value), value) for name, value in op["extra"]},
    }


def merged(history: dict[str, Any]) -> dict[str, dict[str, str]]:
    """The op as 2.6 has it, or else its first release, with what only the other releases have."""
    main = "2.6" if "2.6" in history else next(iter(history))
    fields = parts(history[main])
    fields["extra"] = {name: word for name, word in fields["extra"].items() if name not in fields["attrs"]}
    for release, op in history.items():
        other = parts(op)
        for key in ("inputs", "outputs"):
            for name, slot in other[key].items():
                fields[key].setdefault(name, slot.rstrip("?") + "?")
        if release == "1.8":
            fields["extra"] |= {name: word for name, word in other["attrs"].items() if name not in fields["attrs"]}
            continue
        for key in ("attrs", "extra"):
            known = {*fields["attrs"], *fields["extra"]}
            fields[key] |= {name: word for name, word in other[key].items() if name not in known}
    return fields


def additions(history: dict[str, Any]) -> dict[str, list[str]]:
    """For each release after the op's first, the slots and attributes that no earlier one has."""
    seen: set[str] = set()
    added = {}
    for release, op in history.items():
        names = dict.fromkeys(name for words in parts(op).values() for name in words)
        added[release] = [name for name in names if name not in seen]
        seen.update(names)
    return {release: names for release, names in list(added.items())[1:] if names}


def entry(name: str, history: dict[str, Any]) -> list[str]:
    first = next(iter(history))
    fields = {
        "since": "" if first == "1.8" else first,
        "removed": "true" if first == "1.8" and "2.6" not in history else "",
        **{key: " ".join(words.values()) for key, words in merged(history).items()},
    }
    lines = [f"  {name}:", *(line for key, text in fields.items() if text for line in field(2, key, text))]
    added = [line for release, names in additions(history).items() for line in field(3, release, " ".join(names))]
    return [*lines, "    added:", *added] if added else lines


def render(facts: dict[str, Any]) -> str:
    """The facts are in the order of the releases."""
    lines = [HEADER, "definitions:"]
    for name in sorted({name for found in facts.values() for name in found["ops"]} - IN_OTHER_BUILDS):
        lines += entry(name, {release: found["ops"][name] for release, found in facts.items() if name in found["ops"]})
    return "\n".join(lines) + "\n"
