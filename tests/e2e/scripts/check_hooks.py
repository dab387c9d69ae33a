"""FOLDER: on Paddle 3, checks pirbridge.install() on save_layer.py's model."""

import json
import os
import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np
import paddle
import pirbridge
from paddle.inference import Config, create_predictor

FOLDER = Path(sys.argv[1])
PREFIX = str(FOLDER / "old" / "codec")
OLDER = str(FOLDER / "older")
RECORDED = json.loads((FOLDER / "recorded.json").read_text())
X = np.array(RECORDED["x"], "float32")


def assert_gives(result, method="forward"):
    np.testing.assert_allclose(np.array(result), RECORDED[method], rtol=1e-5)


def patchable():
    return [
        paddle.jit.load,
        paddle.static.load_inference_model,
        paddle.static.io.load_inference_model,
        vars(Config)["__init__"],
        vars(Config)["set_model"],
        vars(Config)["prog_file"],
        paddle.inference.create_predictor,
    ]


class Loading(unittest.TestCase):
    def setUp(self):
        pirbridge.install()
        self.addCleanup(pirbridge.uninstall)

    def test_jit_load(self):
        before = os.listdir(tempfile.gettempdir())
        codec = paddle.jit.load(PREFIX)
        assert_gives(codec(paddle.to_tensor(X)))
        assert_gives(codec.project(paddle.to_tensor(X)), "project")
        assert_gives(paddle.jit.load(OLDER)(paddle.to_tensor(X)))
        self.assertEqual(os.listdir(tempfile.gettempdir()), before)

    def test_load_inference_model(self):
        paddle.enable_static()
        self.addCleanup(paddle.disable_static)
        named = {"model_filename": "codec.pdmodel", "params_filename": "codec.pdiparams"}
        for path, keywords in ((PREFIX, {}), (OLDER, {}), (os.path.dirname(PREFIX), named)):
            with self.subTest(path), paddle.static.scope_guard(paddle.static.Scope()):
                executor = paddle.static.Executor(paddle.CPUPlace())
                program, inputs, outputs = paddle.static.load_inference_model(path, executor, **keywords)
                self.assertIsInstance(program, paddle.pir.Program)
                assert_gives(executor.run(program, {inputs[0]: X}, outputs)[0])

    def test_config(self):
        files = (f"{PREFIX}.pdmodel", f"{PREFIX}.pdiparams")
        later = Config()
        later.set_model(*files)
        for config in (Config(*files), Config(*os.path.split(PREFIX)), Config(OLDER), later, Config(Config(*files))):
            self.assertIn(".json", config.summary())
            assert_gives(create_predictor(config).run([paddle.to_tensor(X)])[0])

    def test_a_pir_model_is_left_to_paddle(self):
        with tempfile.TemporaryDirectory() as folder:
            program = pirbridge.convert(PREFIX, folder).programs[0]
            self.assertEqual(Config(folder, "codec").prog_file(), program)

    def test_a_refusal_is_raised(self):
        with self.assertRaisesRegex(pirbridge.TranslationError, "absent"):
            Config(f"{PREFIX}.pdmodel", str(FOLDER / "absent"))


class Patching(unittest.TestCase):
    def test_uninstall_restores_what_was_there(self):
        original = paddle.jit.load
        self.addCleanup(setattr, paddle.jit, "load", original)
        seen = []

        def of_another_name(path):
            seen.append(path)
            return original(path)

        paddle.jit.load = of_another_name
        before = patchable()
        with pirbridge.install():
            kept = paddle.jit.load
            assert_gives(paddle.jit.load(PREFIX)(paddle.to_tensor(X)))
        self.assertEqual(len(seen), 1)
        self.assertEqual(list(map(id, patchable())), list(map(id, before)))
        with self.assertRaises(ValueError):
            kept(PREFIX)

    def test_it_nests(self):
        before = patchable()
        with pirbridge.install():
            outer = patchable()
            pirbridge.install()
            assert_gives(paddle.jit.load(PREFIX)(paddle.to_tensor(X)))
            pirbridge.uninstall()
            self.assertEqual(patchable(), outer)
            pirbridge.install()
        self.assertEqual(patchable(), before)
        pirbridge.uninstall()
        self.assertEqual(patchable(), before)


unittest.main(argv=sys.argv[:1])
