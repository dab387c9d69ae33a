"""Cross-builds the wheels, the archives of the command, the browser page, the sdist and their checksums."""

import argparse
import json
import sys
from pathlib import Path

from building import build, build_table_compiler
from bundles import pack_command, pack_page, pack_sources, pack_wheel, write_checksums
from targets import TARGETS, Target
from web_page import WEB, build_page
from workplace import ROOT, run


def audit(wheel: Path, target: Target) -> None:
    """The wheel must need nothing but what every system of its tag has."""
    report = json.loads(run(sys.executable, "-m", "auditwheel", "show", "--json", wheel))
    if report["overall_tag"] not in target.wheel_tags or report["external_libs"]:
        sys.exit(f"error: auditwheel does not accept {wheel.name}: {json.dumps(report, indent=2)}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/package", description=__doc__)
    names = [WEB, *TARGETS]
    parser.add_argument("--only", nargs="+", choices=names, default=names, help="the targets (default: all)")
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
    if WEB in args.only:
        print("building the browser page", flush=True)
        build_page(table_compiler, output / WEB)
        pack_page(release, output / WEB, output)
    for target in (TARGETS[name] for name in args.only if name != WEB):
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
