"""Prints, as JSON, the op signatures and CPU kernels of the Paddle 3 that this interpreter has installed."""

import ctypes
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import paddle
from paddle.base import core
from probe_kernels import cpu_kernels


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


if __name__ == "__main__":
    json.dump({"ops": signatures(), "kernels": cpu_kernels(core)}, sys.stdout)
