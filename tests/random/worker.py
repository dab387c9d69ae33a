"""Answers requests in a Paddle's own interpreter, one line of JSON each, with what went wrong.

Paddle is imported once. A fork serves requests until one goes wrong, because its first run of a program is slow.
"""

import ctypes
import inspect
import json
import os
import signal
import sys
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "e2e" / "programs"))
import drawing
import paddle
import recording
import vocabulary
from main import problems_of, run_forked
from paddle import static
from tensors import differences, load_runs

SECONDS_PER_REQUEST = 20
# For float64 too, since such values may have passed through float32.
TOLERANCE = 1e-4
# The option of glibc's mallopt that fills new memory with a byte.
M_PERTURB = -6


def draw(seed, path):
    Path(path).write_text(drawing.draw(seed))


def record(source, folder, shake=None):
    if shake:
        ctypes.CDLL(None).mallopt(M_PERTURB, 37 * shake)
    # Each op records its Python stack, which is slow.
    sys.tracebacklimit = 1
    build = partial(vocabulary.build, source, shake=shake)
    recording.record(build, Path(folder), "minimize(" in source, vocabulary.FEEDS)
    case = Path(folder, "case.json")
    case.write_text(json.dumps(json.loads(case.read_text()) | {"tolerance": TOLERANCE}))


def compare(*folders):
    return differences(*(load_runs(Path(folder, "expected.npz")) for folder in folders), TOLERANCE)


TASKS = {"draw": draw, "record": record, "compare": compare, "run": problems_of, "restart": lambda: ["restarted"]}


def serve(answers):
    while True:
        signal.alarm(0)
        if not (line := sys.stdin.readline()):
            return []
        signal.alarm(SECONDS_PER_REQUEST)
        task, *arguments = json.loads(line)
        programs = static.program_guard(static.Program(), static.Program())
        with programs, static.scope_guard(static.Scope()), paddle.utils.unique_name.guard():
            if problems := TASKS[task](*arguments):
                return problems
        print("[]", file=answers, flush=True)


if __name__ == "__main__":
    paddle.enable_static()
    if paddle.__version__.startswith("2"):
        # This pass only saves memory, and takes a quarter of the time.
        paddle.base.executor._apply_inplace_addto_pass = lambda *arguments: None
    # Paddle calls this too, and each fork would fill its caches anew.
    inspect.stack()
    # A fork's standard output goes to the log.
    with open(os.dup(1), "w") as answers:
        while problems := run_forked(partial(serve, answers), Path(sys.argv[1], f"{os.getpid()}.log")):
            print(json.dumps(problems), file=answers, flush=True)
