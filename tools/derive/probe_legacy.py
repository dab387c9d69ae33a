"""Prints, as JSON, the definitions of the legacy forward ops in the Paddle that this interpreter has installed.

Runs on Python 3.7, which Paddle 1.8 needs.
"""

from __future__ import annotations

import importlib
import json
import sys
from typing import Any

import paddle
from probe_kernels import cpu_kernels

base = importlib.import_module("paddle.fluid" if paddle.__version__.startswith("1.") else "paddle.base")


def slots(declared: Any) -> list[str]:
    return [slot.name + ("[]" if slot.duplicable else "") + ("?" if slot.dispensable else "") for slot in declared]


def definition(proto: Any) -> dict[str, Any]:
    defaults = base.core.get_op_attrs_default_value(proto.type.encode())
    extra = base.core.get_op_extra_attrs(proto.type) if hasattr(base.core, "get_op_extra_attrs") else {}
    return {
        "inputs": slots(proto.inputs),
        "outputs": slots(proto.outputs),
        "attrs": [[attr.name, attr.type, defaults.get(attr.name)] for attr in proto.attrs if not attr.generated],
        "extra": sorted(extra.items()),
    }


def plain(scalar: Any) -> Any:
    return scalar.value()


if __name__ == "__main__":
    ops = {op.type: definition(op) for op in base.framework.get_all_op_protos()}
    kernels = {} if paddle.__version__.startswith("1.") else cpu_kernels(base.core)
    json.dump({"ops": ops, "kernels": kernels}, sys.stdout, default=plain)
