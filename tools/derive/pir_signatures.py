"""Turns what probe_pir.py found in each Paddle 3 release into yaml/derived/pir_signatures.yaml."""

import re
from pathlib import Path
from typing import Any

from yaml_lines import HEADER, field

RELEASES_FILE = Path(__file__).resolve().parents[2] / "yaml" / "releases.yaml"
RELEASES = re.findall(r"^  - \{name: ([\d.]+)", RELEASES_FILE.read_text(encoding="utf-8"), re.MULTILINE)
VALUE_KINDS = {
    "DenseTensorType": "",
    "VectorType<DenseTensorType>": ":list",
    "IntArrayAttribute": ":intarray",
    "ScalarAttribute": ":scalar",
    "SelectedRowsType": ":rows",
    "DenseTensorArrayType": ":array",
    "VectorType<DenseTensorArrayType>": ":list",
}
ATTRIBUTE_KINDS = {
    "BoolAttribute": "bool",
    "Int32Attribute": "i32",
    "Int64Attribute": "i64",
    "FloatAttribute": "f32",
    "DoubleAttribute": "f64",
    "StrAttribute": "str",
    "DataTypeAttribute": "dtype",
    "PlaceAttribute": "place",
    "ScalarAttribute": "scalar",
    "IntArrayAttribute": "intarray",
}
DTYPES = {
    "bool": "bool",
    "int8": "i8",
    "uint8": "u8",
    "int16": "i16",
    "int32": "i32",
    "int64": "i64",
    "float16": "f16",
    "bfloat16": "bf16",
    "float32": "f32",
    "float64": "f64",
    "complex64": "c64",
    "complex128": "c128",
}
COPIES_ITS_ARGUMENTS = re.compile(r"(Unchanged|UnchangedMulti|General\w+naryGrad)InferMeta")


def unqualified(name: str) -> str:
    return re.sub(r"\w*::", "", name)


def attribute_kind(name: str) -> str:
    element = re.fullmatch(r"ArrayAttribute<(\w+)>", name)
    return ATTRIBUTE_KINDS[element[1]] + "s" if element else ATTRIBUTE_KINDS[name]


def values(declared: list[list[str]]) -> str:
    return " ".join(name + VALUE_KINDS[unqualified(kind)] + "?" * int(optional) for name, kind, optional in declared)


def copied_operands(op: Any) -> str:
    """`like(...)` for an op whose results take the types of its operands; every other function is ours to name."""
    arguments = [name for (name,) in op.get("infermeta_argument", [])]
    operands = {name for name, *_ in op.get("operand", [])}
    one_each = len(arguments) == len(op.get("result", [])) and set(arguments) <= operands
    return f"like({', '.join(arguments)})" if one_each and COPIES_ITS_ARGUMENTS.fullmatch(op["infermeta"][0][0]) else ""


def in_place(op: Any, twin: Any) -> str:
    """Paddle lists a few pairs that name nothing in the signature."""
    operands = {name for name, *_ in op.get("operand", [])}
    results = {name for name, *_ in op.get("result", [])}
    pairs = (twin or op).get("inplace", [])
    return " ".join(f"{result}={operand}" for result, operand in pairs if result in results and operand in operands)


def signature(op: Any, twin: Any, kernels: dict[str, list[str]]) -> dict[str, str]:
    dtypes = kernels.get(op["kernel"][0][0], [])
    return {
        "operands": values(op.get("operand", [])),
        "attrs": " ".join(f"{name}:{attribute_kind(unqualified(kind))}" for name, kind in op.get("attribute", [])),
        "results": values(op.get("result", [])),
        "inplace": in_place(op, twin),
        "twin": "true" if twin else "",
        "key": op.get("key", [[""]])[0][0],
        "cpu": " ".join(ours for theirs, ours in DTYPES.items() if theirs in dtypes),
        "infer": copied_operands(op),
    }


def twin_of(name: str, ops: Any) -> Any:
    """The op's in-place form, unless that takes other operands and so is an op of its own."""
    twin = ops.get(name + "_")
    return twin if twin and name in ops and twin.get("operand") == ops[name].get("operand") else None


def signatures(facts: Any) -> dict[str, dict[str, str]]:
    ops = {name.removeprefix("pd_op."): op for name, op in facts["ops"].items() if name.startswith("pd_op.")}
    found = {}
    for name, op in ops.items():
        if (name.endswith("_") and twin_of(name[:-1], ops)) or re.search(r"_(xpu|sp)(_|$)", name):
            continue
        try:
            found[name] = signature(op, twin_of(name, ops), facts["kernels"])
        except KeyError:  # A kind that no legacy program holds, such as a sparse tensor.
            continue
    return found


def lifetime(having: list[str]) -> list[str]:
    """The releases that have an op, as a range that is open where it can be."""
    first = RELEASES.index(having[0])
    if having != RELEASES[first : first + len(having)]:
        return field(2, "releases", " ".join(having))
    since = field(2, "since", having[0]) if first > 0 else []
    until = field(2, "until", having[-1]) if having[-1] != RELEASES[-1] else []
    return since + until


def entry(name: str, by_release: dict[str, dict[str, str]]) -> list[str]:
    """The newest signature, then what each older release has instead."""
    newest = list(by_release.values())[-1]
    lines = [f"  {name}:"]
    lines += lifetime(list(by_release))
    for key, text in newest.items():
        lines += field(2, key, text) if text else []
    older: dict[tuple[tuple[str, str], ...], list[str]] = {}
    for release, fields in by_release.items():
        changes = tuple((key, text) for key, text in fields.items() if text != newest[key])
        if changes:
            older.setdefault(changes, []).append(release)
    for changes, releases in older.items():
        lines.append(f"    in {' '.join(releases)}:")
        lines += [line for key, text in changes for line in field(3, key, text)]
    return lines


def render(facts: dict[str, Any]) -> str:
    found = {release: signatures(facts[release]) for release in RELEASES}
    lines = [HEADER, "signatures:"]
    for name in sorted({name for ops in found.values() for name in ops}):
        lines += entry(name, {release: ops[name] for release, ops in found.items() if name in ops})
    return "\n".join(lines) + "\n"
