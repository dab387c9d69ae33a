"""Prints, as JSON, the op signatures and CPU kernels of the Paddle 3 that this interpreter has installed."""

import ctypes
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import paddle
from paddle.base import core


def listing() -> str:
    home = Path(paddle.__file__).parent
    source = Path(__file__).with_name("signature_probe.cc")
    with tempfile.TemporaryDirectory() as scratch:
        library = f"{scratch}/probe.so"
        flags = ["-std=c++17", "-w", "-shared", "-fPIC", f"-I{home}/include", f"-L{home}/libs"]
        libraries = [f"{home}/base/libpaddle.so", "-lcommon", "-lphi_core"]
        subprocess.run(["g++", *flags, str(source), *libraries, "-o", library], check=True)
        list_signatures = ctypes.CDLL(library).listSignatures
        list_signatures.restype = ctypes.c_char_p
        return str(list_signatures().decode())


def signatures() -> dict[str, dict[str, list[list[str]]]]:
    ops: dict[str, dict[str, list[list[str]]]] = {}
    facts: dict[str, list[list[str]]] = {}
    for line in listing().splitlines():
        kind, *fields = line.split("\t")
        if kind == "op":
            facts = ops[fields[0]] = {}
        else:
            facts.setdefault(kind, []).append(fields)
    return ops


def cpu_kernels() -> dict[str, list[str]]:
    kernels = {}
    # `_get_all_register_op_kernels` would not do: it files the kernels under their legacy names.
    for name, keys in core._get_registered_phi_kernels("all").items():
        plain = [re.fullmatch(r"\((?:CPU|Undefined), (?!ONEDNN).*, (\w+)\)", key) for key in keys]
        kernels[name] = sorted({key[1] for key in plain if key})
    return kernels


if __name__ == "__main__":
    json.dump({"ops": signatures(), "kernels": cpu_kernels()}, sys.stdout)
