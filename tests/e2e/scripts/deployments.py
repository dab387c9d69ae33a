"""FOLDER REPORT: opens the models of save_deployed_models.py as scripts for Paddle 2 do.

Each scenario runs in a fork, under pirbridge.install(). The report says what went wrong in each.
"""

import json
import multiprocessing
import shutil
import sys
import tempfile
import traceback
import warnings
from pathlib import Path
from unittest import TestCase, mock

import numpy as np
import paddle
import pirbridge
from paddle import inference

# As in PaddleDetection, these are imported before install().
from paddle.inference import Config, PredictorPool, create_predictor

FOLDER = Path(sys.argv[1])
SCENARIOS = {}
EXPECT = TestCase()


def scenario(**variants):
    """Adds the function once for each variant, which is its argument, or else once."""

    def add(function):
        for name, argument in variants.items():
            SCENARIOS[f"{function.__name__}, {name}"] = lambda argument=argument: function(argument)
        if not variants:
            SCENARIOS[function.__name__] = function
        return function

    return add


def files(model):
    return str(FOLDER / model / "inference.pdmodel"), str(FOLDER / model / "inference.pdiparams")


def samples(model):
    for path in sorted((FOLDER / model).glob("inputs*.npz")):
        yield dict(np.load(path)), dict(np.load(path.with_name(path.name.replace("in", "out"))))


def assert_close(results, expected):
    for result, want in zip(results, expected.values(), strict=True):
        if want.size or result.size:
            assert result.dtype == want.dtype
            np.testing.assert_allclose(result, want, rtol=1e-4, atol=1e-5)


def assert_right(predictor, model, after_run=lambda: None):
    for inputs, expected in samples(model):
        assert predictor.get_input_names() == list(inputs)
        assert predictor.get_output_names() == list(expected)
        for name, array in inputs.items():
            predictor.get_input_handle(name).reshape(array.shape)
            predictor.get_input_handle(name).copy_from_cpu(array)
        predictor.run()
        assert_close([predictor.get_output_handle(name).copy_to_cpu() for name in expected], expected)
        after_run()


def is_translated(config):
    return ".json" in config.summary()


@scenario(plain=False, onednn=True)
def paddleocr_2(use_onednn):
    config = inference.Config(*files("recognizer"))
    config.disable_gpu()
    if use_onednn:
        config.set_mkldnn_cache_capacity(10)
        config.enable_mkldnn()
        config.set_cpu_math_library_num_threads(2)
    config.enable_memory_optim()
    config.disable_glog_info()
    config.delete_pass("conv_transpose_eltwiseadd_bn_fuse_pass")
    config.delete_pass("matmul_transpose_reshape_fuse_pass")
    config.switch_use_feed_fetch_ops(False)
    config.switch_ir_optim(True)
    predictor = inference.create_predictor(config)
    # The handles are taken once, before the first run.
    (source,) = map(predictor.get_input_handle, predictor.get_input_names())
    sinks = list(map(predictor.get_output_handle, predictor.get_output_names()))
    for inputs, expected in samples("recognizer"):
        source.copy_from_cpu(inputs["x"])
        predictor.run()
        assert_close([sink.copy_to_cpu() for sink in sinks], expected)
        predictor.try_shrink_memory()
    assert is_translated(config)


@scenario(files=(files("detector"), False), onednn=(files("detector"), True), prefix=((), False))
def paddledetection(variant):
    paths, use_onednn = variant
    paddle.enable_static()
    config = Config(*paths or (str(FOLDER / "detector"), "inference"))
    config.disable_gpu()
    config.set_cpu_math_library_num_threads(1)
    if use_onednn:
        config.set_mkldnn_cache_capacity(10)
        config.enable_mkldnn()
    config.disable_glog_info()
    config.enable_memory_optim()
    config.switch_use_feed_fetch_ops(False)
    config.delete_pass("shuffle_channel_detect_pass")
    assert_right(create_predictor(config), "detector")
    assert is_translated(config)


def later(*paths):
    config = Config()
    config.enable_memory_optim()
    config.set_model(*paths)
    return config


def over_another(*paths):
    config = Config(*files("recognizer"))
    config.set_model(*paths)
    return config


def from_its_getters(*paths):
    config = Config(*paths)
    assert (config.prog_file(), config.params_file(), config.model_dir()) == (*paths, "")
    return Config(config.prog_file(), config.params_file())


@scenario(
    folder=lambda: Config(str(FOLDER / "detector")),
    set_model=lambda: later(*files("detector")),
    set_folder=lambda: later(str(FOLDER / "detector")),
    set_prefix=lambda: later(str(FOLDER / "detector"), "inference"),
    over_another=lambda: over_another(*files("detector")),
    copy=lambda: Config(Config(*files("detector"))),
    getters=lambda: from_its_getters(*files("detector")),
)
def opening(make_config):
    config = make_config()
    config.enable_memory_optim()
    assert_right(create_predictor(config), "detector")
    assert is_translated(config)


@scenario(
    unoptimised=[("switch_ir_optim", False)],
    no_onednn=[("disable_mkldnn",)],
    off_and_on=[("disable_mkldnn",), ("switch_ir_optim", False), ("enable_mkldnn",), ("switch_ir_optim", True)],
    old_executor=[("enable_memory_optim",), ("enable_new_executor", False)],
    new_ir=[("enable_new_ir",), ("enable_new_executor",), ("enable_memory_optim",)],
    no_folding=[("delete_pass", "constant_folding_pass"), ("delete_pass", "fc_fuse_pass")],
    named_inputs=[("switch_specify_input_names", True), ("switch_use_feed_fetch_ops", True)],
    no_fc=[("disable_mkldnn_fc_passes",), ("set_mkldnn_op", {"conv2d"})],
)
def switches(calls):
    for model in "recognizer", "detector":
        config = Config(*files(model))
        for name, *arguments in calls:
            getattr(config, name)(*arguments)
        assert_right(create_predictor(config), model)
        assert is_translated(config)


@scenario()
def clones():
    folder = shutil.copytree(FOLDER / "recognizer", tempfile.mkdtemp(), dirs_exist_ok=True)
    config = Config(folder, "inference")
    config.enable_memory_optim()
    first = create_predictor(Config(config))
    pool = PredictorPool(config, 2)
    del config
    shutil.rmtree(folder)
    second = first.clone()
    for predictor in first, second, second.clone(), pool.retrieve(0), pool.retrieve(1), first:
        assert_right(predictor, "recognizer")


@scenario()
def clearing_between_runs():
    predictor = create_predictor(Config(*files("recognizer")))
    assert_right(predictor, "recognizer", predictor.clear_intermediate_tensor)


@scenario()
def tensors_in_a_list():
    config = Config(*files("detector"))
    config.disable_mkldnn()
    predictor = create_predictor(config)
    inputs, expected = next(samples("detector"))
    assert_close([each.numpy() for each in predictor.run(list(map(paddle.to_tensor, inputs.values())))], expected)


@scenario()
def running_twice_on_one_input():
    predictor = create_predictor(Config(str(FOLDER / "weightless")))
    assert_right(predictor, "weightless")
    predictor.run()
    _, expected = next(samples("weightless"))
    assert_close([predictor.get_output_handle(name).copy_to_cpu() for name in expected], expected)


def one_by_one(config, program, weights):
    config.set_prog_file(program)
    config.set_params_file(weights)


def from_memory(config, program, weights):
    program, weights = Path(program).read_bytes(), Path(weights).read_bytes()
    config.set_model_buffer(program, len(program), weights, len(weights))


@scenario(one_by_one=one_by_one, from_memory=from_memory)
def replacing_the_model(setter):
    config = Config(*files("detector"))
    setter(config, *files("recognizer"))
    config.enable_memory_optim()
    config.disable_mkldnn()
    assert_right(create_predictor(config), "recognizer")


@scenario()
def saving_the_optimised_model():
    config = Config(*files("recognizer"))
    config.switch_ir_optim(False)
    cache = tempfile.mkdtemp()
    config.set_optim_cache_dir(cache)
    config.enable_save_optim_model(True)
    config.switch_ir_optim(True)
    assert config.mkldnn_enabled()
    assert_right(create_predictor(config), "recognizer")
    assert Path(cache, "_optimized.pdmodel").exists()


@scenario()
def a_refused_model_is_left_to_paddle():
    with EXPECT.assertWarnsRegex(pirbridge.TranslationWarning, "left to Paddle.*vendor_hint"):
        config = Config(str(FOLDER / "refused"), "inference")
    config.enable_memory_optim()
    assert_right(create_predictor(config), "refused")
    with pirbridge.install(strict=True), EXPECT.assertRaisesRegex(pirbridge.TranslationError, "vendor_hint"):
        Config(*files("refused"))


@scenario(onednn=True, unoptimised=False)
def an_output_that_is_an_input(optimises):
    config = Config(*files("echo"))
    config.switch_ir_optim(optimises)
    assert_right(create_predictor(config), "echo")
    assert is_translated(config)


@scenario()
def a_translation_that_does_not_load():
    tempfile.tempdir = tempfile.mkdtemp()
    config = Config(*files("recognizer"))
    shutil.rmtree(tempfile.tempdir)
    with EXPECT.assertWarnsRegex(pirbridge.TranslationWarning, "the predictor rejects its translation"):
        predictor = inference.create_predictor(config)
    assert_right(predictor, "recognizer")


@scenario()
def a_config_outlives_the_hook():
    config = Config(*files("recognizer"))
    pirbridge.uninstall()
    config.enable_memory_optim()
    assert_right(create_predictor(config), "recognizer")
    assert is_translated(config)


@scenario()
def memory_optim_with_a_json():
    folder = tempfile.mkdtemp()
    pirbridge.convert(files("recognizer")[0], folder)
    config = Config(folder, "inference")
    config.enable_memory_optim()
    assert_right(create_predictor(config), "recognizer")


def install_with_warning(switch):
    """A rule file warns of a fault that is not there, so that this depends on none of Paddle's."""
    cure = {"ops": "softmax", "warn": f"with oneDNN on, the predictor fails; call {switch}"}
    rules = Path(tempfile.mkdtemp(), "rules.yaml")
    rules.write_text(json.dumps({"version": 1, "destinations": {"onednn": {"cures": [cure]}}}))
    pirbridge.install(rules=[rules])


@scenario()
def a_warning_switches_onednn_off():
    install_with_warning("config.disable_mkldnn()")
    config = Config(*files("recognizer"))
    config.enable_mkldnn()
    assert not config.mkldnn_enabled()
    assert_right(create_predictor(Config(config)), "recognizer")
    config.set_model(str(FOLDER / "weightless"))
    assert config.mkldnn_enabled()


@scenario()
def a_warning_deletes_a_pass():
    pirbridge.uninstall()
    install_with_warning('config.delete_pass("some_fuse_pass")')
    with mock.patch.object(Config, "delete_pass") as delete_pass:
        Config(*files("recognizer"))
    delete_pass.assert_called_once_with("some_fuse_pass")


@scenario(legacy=True, pir=False)
def only_a_translation_keeps_constant_folding(is_legacy):
    paths = files("recognizer")
    if not is_legacy:
        conversion = pirbridge.convert(paths[0], tempfile.mkdtemp())
        paths = conversion.programs + conversion.weights
    pirbridge.uninstall()
    with mock.patch.object(Config, "delete_pass") as delete_pass, pirbridge.install():
        config = Config()
        config.delete_pass("constant_folding_pass")
        config.set_model(*paths)
    assert delete_pass.called != is_legacy


@scenario()
def without_onednn_its_cures_are_left_out():
    def program_of(config):
        # Without the hook, the getter shows the real path.
        pirbridge.uninstall()
        path = config.prog_file()
        pirbridge.install()
        return Path(path).read_bytes()

    def translation(destination):
        release = paddle.__version__.rpartition(".")[0]
        return pirbridge.translate_model(files("detector")[0], target=release, destination=destination).program

    config = Config(*files("detector"))
    assert program_of(config) == translation("onednn") != translation("no-onednn")
    config.disable_mkldnn()
    assert program_of(config) == translation("no-onednn")


def run(function, answers):
    warnings.simplefilter("error", pirbridge.TranslationWarning)
    try:
        pirbridge.install()
        function()
        answers.put("")
    except Exception:  # noqa: BLE001
        answers.put(traceback.format_exc()[-3000:])


def problem_in(function):
    forks = multiprocessing.get_context("fork")
    answers = forks.SimpleQueue()
    process = forks.Process(target=run, args=(function, answers))
    process.start()
    process.join()
    return f"the process ended with {process.exitcode}" if answers.empty() else answers.get()


Path(sys.argv[2]).write_text(json.dumps({name: problem_in(function) for name, function in SCENARIOS.items()}))
