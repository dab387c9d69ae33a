"""The installed library, used from outside the tree: alone, and in one process with Paddle's executor."""

import subprocess

import pytest
from jobs import BUILD, HERE, ROOT, run_script

MODEL = ROOT / "examples" / "model"


def output_of(*command):
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def build_example(name, folder, *definitions):
    output_of("cmake", "-G", "Ninja", "-S", ROOT / "examples" / name, "-B", folder, *definitions)
    output_of("cmake", "--build", folder)


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """Moved after installing, so that no path in it can be absolute."""
    folder = tmp_path_factory.mktemp("installed")
    output_of("cmake", "--install", BUILD, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved")


def test_it_exports_only_its_api():
    symbols = output_of("nm", "-DCj", "--defined-only", BUILD / "libpirbridge.so").splitlines()
    assert "pirbridge_translate" in symbols
    headers = "".join(path.read_text() for path in (ROOT / "translator" / "include" / "pirbridge").iterdir())
    for symbol in symbols:
        assert symbol.startswith("pirbridge")
        assert symbol.split("(")[0].split("[")[0].split("::")[-1] + "(" in headers


def test_find_package_serves_cpp_and_c(prefix, tmp_path):
    build_example("consumer", tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}")
    assert "linear_0.w_0 float32" in output_of(tmp_path / "list_weights", MODEL)
    assert output_of(tmp_path / "check_model", MODEL) == "image f32[?,3,8,8]\n"
    output_of(tmp_path / "convert_model", MODEL, tmp_path / "by_c")
    output_of(prefix / "bin" / "pirbridge", "convert", MODEL, "-o", tmp_path / "by_command", "--target", "3.3")
    assert (tmp_path / "by_c.json").read_bytes() == (tmp_path / "by_command.json").read_bytes()


@pytest.mark.parametrize("compiler", [("cc", "caller.c"), ("c++", "caller.cc", "-std=c++20")], ids=["c", "c++"])
def test_a_caller_of_the_first_release_works_without_recompiling(compiler, tmp_path):
    command, source, *flags = compiler
    # The name is the one that such a program has recorded.
    library = BUILD / "libpirbridge.so.0.1"
    output_of(
        command, *flags, HERE / "released_callers" / source, library, f"-Wl,-rpath,{BUILD}", "-o", tmp_path / "old"
    )
    assert output_of(tmp_path / "old", MODEL, tmp_path / "new").splitlines() == [
        "3.2 relu_0.tmp_0 named",
        str(tmp_path / "new.pdiparams"),
        'error: the image size "wide" is not HEIGHTxWIDTH, such as 48x320',
    ]


def test_paddles_executor_gives_the_old_numbers(prefix, python_of, tmp_path):
    build_example("executor", tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}", f"-DPython_EXECUTABLE={python_of('3.3')}")
    run_script("2.6", HERE / "scripts" / "run_example.py", tmp_path / "expected")
    expected = [float(word) for word in (tmp_path / "expected").read_text().split()]
    name, *numbers = output_of(tmp_path / "run_legacy", MODEL, "2x3x8x8").split()
    assert name.startswith("save_infer_model/")
    assert [float(word) for word in numbers] == pytest.approx(expected, rel=1e-4)
