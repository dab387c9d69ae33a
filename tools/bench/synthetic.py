"""Writes legacy programs of any size, to see how time and memory grow."""

import struct
from collections.abc import Callable

DENSE, FLOAT32, BOOL, STEP_SCOPES = 7, 5, 0, 11


def varint(number: int) -> bytes:
    number &= (1 << 64) - 1
    groups = [(number >> shift) & 0x7F for shift in range(0, max(number.bit_length(), 1), 7)]
    return bytes([group | 0x80 for group in groups[:-1]] + groups[-1:])


def field(number: int, value: int | str | bytes) -> bytes:
    if isinstance(value, int):
        return varint(number << 3) + varint(value)
    data = value.encode() if isinstance(value, str) else value
    return varint(number << 3 | 2) + varint(len(data)) + data


def var(name: str, dtype: int = FLOAT32, persistable: bool = False) -> bytes:
    tensor = field(1, dtype) + field(2, 1)
    return field(3, field(1, name) + field(2, field(1, DENSE) + field(3, field(1, tensor))) + field(3, persistable))


def attr(name: str, kind: int, payload: bytes) -> bytes:
    return field(4, field(1, name) + field(2, kind) + payload)


def op(kind: str, inputs: dict[str, list[str]], outputs: dict[str, list[str]], attrs: bytes = b"") -> bytes:
    slots = [
        field(number, field(1, slot) + b"".join(field(2, name) for name in names))
        for number, side in ((1, inputs), (2, outputs))
        for slot, names in side.items()
    ]
    return field(4, b"".join(slots) + field(3, kind) + attrs)


def program(body: list[bytes], output: str, inner_blocks: list[bytes]) -> bytes:
    fetch = op("fetch", {"X": [output]}, {"Out": ["fetch"]}, attr("col", 0, field(3, 0)))
    outer = field(1, 0) + field(2, -1) + var("v0") + b"".join(body) + fetch
    inner = [field(1, field(1, i + 1) + field(2, 0) + ops) for i, ops in enumerate(inner_blocks)]
    return field(1, outer) + b"".join(inner) + field(4, field(1, 2_006_002))


def many_ops(count: int) -> bytes:
    return program(
        [var(f"v{i + 1}") + op("tanh", {"X": [f"v{i}"]}, {"Out": [f"v{i + 1}"]}) for i in range(count)], f"v{count}", []
    )


def many_variables(count: int) -> bytes:
    names = [f"w{i}" for i in range(count)]
    sums = [op("sum", {"X": ["v0", *names[i : i + 100]]}, {"Out": ["v0"]}) for i in range(0, count, 100)]
    return program([*(var(name, persistable=True) for name in names), *sums], "v0", [])


def many_branches(op_count: int) -> bytes:
    """Each branch has two ops."""
    count = op_count // 2
    body = [var("more", BOOL)]
    halve = attr("scale", 1, varint(4 << 3 | 5) + struct.pack("<f", 0.5))
    for i in range(count):
        attrs = attr("sub_block", 8, field(12, i + 1)) + attr("is_scalar_condition", 6, field(10, 1))
        body.append(field(3, field(1, f"scope{i}") + field(2, field(1, STEP_SCOPES))))
        body.append(
            op("conditional_block", {"Cond": ["more"], "Input": ["v0"]}, {"Out": ["v0"], "Scope": [f"scope{i}"]}, attrs)
        )
    return program(body, "v0", [op("scale", {"X": ["v0"]}, {"Out": ["v0"]}, halve)] * count)


SHAPES: dict[str, Callable[[int], bytes]] = {"ops": many_ops, "variables": many_variables, "branches": many_branches}
