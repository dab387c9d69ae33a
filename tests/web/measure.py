"""KIND:MEGABYTES...: times the page beside the command on a model of that size. KIND is `folder` or `tar`."""

import sys
import tempfile
import time
from pathlib import Path

import browsing

# isort: split
import samples
from folders import pack
from visitor import Visitor, digest_of, digests_in, run_in_shell


def timed(work):
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def measure(visitor, kind, megabytes, folder):
    model = samples.lay_large(folder / "large", megabytes)
    model = pack(folder / "large.tar", model) if kind == "tar" else model
    visitor.watch_workers()
    reading, _ = timed(lambda: visitor.pick(model))
    assert visitor.page.is_visible("#convert"), visitor.text("#model-messages")
    converting, download = timed(visitor.download)
    line = visitor.text("#command")
    command, _ = timed(lambda: run_in_shell(line, folder))
    packed = digests_in(download)
    assert packed == {name: digest_of((folder / name).open("rb")) for name in packed}
    memory = max(visitor.heard()["moduleBytes"]) / 2**20
    return [*(f"{seconds:.1f}" for seconds in (reading, converting, command)), f"{memory:.0f}"]


def main():
    print("| Model | MB | Page: verdicts, s | Page: convert and save, s | Command, s | The module's memory, MB |")
    for kind, megabytes in (word.split(":") for word in sys.argv[1:]):
        with tempfile.TemporaryDirectory() as name, browsing.serving() as server, browsing.chromium(name) as browser:
            cells = measure(Visitor(browser.new_page(), server.url), kind, int(megabytes), Path(name))
            print("|", " | ".join([kind, megabytes, *cells]), "|", flush=True)


if __name__ == "__main__":
    main()
