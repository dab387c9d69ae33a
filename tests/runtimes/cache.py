"""Keeps the exports of samples, and what the runtimes made of their conversions, under the hash of their content."""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from interpreters import CACHE, RUNTIMES
from jobs import ROOT, run_in_runtime, run_script
from samples import EXPORTS, HERE, Sample

WORKER = ROOT / "tests" / "e2e" / "worker"
FOLDER = CACHE / "proofs"
# Give this any other value when existing samples would be exported differently: with another Paddle, or other data.
# It is no hash of the scripts, since a new word in the vocabulary would then discard every export and verdict.
EXPORTER_STAMP = "0b46b613ff41fbc244a81147"
# The work is saved in parts of this size, so that an interrupted run loses little.
JOBS_PER_PROCESS = 400


def digest(*parts: str | Path) -> str:
    contents = [part.read_bytes() if isinstance(part, Path) else part.encode() for part in parts]
    return hashlib.sha256(b"".join(b"%d:%b" % (len(each), each) for each in contents)).hexdigest()[:24]


def parts_of(items: list) -> list[list]:
    return [items[start : start + JOBS_PER_PROCESS] for start in range(0, len(items), JOBS_PER_PROCESS)]


def is_lasting(problems: list[str]) -> bool:
    """A busy machine may be why a job ran out of time."""
    return not problems or "out of time" not in problems[0]


def export_missing(jobs: dict[Path, dict]) -> None:
    # With the in-place pass, Paddle 3 gets some of its own exports with several loops wrong.
    flags = {"PYTHONPATH": f"{EXPORTS}:{WORKER}", "FLAGS_pir_apply_inplace_pass": "0"}
    for part in parts_of([folder for folder in jobs if not folder.exists()]):
        with tempfile.TemporaryDirectory(dir=FOLDER) as scratch:
            drafts = {folder: Path(scratch, folder.name) for folder in part if not folder.exists()}
            listing, answers = Path(scratch, "jobs.json"), Path(scratch, "answers.json")
            for draft in drafts.values():
                draft.mkdir()
            listing.write_text(json.dumps([{**jobs[folder], "folder": str(draft)} for folder, draft in drafts.items()]))
            run_script("3.3", HERE / "export_samples.py", listing, answers, flags=flags)
            for (folder, draft), problems in zip(drafts.items(), json.loads(answers.read_text()), strict=True):
                (draft / "problems.json").write_text(json.dumps(problems))
                # Another run may have been quicker.
                if not folder.exists():
                    draft.rename(folder)


def problems_of_export(folder: Path) -> list[str]:
    return json.loads((folder / "problems.json").read_text())


def exported(samples: Sequence[Sample], fresh: bool) -> list[tuple[Path, list[str]]]:
    """The folder of each sample, and what went wrong in Paddle."""
    (FOLDER / "samples").mkdir(parents=True, exist_ok=True)
    jobs = [
        {"expressions": each.expressions, "functions": each.functions, "is_export": each.path.parent == EXPORTS}
        for each in samples
    ]
    folders = [FOLDER / "samples" / digest(EXPORTER_STAMP, json.dumps(job)) for job in jobs]
    for folder in folders:
        problems = problems_of_export(folder) if folder.exists() else []
        if problems and (fresh or not is_lasting(problems)):
            shutil.rmtree(folder)
    export_missing(dict(zip(folders, jobs, strict=True)))
    return [(folder, problems_of_export(folder)) for folder in folders]


def problems_in(runtime: str, jobs: Sequence[tuple[Path, Path]], fresh: bool) -> list[list[str]]:
    """What goes wrong in the runtime with each conversion. A job is a sample's folder and the conversion's prefix."""
    (FOLDER / runtime).mkdir(parents=True, exist_ok=True)
    scripts = [WORKER / "in_runtime.py", ROOT / "tools" / "verify" / "runtimes.py"]
    runner = digest(str(RUNTIMES[runtime].versions), os.environ.get("ONEDNN_MAX_CPU_ISA", ""), *scripts)
    paths = [FOLDER / runtime / digest(runner, case.name, *sorted(prefix.parent.iterdir())) for case, prefix in jobs]
    saved = {path: path.read_text() for path in paths if path.exists() and not fresh}
    known = {path: json.loads(text) for path, text in saved.items() if text}
    missing = {path: job for path, job in zip(paths, jobs, strict=True) if path not in known}
    for part in parts_of(list(missing)):
        for path, problems in zip(part, run_in_runtime(runtime, [missing[path] for path in part]), strict=True):
            known[path] = problems
            if is_lasting(problems):
                path.write_text(json.dumps(problems))
    return [known[path] for path in paths]
