"""Runs the built command, and models on real Paddle."""

import json
import os
import re
import subprocess
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from interpreters import RUNTIMES, Unavailable, paddle_python, runtime_python

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BUILD = Path(os.environ.get("PIRBRIDGE_BUILD", ROOT / "build")).resolve()

# One thread, because the worker forks. No collection of variables, which a program written as text gives no hints for.
PADDLE_SETTINGS = {"OMP_NUM_THREADS": "1", "GLOG_minloglevel": "2", "FLAGS_eager_delete_tensor_gb": "-1"}
# With these, a script imports the Python package of this checkout.
PACKAGE_SETTINGS = {"PYTHONPATH": str(ROOT / "python"), "PIRBRIDGE_LIBRARY": str(BUILD / "libpirbridge.so")}


@dataclass(frozen=True)
class Job:
    """Runs the model FOLDER/MODEL on the inputs that FOLDER/case.json lists."""

    release: str
    folder: str
    model: str
    loader: str
    # It records the expected results. Any other job compares its own with those.
    records: bool = False
    # Calls that are made on the predictor's config, such as `disable_mkldnn()`.
    switches: tuple[str, ...] = ()

    def in_predictor(self, messages: str, loader: str = "onednn") -> "Job":
        """The same job in the predictor, with the switches that the conversion's messages name."""
        switches = sorted(set(re.findall(r"config\.(\w+\([^()]*\))", messages)))
        return replace(self, loader=loader, switches=tuple(switches))


def is_training_program(path: Path) -> bool:
    """Whether a PIR file has a gradient op. Such a program is not fitted to the predictor."""
    return re.search(r'"#":"1\.\w+_grad_?"', path.read_text()) is not None


def run_pirbridge(folder: Path, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run([BUILD / "pirbridge", *arguments], cwd=folder, check=False, capture_output=True, text=True)


def convert(folder: Path, *arguments: str) -> subprocess.CompletedProcess[str]:
    return run_pirbridge(folder, "convert", *arguments)


def script_command(release: str, script: Path, *arguments: str | Path) -> list[str | Path]:
    return [paddle_python(release), "-W", "ignore", script, *arguments]


def script_environment(release: str, flags: dict[str, str] | None = None) -> dict[str, str]:
    settings = {**PADDLE_SETTINGS, **(flags or {})}
    if release.startswith("3"):
        # Paddle 3 runs as users have it, since its reuse of memory is what a translation can get wrong.
        del settings["FLAGS_eager_delete_tensor_gb"]
    return {**os.environ, **settings}


def run_script(release: str, script: Path, *arguments: str | Path, flags: dict[str, str] | None = None) -> None:
    command = script_command(release, script, *arguments)
    done = subprocess.run(command, env=script_environment(release, flags), check=False, capture_output=True, text=True)
    if done.returncode != 0:
        raise RuntimeError(f"{script.name} failed on Paddle {release}:\n{done.stderr}")


def run_jobs(jobs: Sequence[Job], flags: dict[str, str] | None = None) -> dict[Job, list[str]]:
    """What went wrong in each job. The releases run side by side."""

    def run_release(release: str) -> dict[Job, list[str]]:
        batch = [job for job in jobs if job.release == release]
        with tempfile.TemporaryDirectory() as folder:
            listing, answers = Path(folder, "jobs.json"), Path(folder, "answers.json")
            listing.write_text(json.dumps([asdict(job) for job in batch]))
            run_script(release, HERE / "worker" / "main.py", listing, answers, flags=flags)
            return dict(zip(batch, json.loads(answers.read_text()), strict=True))

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        batches = pool.map(run_release, sorted({job.release for job in jobs}))
        return {job: problems for batch in batches for job, problems in batch.items()}


def warns_of(runtime: str, messages: str) -> bool:
    """Whether a conversion's messages say that the result may be wrong in the runtime."""
    # A lower precision still has to meet the tolerance.
    return re.search(f"warning: .*{runtime}(?! computes float64 in float32)", messages, re.IGNORECASE) is not None


def run_in_runtime(runtime: str, jobs: Sequence[tuple[Path, Path]]) -> list[list[str]]:
    """What went wrong in each job, which is the folder of a recorded case and the prefix of its conversion."""
    python = runtime_python(runtime)
    settings = {**os.environ, "OMP_NUM_THREADS": "1", "PYTHONPATH": str(ROOT / "tools" / "verify")}
    with tempfile.TemporaryDirectory() as folder:
        listing, answers = Path(folder, "jobs.json"), Path(folder, "answers.json")
        listing.write_text(json.dumps(jobs, default=str))
        command = [python, "-W", "ignore", HERE / "worker" / "in_runtime.py", runtime, listing, answers]
        done = subprocess.run(command, env=settings, cwd=folder, check=False, capture_output=True, text=True)
        if done.returncode != 0:
            raise RuntimeError(f"{python} cannot run {runtime}:\n{done.stderr}")
        answer = json.loads(answers.read_text())
    if answer["versions"] != RUNTIMES[runtime].versions:
        raise Unavailable(f"{python} has {answer['versions']}, and the table is for {RUNTIMES[runtime].versions}")
    return list(answer["problems"])
