#!/usr/bin/env python3
"""Derives yaml/derived/ from installed Paddle releases, or checks that it has not drifted from them.

usage: derive.py [--check] RELEASE=PYTHON...      with a Python for 1.8, 2.6 and each release in yaml/releases.yaml
"""

import argparse
import difflib
import json
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import legacy_definitions
import legacy_kernels
import pir_signatures

HERE = Path(__file__).resolve().parent
DERIVED = HERE.parents[1] / "yaml" / "derived"


def probe(script: str, python: str) -> Any:
    done = subprocess.run([python, "-B", "-W", "ignore", HERE / script], stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


def drift(path: Path, derived: str) -> list[str]:
    stored = path.read_text(encoding="utf-8").splitlines()
    return list(difflib.unified_diff(stored, derived.splitlines(), path.name, "installed Paddle", lineterm=""))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and exit 1 on a difference")
    parser.add_argument("pythons", nargs="+", metavar="RELEASE=PYTHON")
    args = parser.parse_args()
    pythons = dict(pair.split("=", 1) for pair in args.pythons)
    releases = [*legacy_definitions.RELEASES, *pir_signatures.RELEASES]
    if sorted(pythons) != sorted(releases):
        parser.error(f"give one Python for each of {', '.join(releases)}")
    with ThreadPoolExecutor(2) as pool:

        def probe_each(script: str, chosen: Sequence[str]) -> dict[str, Any]:
            return dict(zip(chosen, pool.map(lambda release: probe(script, pythons[release]), chosen), strict=True))

        legacy = probe_each("probe_legacy.py", releases)
        pir = probe_each("probe_pir.py", pir_signatures.RELEASES)
    files = {
        DERIVED / "pir_signatures.yaml": pir_signatures.render(pir),
        DERIVED / "legacy_definitions.yaml": legacy_definitions.render(legacy),
        DERIVED / "legacy_kernels.yaml": legacy_kernels.render(legacy | pir),
    }
    if not args.check:
        for path, text in files.items():
            path.write_text(text, encoding="utf-8")
        return 0
    differences = [line for path, text in files.items() for line in drift(path, text)]
    print("\n".join(differences) or "yaml/derived matches the installed releases")
    return int(bool(differences))


if __name__ == "__main__":
    sys.exit(main())
