"""What to install for each destination that is a runtime. The tests install the same."""

from __future__ import annotations

from typing import NamedTuple


class Packages(NamedTuple):
    title: str
    # Those at which the destination's table is proved. The table states the first.
    versions: dict[str, str]
    # What they need, and do not install by themselves.
    others: tuple[str, ...] = ()
    # The newest Python for which there is a wheel, if that is an old one.
    python: str = ""

    def requirements(self) -> list[str]:
        return [*(f"{name}=={version}" for name, version in self.versions.items()), *self.others]


PACKAGES = {
    "openvino": Packages("OpenVINO", {"openvino": "2026.5.1"}),
    "lite": Packages("Paddle-Lite", {"paddlelite": "2.13rc0"}, ("numpy<2",), python="3.10"),
    "onnx": Packages(
        "paddle2onnx and ONNX Runtime",
        {"paddle2onnx": "2.1.0", "onnxruntime": "1.32.0"},
        ("paddlepaddle==3.3.1", "packaging", "setuptools"),
    ),
}
