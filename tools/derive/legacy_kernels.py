"""Turns the probes' findings into yaml/derived/legacy_kernels.yaml."""

from typing import Any

from pir_signatures import DTYPES, signatures
from yaml_lines import HEADER, field

# A model in these is for a GPU, whose kernels the table does not know.
HALF = {"f16", "bf16"}


def render(facts: dict[str, Any]) -> str:
    """`legacy.OP` gives the CPU kernels that Paddle 2.6 has for a PIR op, where it lacks some that 3.0 has."""
    lines = [HEADER, "signatures:"]
    for name, signature in sorted(signatures(facts["3.0"]).items()):
        kernels = facts["2.6"]["kernels"].get(name, [])
        present = [ours for theirs, ours in DTYPES.items() if theirs in kernels]
        if present and "_grad" not in name and set(signature["cpu"].split()) - set(present) - HALF:
            lines += [f"  legacy.{name}:", *field(2, "cpu", " ".join(present))]
    return "\n".join(lines) + "\n"
