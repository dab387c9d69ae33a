"""Runs one program and its conversion, as they are and as probed copies, and compares what they compute."""

from __future__ import annotations

import json
import re
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from aliases import make_alias
from drawing import with_drawn_scores
from outcome import Comparison, printable, quoted
from paddles import EXECUTOR, Interpreter, Model, Paddle, RunFailed, Runner
from probing import LegacySource, PirSource, pin_name, probe_name
from values import Value, as_wide_as, compare, off_the_halves, untied


class NoTrial(Exception):
    """A probed copy does not convert, or its original does not run. That says nothing about the conversion."""


@dataclass
class Trial:
    """A program and its conversion, their inputs, and what the original gave."""

    original: Model
    converted: Model
    feed: dict[str, Value]
    before: list[Value]
    flags: Sequence[str] = ()


@dataclass
class Outcome:
    """What one runner made of the conversion."""

    comparisons: list[Comparison] = field(default_factory=list)
    # The runner's error, if it did not run.
    failure: str = ""
    # Why there are no inner values, if there should be.
    gap: str = ""
    # The first trial in which something differs.
    differing: Trial | None = None

    def is_same(self) -> bool:
        return not self.failure and all_same(self.comparisons)


def all_same(comparisons: list[Comparison]) -> bool:
    return all(each.same for each in comparisons)


class Trials:
    def __init__(self, settings: dict[str, Any], plain: Trial, old: Paddle, new: Interpreter) -> None:
        self.settings = settings
        self.plain = plain
        self.old = old
        self.new = new
        self.output_count = len(plain.before)
        program = plain.original.program
        self.source = (
            LegacySource(program, list(plain.feed), plain.original.outputs) if old.is_legacy else PirSource(program)
        )
        self.entries = self.source.entries
        self.made: dict[str, Trial] = {}

    def convert(self, program: Path, flags: Sequence[str]) -> Path:
        folder = Path(tempfile.mkdtemp(dir=program.parent))
        weights = [f"--weights={program.with_suffix('.pdiparams')}"] if self.plain.original.saved else []
        command = [self.settings["command"], "convert", str(program), "-o", str(folder / "converted"), *weights]
        done = subprocess.run([*command, *self.settings["flags"], *flags], check=False, capture_output=True)
        if done.returncode != 0:
            first_line = done.stderr.decode(errors="replace").partition("\n")[0]
            raise NoTrial(printable(first_line.partition("error: ")[2]))
        return folder / f"converted{self.plain.converted.program.suffix}"

    def trial_of(self, program: Path, flags: Sequence[str], outputs: list[str], feed: dict[str, Value]) -> Trial:
        original = Model(program, self.plain.original.saved, outputs)
        converted = Model(self.convert(program, flags), self.plain.converted.saved, outputs)
        try:
            return Trial(original, converted, feed, self.old.run(original, feed), flags)
        except RunFailed as failure:
            raise NoTrial(str(failure)) from None

    def probed(self, name: str, pins: dict[int, Value]) -> Trial:
        """The trial that shows each entry, and then replaces those that have a pin. Each runner gets the same one."""
        if name not in self.made:
            plain = self.plain.original.program
            program = Path(tempfile.mkdtemp(dir=plain.parent), plain.name)
            make_alias(plain.with_suffix(".pdiparams"), program.with_suffix(".pdiparams"))
            flags = self.source.write_probed(program, pins)
            outputs = self.plain.original.outputs + [probe_name(index) for index in range(len(self.entries))]
            feed = {**self.plain.feed, **{pin_name(index): value for index, value in pins.items()}}
            self.made[name] = self.trial_of(program, flags, outputs, feed)
        return self.made[name]

    def run_converted(self, trial: Trial, runner: Runner) -> list[Value]:
        after = self.new.run(trial.converted, trial.feed, runner)
        return list(map(as_wide_as, trial.before, after)) if self.settings["runtime"] else after

    def compare(self, before: list[Value], after: list[Value]) -> list[Comparison]:
        tolerance = self.settings["tolerance"]
        names = self.plain.original.outputs
        comparisons = [compare(name, before[index], after[index], tolerance) for index, name in enumerate(names)]
        for index in range(self.output_count, min(len(before), len(after))):
            entry = self.entries[index - self.output_count]
            comparisons.append(compare(self.source.label(entry), before[index], after[index], tolerance, entry.enters))
        return comparisons

    def delicate(self, results: list[Value]) -> dict[int, Value]:
        """Of a probed run's results, what entered each decision that noise can turn."""
        return {
            index: value
            for index, value in enumerate(results[self.output_count :])
            if self.entries[index].is_delicate and value.array.size and value.array.dtype.kind == "f"
        }

    def without_noise(self, name: str, pins: dict[int, Value], runner: Runner, after: list[Value]) -> list[Comparison]:
        """Gives each decision of the original the very values that it got in the conversion.

        Whatever is computed from one decision to the next is still compared, so a wrong op still shows.
        """
        own = self.delicate(self.made[name].before)
        taken = self.delicate(after)
        for index, value in taken.items():
            # The conversion need not keep the LoD of an inner value.
            if index in own and own[index].array.shape == value.array.shape:
                taken[index] = Value(value.array, own[index].lod)
        if not taken:
            raise NoTrial("no decision takes floats")
        return self.compare(self.probed(f"{name}, as in the {runner.name}", {**taken, **pins}).before, after)

    def without_ties(self, name: str, pins: dict[int, Value], runner: Runner) -> list[Comparison]:
        """Gives each decision of both sides the original's values, moved so that none is a tie."""

        def with_pins(step: str, values: dict[int, Value]) -> list[Comparison]:
            trial = self.probed(f"{name}, {step}", values)
            return self.compare(trial.before, self.run_converted(trial, runner))

        pinned = {**self.delicate(self.made[name].before), **pins}
        moved = {index: untied(pinned[index]) for index in pinned if self.entries[index].is_ranked}
        moved.update({index: off_the_halves(pinned[index]) for index in pinned if self.entries[index].is_quantised})
        # Pins alone can cure a fault of the predictor's passes.
        if not moved or all_same(with_pins("pinned", pinned)):
            raise NoTrial("ties are not the cause")
        return with_pins("untied", {**pinned, **moved})

    def settled(self, name: str, pins: dict[int, Value], runner: Runner, after: list[Value]) -> list[Comparison]:
        """Compares a probed trial, without the differences that noise or a tie at a decision explains."""
        found = self.compare(self.made[name].before, after)
        if all_same(found):
            return found
        attempts: dict[str, Callable[[], list[Comparison]]] = {
            "once both decide on the same values": lambda: self.without_noise(name, pins, runner, after),
            "once ties are broken alike": lambda: self.without_ties(name, pins, runner),
        }
        for words, attempt in attempts.items():
            with suppress(NoTrial, RunFailed):
                if all_same(again := attempt()):
                    for index, first in enumerate(found):
                        again[index].words += f", {words} (else {first.words})"
                    return [first if first.same else again[index] for index, first in enumerate(found)]
        return found

    def add_inner_values(self, outcome: Outcome, runner: Runner, plain_after: list[Value]) -> None:
        trial = self.probed("probed", {})
        after = self.run_converted(trial, runner)
        found = self.settled("probed", {}, runner, after)
        # The probed copy speaks for an output only if probing left that output as it was.
        for index, unchanged in enumerate(self.compare(plain_after, after)):
            if unchanged.same and all_same(found) and not outcome.comparisons[index].same:
                outcome.comparisons[index] = found[index]
        outcome.comparisons += found[self.output_count :]

    def add_drawn_scores(self, outcome: Outcome, runner: Runner) -> None:
        """On random input few scores pass a threshold, or none, and the ops after it have nothing to work on."""
        scores = {
            index: with_drawn_scores(value, index)
            for index, value in self.delicate(self.made["probed"].before).items()
            if self.entries[index].is_score and value.array.size > 1
        }
        if not scores:
            return
        try:
            trial = self.probed("drawn", scores)
        except NoTrial:
            return
        found = self.settled("drawn", scores, runner, self.run_converted(trial, runner))
        outcome.differing = None if all_same(found) else trial
        for each in found:
            each.drawn_scores = True
        outcome.comparisons += [each for each in found if not (each.enters and each.same)]

    def outcome(self, runner: Runner) -> Outcome:
        outcome = Outcome()
        try:
            after = self.run_converted(self.plain, runner)
            outcome.comparisons = self.compare(self.plain.before, after)
            try:
                if self.entries:
                    self.add_inner_values(outcome, runner, after)
            except (NoTrial, RunFailed) as reason:
                outcome.gap = str(reason)
            if not outcome.is_same():
                outcome.differing = self.plain
            elif self.entries and not outcome.gap:
                self.add_drawn_scores(outcome, runner)
        except RunFailed as failure:
            outcome.failure = str(failure)
        for each in outcome.comparisons:
            each.runner = runner.name
        return outcome

    def is_random(self) -> bool:
        try:
            again = self.old.run(self.plain.original, self.plain.feed, seed=2)
        except RunFailed:
            return False
        return not all_same(self.compare(self.plain.before, again))

    def first_difference(self, trial: Trial) -> str:
        """For a legacy original, whose variables have names."""
        program = trial.original.program
        name_map = Path(tempfile.mkdtemp(dir=program.parent), "names.json")
        try:
            converted = self.convert(program, [*trial.flags, f"--name-map={name_map}"]).read_text(encoding="utf-8")
            # A variable that nothing reads explains no output, and an old kernel may not even have filled it.
            read = {int(operand) for operand in re.findall(r'\{"%":(\d+)\}', converted)}
            mapped = json.loads(name_map.read_text(encoding="utf-8"))["names"]
            computed = [
                name
                for name, place in sorted(mapped.items(), key=lambda item: item[1]["op"])
                if place["id"] in read
                and place["op_name"] not in ("builtin.parameter", "pd_op.data")
                and "<" not in place["type"]
            ]
            names = trial.original.outputs + [name for name in computed if name not in trial.original.outputs]
            flags = [*trial.flags, *(f"--fetch={name}" for name in computed)]
            whole = self.trial_of(program, flags, names, trial.feed)
            after = self.run_converted(whole, EXECUTOR)
        except (NoTrial, RunFailed) as reason:
            return f"the first variable that differs was not found: {reason}"
        for name in computed:
            index = names.index(name)
            found = compare(name, whole.before[index], after[index], self.settings["tolerance"])
            if not found.same:
                return f"the first variable that differs is {quoted(name)} ({mapped[name]['op_name']}): {found.words}"
        return "no inner variable differs when all are fetched"
