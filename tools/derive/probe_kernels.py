"""The part that the probes share."""

from __future__ import annotations

import re
from typing import Any


def cpu_kernels(core: Any) -> dict[str, list[str]]:
    kernels = {}
    # `_get_all_register_op_kernels` would not do: it files the kernels under their legacy names.
    for name, keys in core._get_registered_phi_kernels("all").items():
        plain = [re.fullmatch(r"\((?:CPU|Undefined), (?!ONEDNN).*, (\w+)\)", key) for key in keys]
        kernels[name] = sorted({key[1] for key in plain if key})
    return kernels
