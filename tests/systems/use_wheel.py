"""EXPECTED: uses the installed wheel as a user would, in a folder with a Chinese name and a space.

EXPECTED is what tests/e2e/scripts/run_example.py writes on Paddle 2.6. This runs on any system, beside Paddle 3.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

import numpy as np
import paddle
import pirbridge

EXAMPLE = Path(__file__).resolve().parents[2] / "examples" / "model"
COMMAND = shutil.which("pirbridge", path=sysconfig.get_path("scripts"))
IMAGE = np.sin(np.arange(2 * 3 * 8 * 8)).astype("float32").reshape(2, 3, 8, 8)
EXPECTED = np.array(Path(sys.argv[1]).read_text().split(), "float32")


def contents_of(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def by_layer(prefix):
    layer = paddle.jit.load(prefix)
    layer.eval()
    return layer(paddle.to_tensor(IMAGE)).numpy()


def by_executor(prefix):
    paddle.enable_static()
    executor = paddle.static.Executor(paddle.CPUPlace())
    program, inputs, outputs = paddle.static.load_inference_model(prefix, executor)
    (result,) = executor.run(program, feed={inputs[0]: IMAGE}, fetch_list=outputs)
    paddle.disable_static()
    return result


def by_predictor(prefix):
    predictor = paddle.inference.create_predictor(paddle.inference.Config(f"{prefix}.pdmodel", f"{prefix}.pdiparams"))
    predictor.get_input_handle(predictor.get_input_names()[0]).copy_from_cpu(IMAGE)
    predictor.run()
    return predictor.get_output_handle(predictor.get_output_names()[0]).copy_to_cpu()


def check_loaders(model):
    before = contents_of(model)
    with pirbridge.install():
        for load in (by_layer, by_executor, by_predictor):
            np.testing.assert_allclose(load(str(model / "classifier")).flatten(), EXPECTED, rtol=1e-4, atol=1e-6)
    assert contents_of(model) == before


def refuse_to_link(*_paths):
    raise PermissionError


def main(home):
    model = shutil.copytree(EXAMPLE, home / "我的 模型")
    subprocess.run([COMMAND, "convert", model, "-o", f"{home / '命令 一'}{os.sep}"], check=True)
    pirbridge.convert(model, f"{home / '模块 二'}{os.sep}")
    assert "classifier.json" in contents_of(home / "命令 一")
    assert contents_of(home / "命令 一") == contents_of(home / "模块 二")

    with open(home / "权重", "wb") as file:
        pirbridge.translate_model(model).write_weights(file)
    assert (home / "权重").read_bytes() == (model / "classifier.pdiparams").read_bytes()

    verified = subprocess.run(
        [COMMAND, "verify", model, "--new-python", sys.executable], capture_output=True, check=False
    )
    assert (verified.returncode, verified.stderr) == (0, b""), verified

    check_loaders(model)
    # As for a user whose own name is Chinese, on a drive without links.
    tempfile.tempdir = tempfile.mkdtemp(prefix="用户 ", dir=home)
    os.link = os.symlink = refuse_to_link
    check_loaders(model)
    print("the wheel works")


with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
    main(Path(folder))
