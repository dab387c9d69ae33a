"""Compares the WebAssembly module with the command, for any flags."""

import base64
import io
import shlex
from pathlib import Path

from visitor import digest_of, digests_in, messages_of, run_in_shell

ASK_WORKER = Path(__file__).with_name("ask_worker.js").read_text()


def _job(folder, path, flags):
    paths = (each for each in folder.rglob("*") if each.is_file())
    files = {str(each.relative_to(folder)): base64.b64encode(each.read_bytes()).decode() for each in paths}
    return {"path": path, "flags": ["-o", "out/model", *flags], "output": "out", "files": files}


def _of_command(folder, job):
    done = run_in_shell(shlex.join(["pirbridge", "convert", job["path"], *job["flags"]]), folder)
    return messages_of(done), {f"out/{path.name}": digest_of(path.open("rb")) for path in folder.glob("out/*")}


def _of_module(outcome):
    files = digests_in(io.BytesIO(base64.b64decode(outcome["zip"]))) if outcome["zip"] else {}
    return sorted(outcome["messages"]), files


def in_both(page, cases):
    """For each folder, model and flags: the messages and files of the module, and those of the command."""
    jobs = [_job(*case) for case in cases]
    outcomes = page.evaluate(ASK_WORKER, jobs)
    return [
        (_of_module(outcome), _of_command(folder, job))
        for (folder, _, _), job, outcome in zip(cases, jobs, outcomes, strict=True)
    ]
