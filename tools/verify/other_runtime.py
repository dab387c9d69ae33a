"""The process in which OpenVINO, Paddle-Lite or ONNX Runtime runs a conversion."""

from __future__ import annotations

import re
import shlex

from outcome import COULD_NOT_RUN, Finding, printable, quoted
from paddles import LONGEST_REASON, Interpreter, RunFailed, Runner
from runtime_packages import PACKAGES

RUNTIME = Runner("runtime")
# How Paddle-Lite and paddle2onnx begin the line that they print before they abort.
FATAL_LINE = re.compile(r"^(?:\[F [^\]]*\]|\[ERROR\](?: ?\[Paddle2ONNX\])?) *(.+)", re.MULTILINE)


def described(versions: dict[str, str]) -> str:
    return " and ".join(f"{name} {version}" for name, version in versions.items())


class Runtime(Interpreter):
    def __init__(self, python: str, destination: str) -> None:
        super().__init__(python, destination)
        self.packages = PACKAGES[destination]
        try:
            self.version = described(self.start()["versions"])
        except (OSError, RunFailed) as error:
            reason = f"{quoted(python)} cannot run {self.packages.title}: {error}"
            command = shlex.join(["pip", "install", *self.packages.requirements()])
            which = f"Python {self.packages.python}" if self.packages.python else "any Python"
            raise Finding(
                COULD_NOT_RUN, f"{reason}; run `{command}` in {which}, and name that Python with --runtime-python"
            ) from None

    def doubt(self) -> str:
        """Empty if these are the versions that the conversion is made for."""
        proved = described(self.packages.versions)
        return "" if self.version == proved else f"the conversion is for {proved}, and runs here on {self.version}"

    def reason_in(self, error: str) -> str:
        # OpenVINO's errors begin with the places through which they were thrown.
        lines = [line.strip() for line in error.splitlines() if not re.search(r"(Exception from|failed at) \S+$", line)]
        return printable(" ".join(filter(None, lines))[:LONGEST_REASON].rstrip("."))

    def last_words(self, printed: str) -> str:
        return self.reason_in("\n".join(FATAL_LINE.findall(printed) or printed.strip().splitlines()[-1:]))
