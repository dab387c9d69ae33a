"""Exports the programs of this folder with the Paddle 3 that runs it, each as a case for tests/e2e/worker.

usage: export.py FOLDER REGEX [--each]      --each makes a program of every line, not of every section
"""

import inspect
import json
import re
import sys
from pathlib import Path

import flow
import generated
import numpy as np
import paddle

HERE = Path(__file__).resolve().parent
RELEASE = paddle.__version__[:3]
SEEDS = range(12)
RANDOM = np.random.RandomState(1)


def uniform(*shape):
    return np.asarray(RANDOM.uniform(-1, 1, shape), "float32")


INPUTS = {
    "x": uniform(2, 4, 6, 8),
    "vol": uniform(2, 2, 4, 6, 6),
    "seq": uniform(2, 5, 8),
    "m": uniform(4, 6),
    "n": uniform(4, 6),
    "sq": uniform(4, 4),
    "v": uniform(6),
    "s": np.array(0.4, "float32"),
    "d": RANDOM.uniform(-1, 1, (4, 6)),
    "b": uniform(4, 6) > 0,
    "i": RANDOM.randint(-5, 6, (4, 6), "int64"),
    "i32": RANDOM.randint(-5, 6, (4, 6), "int32"),
    "j": RANDOM.randint(1, 5, (4, 6), "int64"),
    "k": np.array(2, "int64"),
    "idx": np.array([2, 0, 1], "int64"),
    "boxes": np.array([[0, 0, 4, 3], [1, 0, 4, 4], [3, 2, 7, 5], [2, 1, 3, 5]], "float32"),
    "count": np.array([3, 1], "int32"),
}
BATCHED = {"x", "vol", "seq", "m", "n", "d", "b", "i", "i32", "j"}


def spec(name):
    shape = INPUTS[name].shape
    return paddle.static.InputSpec([-1, *shape[1:]] if name in BATCHED else shape, INPUTS[name].dtype.name, name)


def put(tensor, index, value):
    return paddle.static.setitem(paddle.assign(tensor), index, value)


def frozen(layer):
    layer.eval()
    return layer


def anchors(image):
    return paddle.abs(image[0].transpose([1, 2, 0]))[:, :, None].cumsum(-1) * 5


WORDS = {"P": paddle, "nn": paddle.nn, "F": paddle.nn.functional, "V": paddle.vision.ops, "np": np}
WORDS.update(put=put, frozen=frozen, anchors=anchors, flat=paddle.utils.flatten)


def export_lines(lines, prefix):
    """Gives the names of the inputs, and the line that each output comes from."""
    paddle.enable_static()
    paddle.seed(1)
    main, startup = paddle.static.Program(), paddle.static.Program()
    with paddle.static.program_guard(main, startup):
        inputs = {name: paddle.static.data(name, spec(name).shape, spec(name).dtype) for name in INPUTS}
        outputs = [(line, paddle.assign(out)) for line in lines for out in eval(f"[{line}\n]", {**WORDS, **inputs})]
    inputs = {name: value for name, value in inputs.items() if not value.use_empty()}
    executor = paddle.static.Executor(paddle.CPUPlace())
    executor.run(startup)
    paddle.static.save_inference_model(prefix, [*inputs.values()], [out for _, out in outputs], executor, program=main)
    return list(inputs), [line for line, _ in outputs]


def export_function(function, prefix):
    names = list(inspect.signature(function).parameters)
    paddle.disable_static()
    paddle.jit.save(paddle.jit.to_static(function, [spec(name) for name in names], full_graph=True), prefix)
    return names, []


def noted(text, word):
    """The releases in a note such as `# from 3.3, refused by 2.6 3.0`."""
    found = re.search(rf"{word}((?: \d\.\d)+)", text)
    return found[1].split() if found else []


def programs(each):
    for path in sorted(HERE.glob("*.txt")):
        for section in path.read_text().split("== ", 1)[1].split("\n== "):
            title, *lines = filter(None, section.splitlines())
            lines = [line for line in lines if noted(line, "from") <= [RELEASE]]
            alone = [line for line in lines if each or noted(line, "refused by")]
            for line in alone:
                yield f"{title}: {line}", export_lines, [line]
            if together := [line for line in lines if line not in alone]:
                yield title, export_lines, together
    for name, function in inspect.getmembers(flow, inspect.isfunction):
        yield f"flow: {name} {function.__doc__ or ''}", export_function, function
    for seed in SEEDS:
        yield f"generated: seed {seed}", export_lines, generated.lines(seed)


def describe(name, folder):
    array = INPUTS[name]
    array.tofile(folder / f"{name}.bin")
    return {"name": name, "dtype": array.dtype.name, "shape": array.shape, "lod": [], "file": f"{name}.bin"}


if __name__ == "__main__":
    for number, (title, export, source) in enumerate(programs("--each" in sys.argv)):
        if re.search(sys.argv[2], title):
            folder = Path(sys.argv[1], f"{RELEASE}-{number:03}")
            names, origins = export(source, str(folder / "model"))
            inputs = [describe(name, folder) for name in names]
            case = {"title": title, "origins": origins, "inputs": inputs, "runs": 2, "state": []}
            case["refused_by"] = noted(title, "refused by")
            (folder / "case.json").write_text(json.dumps(case))
