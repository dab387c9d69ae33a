"""Finds the switches of its Config with which the predictor gets a conversion right."""

from __future__ import annotations

import re
from dataclasses import replace

from paddles import Paddle, Runner
from trials import Trials

# These passes do not rewrite ops: the predictor needs them, or they only turn oneDNN on.
INDISPENSABLE = re.compile("shadow|placement|dead_code|params_sync")
# Each further pass costs another search.
MOST_PASSES = 3


def without_onednn(paddle: Paddle) -> Runner:
    switch = paddle.onednn_switch
    return Runner(f"predictor with {switch}()", True, switch)


def passes_at_fault(trials: Trials, failed: Runner, passes: list[str]) -> list[str]:
    """A few of `passes` without which the failed runner is right, or none."""

    def is_right_without(names: list[str]) -> bool:
        runner = replace(failed, name=f"{failed.name} without {', '.join(names)}", deleted_passes=tuple(names))
        return trials.outcome(runner).is_same()

    suspects = [name for name in passes if not INDISPENSABLE.search(name)]
    if not suspects or not is_right_without(suspects):
        return []
    found: list[str] = []
    while suspects and len(found) < MOST_PASSES:
        # The shortest run of suspects that must go ends with one that is at fault.
        low, high = 0, len(suspects) - 1
        while low < high:
            middle = (low + high) // 2
            low, high = (low, middle) if is_right_without(suspects[: middle + 1] + found) else (middle + 1, high)
        found.insert(0, suspects[low])
        suspects = suspects[:low]
        if is_right_without(found):
            return found
    return []


def calls_deleting(passes: list[str]) -> str:
    return " and ".join(f'config.delete_pass("{name}")' for name in passes)


def cure_for_predictor(trials: Trials, failed: Runner, switched: Runner) -> str:
    """It is to be called right after the run that failed, whose passes are the suspects."""
    at_fault = passes_at_fault(trials, failed, trials.new.passes)
    if switched.switch and not failed.switch:
        call = f"config.{switched.switch}()"
        if trials.outcome(switched).is_same():
            cure = f"it is right with oneDNN off, so call {call}, and verify with --predictor no-onednn"
            return f"{cure}; or keep oneDNN, and call {calls_deleting(at_fault)}" if at_fault else cure
        if not at_fault and (beside := passes_at_fault(trials, switched, trials.new.passes)):
            return f"it is right after {call} and {calls_deleting(beside)}"
    return f"it is right after {calls_deleting(at_fault)}" if at_fault else "no switch that was tried cures it"
