"""Runs the golden cases that are inference models in Paddle's predictor, and holds their warnings to the facts."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from goldens import AS_WRITTEN, Case, Verdict, record, translate
from jobs import Job, is_training_program, run_jobs

RELEASES = ["3.0", "3.1", "3.2", "3.3"]
# The families that are about the predictor.
FAMILIES = ["destinations", "exported_forms", "onednn", "onednn_fusions", "predictor"]


@dataclass
class Trial:
    case: Case
    verdict: Verdict
    # With the switches that the conversion's warnings name.
    job: Job

    @property
    def unwarned(self) -> Job:
        return replace(self.job, switches=())


def label(route: str) -> str:
    """The key of a case's verdict."""
    return f"{route}, in the predictor"


def loader_of(case: Case, loader: str) -> str:
    return "predictor" if case.flag("--for") == "no-onednn" else loader


def reason_to_skip(case: Case, route: str) -> str:
    flags = case.flags_for(route)
    if case.runtime:
        return f"it is for {case.runtime}"
    if flags is None:
        return f"it is for Paddle {case.own_release}"
    if route == "2.6" or "legacy" in flags or "--for-onnx" in flags:
        return "it is not for the predictor of Paddle 3"
    is_training = case.state or (case.is_pir and is_training_program(case.folder / case.source))
    return "it is a training program" if is_training else ""


def obstacle_in(program: Path) -> str:
    if is_training_program(program):
        return "it is a training program"
    ops = json.loads(program.read_text())["program"]["regions"][0]["blocks"][0]["ops"]
    ends = [op["O"] for op in ops if op["#"] in ("1.data", "1.feed", "1.fetch")]
    return "the predictor's handles cannot copy complex tensors" if re.search(r"t_c(64|128)", str(ends)) else ""


def plan(case: Case, route: str, loader: str, verdict: Verdict) -> list[Trial]:
    verdict.skipped = reason_to_skip(case, route)
    if verdict.skipped:
        return []
    output = f"predictor/{route}/model"
    arguments = [case.source, "-o", output, *(case.flags_for(route) or [])]
    messages = translate(case, verdict, arguments, may_refuse=route != AS_WRITTEN)
    if messages is None:
        return []
    verdict.skipped = obstacle_in(case.folder / f"{output}.json")
    if verdict.skipped:
        return []
    if route != AS_WRITTEN:
        releases = [route]
    elif case.own_release:
        releases = [case.own_release]
    else:
        releases = ["3.3"] if "is for Paddle 3.3 only" in messages else RELEASES
    jobs = [Job(release, str(case.folder), output, loader) for release in releases]
    return [Trial(case, verdict, job.in_predictor(messages, loader_of(case, loader))) for job in jobs]


def check(cases: Sequence[Case], routes: Sequence[str] = (AS_WRITTEN,), loader: str = "onednn") -> None:
    """Gives each case a verdict for each route. A file that is for every release runs on every release."""
    trials = []
    for case, original in zip(cases, record(cases), strict=True):
        for route in routes:
            verdict = case.verdicts[label(route)] = Verdict(list(original.problems), original.skipped)
            if original.word == "passed":
                trials += plan(case, route, loader, verdict)
    # In the other families, a case need not have the data that shows a fault.
    warned = [trial for trial in trials if trial.job.switches and loader == "onednn" and trial.case.family in FAMILIES]
    problems = run_jobs([trial.job for trial in trials] + [trial.unwarned for trial in warned])
    for trial in trials:
        if problems[trial.job]:
            heading = " with ".join([f"the translation on Paddle {trial.job.release}", *trial.job.switches])
            trial.verdict.problems += [heading + ":", *problems[trial.job]]
    truly_warned = {trial.case.folder for trial in warned if problems[trial.unwarned]}
    for trial in warned:
        if trial.case.folder not in truly_warned:
            needless = " and ".join(trial.job.switches)
            trial.verdict.problems.append(f"it is right on Paddle {trial.job.release} without {needless}")


def uncured_model(case: Case, release: str) -> str | None:
    """The source if that release loads it, or else its translation for ONNX, which has none of the cures."""
    lacks_weights = release == "3.0" and not (case.folder / "model.pdiparams").exists()
    if case.is_pir and case.writer <= release and not lacks_weights:
        return "model"
    arguments = [case.source, "-o", "uncured/model", "--for-onnx"]
    return None if translate(case, Verdict(), arguments, may_refuse=True) is None else "uncured/model"


def faults_without_cures(cases: Sequence[Case], releases: Sequence[str]) -> list[dict[str, list[str]]]:
    """For each case, the releases whose predictor gets it wrong without the cures, and how."""
    jobs: list[list[Job]] = []
    for case, original in zip(cases, record(cases), strict=True):
        models = {release: uncured_model(case, release) for release in releases if original.word == "passed"}
        loader = loader_of(case, "onednn")
        jobs.append([Job(release, str(case.folder), model, loader) for release, model in models.items() if model])
    problems = run_jobs([job for own in jobs for job in own])
    return [{job.release: problems[job] for job in own if problems[job]} for own in jobs]
