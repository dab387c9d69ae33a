"""Whole programs that Paddle's own API builds, with branches, loops and training, give the same numbers on Paddle 3."""

import json
from pathlib import Path

import pytest
from jobs import HERE, Job, convert, is_training_program, run_jobs, run_script

# With "legacy", a Paddle 3 has PIR switched off.
SCRIPTS = [
    ("fluid_flow", "1.8"),
    ("gpu_formulas", "2.6"),
    ("mixed_floats", "3.0 legacy"),
    ("optimised_exports", "2.6"),
    ("python_variables", "2.6"),
    ("quantised_layers", "3.3"),
    ("static_flow", "2.6"),
    ("static_training", "2.6"),
    ("static_training", "3.0 legacy"),
    ("to_static", "2.6"),
    ("to_static", "3.0 legacy"),
]


@pytest.mark.parametrize(("script", "writer"), SCRIPTS)
def test_every_run_gives_the_recorded_outputs_and_state(python_of, tmp_path, script, writer):
    release, _, legacy = writer.partition(" ")
    python_of(release)
    flags = {"FLAGS_enable_pir_api": "0"} if legacy else {}
    run_script(release, HERE / "programs" / f"{script}.py", tmp_path, flags=flags)

    failures = {}
    jobs = []
    for folder in sorted(tmp_path.iterdir()):
        case = json.loads((folder / "case.json").read_text())
        fetches = [f"--fetch={name}" for name in case["fetch"]]
        done = convert(folder, "model", "-o", "new/model", *fetches)
        if done.returncode == 0:
            jobs.append(Job("3.3", str(folder), "new/model", "executor"))
            if not case["state"] and not is_training_program(folder / "new" / "model.json"):
                jobs.append(jobs[-1].in_predictor(done.stderr))
        else:
            failures[folder.name] = done.stderr
    for job, problems in run_jobs(jobs).items():
        if problems:
            failures[f"{Path(job.folder).name}, {job.loader}"] = problems

    assert jobs
    assert not failures, json.dumps(failures, indent=1)
