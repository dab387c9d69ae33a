"""Makes a failing program shorter, by edits to the lines of its source."""

import re
from collections.abc import Callable, Iterator

NAME = re.compile(r"\b[vf]\d+\b")
ASSIGNMENT = re.compile(r"( *v\d+) = (.*?)(?:  # (.*))?")


def defined_by(line: str) -> list[str]:
    head = re.match(r" *(def .*|[v\d, ]+ = )", line)
    return NAME.findall(head[0]) if head else []


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def without(lines: list[str], index: int) -> list[str]:
    """Drops a statement, and all that need it. A function cannot lose its `return`."""
    depth = indent_of(lines[index])
    if lines[index].lstrip().startswith("return"):
        return without(lines, max(at for at in range(index) if indent_of(lines[at]) < depth))
    end = next((at for at in range(index + 1, len(lines)) if indent_of(lines[at]) <= depth), len(lines))
    lines = lines[:index] + lines[end:]
    known = {name for line in lines for name in defined_by(line)}
    broken = (at for at, line in enumerate(lines) if not known.issuperset(NAME.findall(line)))
    return next((without(lines, at) for at in broken), lines)


def pruned(lines: list[str]) -> list[str]:
    """Without the values and functions that nothing mentions."""
    mentions = NAME.findall("\n".join(lines))
    for index, line in enumerate(lines):
        names = defined_by(line)[: 1 if line.lstrip().startswith("def") else None]
        if names and all(mentions.count(name) == 1 for name in names):
            return pruned(without(lines, index))
    return lines


def edits(lines: list[str], index: int) -> Iterator[list[str]]:
    """A statement is dropped, or its value becomes an input or one of its operands."""
    if not defined_by(lines[index]) and not lines[index].lstrip().startswith("return"):
        yield without(lines, index)
    if assignment := ASSIGNMENT.fullmatch(lines[index]):
        name, expression, type_text = assignment.groups()
        operands = [operand for operand in dict.fromkeys(NAME.findall(expression)) if operand.startswith("v")]
        has_elements = type_text and not re.search(r"\b0\b", type_text)
        inputs = [f"data({index}, {type_text})  # {type_text}"] if has_elements and NAME.search(expression) else []
        for simpler in [*inputs, *operands]:
            if simpler != expression:
                yield [*lines[:index], f"{name} = {simpler}", *lines[index + 1 :]]


def without_aliases(source: str) -> str:
    while alias := re.search(r"(?m)^ *(v\d+) = (v\d+)\n", source):
        source = re.sub(rf"\b{alias[1]}\b", alias[2], source.replace(alias[0], ""))
    return source


def shrink(source: str, still_fails: Callable[[str], bool]) -> str:
    def attempt(candidates: Iterator[list[str]]) -> list[str] | None:
        return next((each for each in map(pruned, candidates) if each and still_fails("\n".join(each) + "\n")), None)

    lines = source.splitlines()
    # Most faults show in a single output.
    outputs = [line for line in lines if line.startswith(("fetch", "loss"))]
    alone = ([line for line in lines if line == kept or line not in outputs] for kept in outputs)
    lines = attempt(alone) or lines
    from_end = 1
    while from_end <= len(lines):
        shorter = attempt(edits(lines, len(lines) - from_end))
        was_dropped = shorter is not None and not defined_by(lines[-from_end])
        lines = shorter or lines
        from_end += not was_dropped
    return without_aliases("\n".join(lines) + "\n")
