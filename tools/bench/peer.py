"""Paddle 3's own translator, for the benchmarks. Run it with the Python of Paddle 3.

usage: peer.py time PROGRAM                      milliseconds of a warm translation, from bytes to a JSON file
       peer.py convert PROGRAM PREFIX            the whole conversion, as a user's script would do it
"""

import json
import shutil
import sys
import tempfile
import timeit
from collections.abc import Callable
from pathlib import Path

import paddle
from paddle.base import core


def translate(program: bytes, output: str) -> None:
    translated = paddle.pir.translate_to_pir(core.ProgramDesc(program))
    core.serialize_pir_program(translated, output, pir_version=int(paddle.version.minor) + 1)


def time_translation(path: str) -> float:
    program = Path(path).read_bytes()
    with tempfile.TemporaryDirectory(dir="/dev/shm") as scratch:
        return 1000 * min(timeit.repeat(lambda: translate(program, f"{scratch}/model.json"), number=1, repeat=9))


def convert(path: str, prefix: str) -> None:
    translate(Path(path).read_bytes(), prefix + ".json")
    shutil.copyfile(Path(path).with_suffix(".pdiparams"), prefix + ".pdiparams")


if __name__ == "__main__":
    paddle.enable_static()
    modes: dict[str, Callable[..., object]] = {"time": time_translation, "convert": convert}
    print(json.dumps(modes[sys.argv[1]](*sys.argv[2:])))
