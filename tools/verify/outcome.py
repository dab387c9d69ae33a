"""How a verification can end, and what it hands back to the command."""

from __future__ import annotations

import json
from dataclasses import dataclass, field

SAME = "same"
UNINFORMATIVE = "uninformative"
COULD_NOT_RUN = "could_not_run"
REFUSED = "refused"
DIFFERS = "differs"
# Of several findings, the one that comes last here is the result.
AGREEMENTS = (SAME, UNINFORMATIVE, COULD_NOT_RUN, REFUSED, DIFFERS)


class Finding(Exception):
    """A result other than SAME, with its reason."""

    def __init__(self, agreement: str, reason: str) -> None:
        super().__init__(reason)
        self.agreement = agreement


@dataclass
class Comparison:
    name: str
    # For an inner value, the op that reads it. Empty for an output.
    enters: str
    same: bool
    informative: bool
    # None where they have no finite value.
    largest_difference: float | None
    scale: float | None
    words: str
    runner: str = ""
    drawn_scores: bool = False


@dataclass
class MethodReport:
    name: str
    inputs: list[dict[str, object]] = field(default_factory=list)
    comparisons: list[Comparison] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


@dataclass
class Report:
    agreement: str = SAME
    original_paddle: str = ""
    converted_paddle: str = ""
    # The packages that ran the conversion, if Paddle did not.
    runtime: str = ""
    methods: list[MethodReport] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def add(self, finding: Finding, place: str = "") -> None:
        self.agreement = max(self.agreement, finding.agreement, key=AGREEMENTS.index)
        self.errors.append(f"{finding}{place}")


def printable(text: str) -> str:
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def quoted(name: str) -> str:
    return printable(json.dumps(name, ensure_ascii=False))
