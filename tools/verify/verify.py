"""The work of `pirbridge verify`: really runs a model and its conversion, and says whether they agree.

usage: verify.py SETTINGS.json REPORT.json

The command carries the scripts of this folder inside it. It converts the model, starts this one, and shows the report.
"""

from __future__ import annotations

import dataclasses
import json
import re
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from drawing import InputChoices, listed
from other_runtime import RUNTIME, Runtime
from outcome import COULD_NOT_RUN, DIFFERS, UNINFORMATIVE, Finding, MethodReport, Report, printable, quoted
from paddles import EXECUTOR, PREDICTOR, Model, Paddle, RunFailed, Runner, release_of
from switches import cure_for_predictor, without_onednn
from trials import Outcome, Trial, Trials

# `--to legacy` writes for this release.
LEGACY_TARGET = "2.6"


def start_interpreters(settings: dict[str, Any], stack: ExitStack) -> tuple[Paddle, Paddle | Runtime]:
    """What runs the original, and what runs the conversion."""

    def start(flag: str, is_legacy: bool) -> Paddle:
        paddle = Paddle(settings[flag[2:].replace("-", "_")] or settings["new_python"], flag, is_legacy)
        stack.callback(paddle.stop)
        return paddle

    def require(paddle: Paddle, release: str, what: str, flag: str = "") -> None:
        if paddle.release < release_of(release):
            has = f"{quoted(paddle.python)} has Paddle {paddle.version}"
            cure = f"name a Python that has such a release with {flag or paddle.flag}"
            raise Finding(COULD_NOT_RUN, f"{has}, and {what} needs {release} or later; {cure}")

    # The newest of each, over the methods. A legacy file has none.
    source, target = (max(method[key] for method in settings["methods"]) for key in ("source", "target"))
    new = start("--new-python", is_legacy=False)
    if settings["runtime"]:
        require(new, source or "3.0", "the original" if source else "the comparison")
        runtime = Runtime(settings["runtime_python"] or settings["new_python"], settings["runtime"])
        stack.callback(runtime.stop)
        return new if source else start("--old-python", is_legacy=True), runtime
    if not source:
        require(new, target, "the conversion")
        return start("--old-python", is_legacy=True), new
    if not target:
        require(new, source, "the original")
        old = start("--old-python", is_legacy=True)
        require(old, LEGACY_TARGET, "the conversion")
        return new, old
    old = start("--old-python", is_legacy=False) if settings["old_python"] else new
    # Going to an older release, people name it with --old-python.
    if old.release == release_of(settings["named_target"]) != new.release and new.release >= release_of(source):
        old, new = new, old
    require(new, target, "the conversion")
    require(old, source, "the original", "--old-python")
    return old, new


class MethodCheck:
    def __init__(self, settings: dict[str, Any], method: dict[str, Any], report: Report) -> None:
        self.settings = settings
        self.method = method
        self.report = report
        self.own = MethodReport(method["name"])
        self.place = f" (in the method {quoted(method['name'])})" if method["name"] else ""
        report.methods.append(self.own)

    def warn(self, message: str) -> None:
        self.report.warnings.append(message + self.place)

    def cure_for_original(self, error: str, paddle: Paddle, choices: InputChoices) -> str:
        inputs = self.method["inputs"]
        lacks_lod = [each["name"] for each in inputs if each["has_lod"] and each["name"] not in choices.lods]
        release = "--old-python with the release that wrote it" if paddle.is_legacy else f"another {paddle.flag}"
        if re.search(r"not (been )?registered|no kernel|kernel.* not (registered|found)", error, re.IGNORECASE):
            return f"try {release}"
        if lacks_lod or re.search(r"\blod\b", error, re.IGNORECASE):
            which = listed(lacks_lod) or "each input that holds sequences"
            return f"give the offsets of {which}, as in --lod {printable([*lacks_lod, 'NAME'][0])}=0,4,9"
        drawn = [each for each in inputs if each["name"] not in choices.arrays]
        if any(min(each["dims"][1:], default=0) < 0 for each in drawn):
            return f"try other dims with --size or --shape, real inputs with --inputs, or {release}"
        if drawn:
            return f"try real inputs with --inputs, other dims with --shape, or {release}"
        return f"check the dtypes and dims in --inputs, or try {release}"

    def plain_trial(self, choices: InputChoices, paddle: Paddle) -> Trial:
        method = self.method
        feed = choices.feed_for(method["inputs"])
        for name, value in feed.items():
            facts = {"given": name in choices.arrays, "dtype": value.array.dtype.name, "dims": value.array.shape}
            self.own.inputs.append({"name": name, **facts})
        original = Model(Path(method["original"]), method["original_saved"], method["outputs"])
        converted = Model(Path(method["converted"]), method["converted_saved"], method["outputs"])
        try:
            return Trial(original, converted, feed, paddle.run(original, feed))
        except RunFailed as failure:
            cure = self.cure_for_original(str(failure), paddle, choices)
            reason = f"the original does not run on Paddle {paddle.version}: {failure}; {cure}"
            raise Finding(COULD_NOT_RUN, reason) from None

    def outcome(self, trials: Trials, runner: Runner) -> Outcome:
        outcome = trials.outcome(runner)
        self.own.comparisons += outcome.comparisons
        if outcome.gap:
            self.warn(f"the inner values could not be compared in the {runner.name}: {outcome.gap}")
        return outcome

    def check_runtime(self, trials: Trials, runtime: Runtime) -> None:
        outcome = self.outcome(trials, RUNTIME)
        if outcome.failure:
            raise Finding(
                DIFFERS, f"the original runs, and the conversion fails in {runtime.version}: {outcome.failure}"
            )
        if outcome.differing:
            if trials.is_random():
                self.warn("the model draws random numbers, and another runtime draws others than Paddle does")
            raise Finding(DIFFERS, f"{what_differs(outcome)} in {runtime.version}")
        self.check_information(outcome)

    def check_executor(self, trials: Trials, paddle: Paddle) -> None:
        outcome = self.outcome(trials, EXECUTOR)
        if outcome.failure and paddle.is_legacy and paddle.release != release_of(LEGACY_TARGET):
            reason = f"the conversion is for Paddle {LEGACY_TARGET}, and does not run on {paddle.version}"
            raise Finding(COULD_NOT_RUN, f"{reason}: {outcome.failure}; name that release with --old-python")
        if outcome.failure:
            reason = f"the original runs, and the conversion fails on Paddle {paddle.version}: {outcome.failure}"
            raise Finding(DIFFERS, reason)
        if outcome.differing:
            if trials.old.is_legacy:
                self.own.remarks.append(trials.first_difference(outcome.differing))
            if trials.is_random():
                self.warn("the model draws random numbers, and two releases need not draw the same ones")
            raise Finding(DIFFERS, what_differs(outcome))
        self.check_information(outcome)

    def check_information(self, outcome: Outcome) -> None:
        telling = [each for each in outcome.comparisons if each.informative]
        # Drawn scores say nothing about the part of the model that should have computed them.
        if all(each.drawn_scores for each in telling):
            reason = "nothing informative was compared: the values are empty, constant or not finite"
            self.report.add(Finding(UNINFORMATIVE, f"{reason}; give real inputs with --inputs"), self.place)
            return
        shown = {each.name for each in telling if not each.enters}
        if silent := [name for name in self.method["outputs"] if name not in shown]:
            self.warn(f"on these inputs, {listed(silent)} told nothing about the last ops; --inputs takes real ones")

    def check_predictor(self, trials: Trials, paddle: Paddle) -> None:
        switched = without_onednn(paddle)
        why_not = self.method["not_for_predictor"]
        if why_not or self.settings["predictor"] == "none":
            self.own.remarks.append(f"predictor: skipped, {why_not or 'as asked'}")
            return
        runner = switched if self.settings["predictor"] == "no-onednn" and switched.switch else PREDICTOR
        outcome = self.outcome(trials, runner)
        if outcome.is_same():
            return
        where = f"Paddle {paddle.version}'s {'default ' * (runner is PREDICTOR)}{runner.name}"
        reason = f"the conversion fails in {where}: {outcome.failure}"
        reason = reason if outcome.failure else f"{what_differs(outcome)} in {where}"
        if outcome.failure:
            self.own.remarks.append(f"{runner.name}: FAILS, {outcome.failure}")
        raise Finding(DIFFERS, f"the executor is right, but {reason}; {cure_for_predictor(trials, runner, switched)}")

    def run(self, choices: InputChoices, old: Paddle, new: Paddle | Runtime) -> None:
        try:
            if not self.method["outputs"]:
                raise Finding(UNINFORMATIVE, "the model has no outputs; name some with --fetch")
            trials = Trials({**self.settings, **self.method}, self.plain_trial(choices, old), old, new)
            if isinstance(new, Runtime):
                self.check_runtime(trials, new)
            else:
                self.check_executor(trials, new)
                self.check_predictor(trials, new)
        except Finding as finding:
            self.report.add(finding, self.place)


def what_differs(outcome: Outcome) -> str:
    differing = [each for each in outcome.comparisons if not each.same]
    if all(each.enters for each in differing):
        return f"the values that enter {printable(differing[0].enters)} differ"
    return "the outputs differ"


def note_destination(new: Paddle | Runtime, named_target: str, report: Report) -> None:
    if isinstance(new, Runtime):
        report.runtime = new.version
        report.warnings += filter(None, [new.doubt()])
        return
    report.converted_paddle = new.version
    if named_target and new.release != release_of(named_target):
        report.warnings.append(
            f"the conversion is for Paddle {named_target} and runs here on {new.version}; to try it "
            f"where it is to run, name that release with --new-python, and the original's with --old-python"
        )


def verify(settings: dict[str, Any], report: Report) -> None:
    names = [each["name"] for method in settings["methods"] for each in method["inputs"]]
    choices = InputChoices(settings, list(dict.fromkeys(names)))
    with ExitStack() as stack:
        old, new = start_interpreters(settings, stack)
        report.original_paddle = old.version
        note_destination(new, settings["named_target"], report)
        for method in settings["methods"]:
            MethodCheck(settings, method, report).run(choices, old, new)


def main() -> None:
    report = Report()
    try:
        verify(json.loads(Path(sys.argv[1]).read_bytes()), report)
    except Finding as finding:
        report.add(finding)
    except Exception as error:  # noqa: BLE001
        report.add(Finding(COULD_NOT_RUN, printable(f"unexpected failure: {type(error).__name__}: {error}")))
    Path(sys.argv[2]).write_text(json.dumps(dataclasses.asdict(report)), encoding="utf-8")


if __name__ == "__main__":
    main()
