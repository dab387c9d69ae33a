"""Reads files of samples, whose syntax docs/testing.md gives."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from string import Template

HERE = Path(__file__).resolve().parent
EXPORTS = HERE.parent / "exports"
FILES = [*sorted(HERE.glob("samples/*.txt")), *sorted(EXPORTS.glob("*.txt"))]


@dataclass
class Sample:
    path: Path
    line: int
    section: str
    expressions: str
    # The source of the functions that it calls.
    functions: str
    notes: list[str] = field(default_factory=list)

    @property
    def title(self) -> str:
        return f"{self.path.name}:{self.line}: {self.expressions}"

    def has_note(self, words: str, runtime: str) -> bool:
        """A note that names no runtime holds for all of them."""
        return any(note == words or re.match(rf"{words} .*\b{runtime}\b", note) for note in self.notes)

    def is_for(self, runtime: str) -> bool:
        return all(runtime in note.split() for note in self.notes if note.startswith("on "))


def entries(text: str) -> Iterator[tuple[int, str]]:
    """Each line that is not indented, by its number, with the indented ones that follow it."""
    for found in re.finditer(r"^[^\s#].*(?:\n(?:[ \t].*|(?=\n+[ \t])))*", text, re.MULTILINE):
        yield text.count("\n", 0, found.start()) + 1, found[0]


def without_notes(entry: str) -> tuple[str, list[str]]:
    notes = [note.strip() for comment in re.findall(r"\s# (.*)", entry) for note in comment.split(",")]
    return " ".join(line.strip() for line in re.sub(r"\s# .*", "", entry).splitlines()).strip(), notes


def values_of(text: str, lists: dict[str, list[str]]) -> list[str]:
    values = []
    for word in text.split():
        if span := re.fullmatch(r"(-?\d+)\.\.(-?\d+)", word):
            values += map(str, range(int(span[1]), int(span[2]) + 1))
        else:
            values += lists.get(word, [word])
    return values


def repeated(line: str, lists: dict[str, list[str]]) -> Iterator[str]:
    template, *clauses = line.split(";")
    choices = []
    for clause in clauses:
        left, _, values = clause.partition("=")
        names = left.strip().split("|")
        steps = [value.split("|", len(names) - 1) for value in values_of(values, lists)]
        if not steps:
            raise ValueError(f"`{clause.strip()}` gives no values")
        choices.append([list(zip(names, step, strict=True)) for step in steps])
    for combination in itertools.product(*choices):
        words = dict(itertools.chain(*combination))
        # A value may name another.
        yield Template(Template(template.strip()).substitute(words)).substitute(words)


def called(text: str, functions: dict[str, str]) -> str:
    """The source of the functions that the text reaches."""
    names: set[str] = set()
    source = ""
    while reached := (set(re.findall(r"\w+", f"{text} {source}")) & set(functions)) - names:
        names |= reached
        source = "\n\n".join(functions[name] for name in sorted(names))
    return source


def read(path: Path) -> list[Sample]:
    found = list(entries(path.read_text()))
    functions = {re.findall(r"\w+", entry)[1]: entry for _, entry in found if entry.startswith("def ")}
    samples: dict[str, Sample] = {}
    lists: dict[str, list[str]] = {}
    section, section_notes = "", []
    for number, entry in found:
        line, notes = without_notes(entry)
        if line.startswith("== "):
            section, section_notes = line[3:], notes
        elif named := re.fullmatch(r"(\$\w+) *= *([^=;][^;]*)", line):
            lists[named[1]] = values_of(named[2], lists)
        elif not line.startswith("def "):
            try:
                for text in repeated(line, lists):
                    sample = Sample(path, number, section, text, called(text, functions), notes + section_notes)
                    samples[f"{number} {text}"] = sample
            except (KeyError, ValueError) as error:
                raise SystemExit(f"{path}:{number}: cannot repeat the line: {error!r}") from None
    return list(samples.values())
