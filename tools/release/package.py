"""Cross-builds the wheels, the archives of the command, the sdist and their checksums."""

import argparse
import json
import sys
from pathlib import Path

from building import build, build_table_compiler
from bundles import pack_command, pack_sources, pack_wheel, write_checksums
from targets import TARGETS, Target
from workplace import ROOT, run


def audit(wheel: Path, target: Target) -> None:
    """The wheel must need nothing but what every system of its tag has."""
    report = json.loads(run(sys.executable, "-m", "auditwheel", "show", "--json", wheel))
    if report["overall_tag"] not in target.wheel_tags or report["external_libs"]:
        sys.exit(f"error: auditwheel does not accept {wheel.name}: {json.dumps(report, indent=2)}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/package", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=TARGETS, default=list(TARGETS), help="the targets (default: all)")
    parser.add_argument("--output", type=Path, default=ROOT / "dist", metavar="FOLDER", help="in place of dist/")
    parser.add_argument("--tests", action="store_true", help="also build the tests, in build-cross/TARGET")
    parser.add_argument(
        "--table-compiler", type=Path, metavar="FILE", help="one that is built for this machine already"
    )
    args = parser.parse_args()

    output: Path = args.output.resolve()
    output.mkdir(parents=True, exist_ok=True)
    release = pack_sources(output)
    table_compiler = args.table_compiler.resolve() if args.table_compiler else build_table_compiler()
    for target in map(TARGETS.__getitem__, args.only):
        print(f"building for {target.name}", flush=True)
        built = build(target, table_compiler, args.tests)
        wheel = pack_wheel(release, target, built, output)
        if target.system == "Linux":
            audit(wheel, target)
        pack_command(release, target, built, output)
    write_checksums(release, output)
    print(f"the packages are in {output}")


if __name__ == "__main__":
    main()
