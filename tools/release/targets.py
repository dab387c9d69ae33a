"""The systems that there are packages for."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Target:
    # The system and the processor, as CMake calls them.
    system: str
    processor: str
    # zig's name for it, with the oldest glibc or macOS that the result runs on.
    triple: str
    wheel_tags: tuple[str, ...]
    # What runs its programs on x86 Linux.
    emulator: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return f"{'macos' if self.system == 'Darwin' else self.system.lower()}-{self.processor}"

    @property
    def command(self) -> str:
        return "pirbridge.exe" if self.system == "Windows" else "pirbridge"

    @property
    def library(self) -> str:
        return "libpirbridge." + {"Windows": "dll", "Darwin": "dylib", "Linux": "so"}[self.system]


_ALL = [
    Target("Linux", "x86_64", "x86_64-linux-gnu.2.17", ("manylinux2014_x86_64", "manylinux_2_17_x86_64")),
    Target(
        "Linux",
        "aarch64",
        "aarch64-linux-gnu.2.17",
        ("manylinux2014_aarch64", "manylinux_2_17_aarch64"),
        ("qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"),
    ),
    Target("Windows", "x86_64", "x86_64-windows-gnu", ("win_amd64",), ("wine",)),
    Target("Darwin", "arm64", "aarch64-macos.11.0", ("macosx_11_0_arm64",)),
    Target("Darwin", "x86_64", "x86_64-macos.11.0", ("macosx_11_0_x86_64",)),
]
TARGETS = {target.name: target for target in _ALL}
