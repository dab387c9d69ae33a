"""Uses the page as a person does, and compares what it gives with the command."""

import hashlib
import os
import subprocess
import zipfile

from jobs import BUILD
from playwright.sync_api import expect

PATIENCE_MS = 180_000
expect.set_options(timeout=PATIENCE_MS)

# Notes the module's memory after each answer of a worker, and each step of progress.
WATCH_WORKERS = """
  heard = { moduleBytes: [], progress: [] };
  Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => {
        for (const key in data) heard[key]?.push(data[key]);
      });
    }
  };
  undefined;
"""


def digest_of(file):
    with file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def digests_in(archive):
    """Reading an entry to its end checks its CRC."""
    with zipfile.ZipFile(archive) as packed:
        return {name: digest_of(packed.open(name)) for name in packed.namelist()}


def files_of(folder):
    return {path for path in folder.rglob("*") if path.is_file()}


def run_in_shell(line, folder):
    settings = {**os.environ, "PATH": f"{BUILD}:{os.environ['PATH']}"}
    return subprocess.run(line, shell=True, cwd=folder, env=settings, capture_output=True, text=True, check=False)


def messages_of(done):
    return sorted(line.removeprefix("pirbridge: ") for line in done.stderr.splitlines())


class Visitor:
    def __init__(self, page, url):
        self.page = page
        self.faults = []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda message: message.type == "error" and self.faults.append(message.text))
        page.goto(url)
        expect(page.locator("#version")).to_contain_text("pirbridge")

    def wait(self):
        expect(self.page.locator("#activity")).to_be_hidden()

    def watch_workers(self):
        self.page.evaluate(WATCH_WORKERS)

    def heard(self):
        return self.page.evaluate("heard")

    def start_picking(self, *paths):
        with self.page.expect_file_chooser() as chooser:
            self.page.click("#pick-folder" if paths[0].is_dir() else "#pick-files")
        chooser.value.set_files(paths)

    def pick(self, *paths):
        self.start_picking(*paths)
        self.wait()

    def drop(self, *paths):
        devtools = self.page.context.new_cdp_session(self.page)
        data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
        self.page.evaluate("void (dropped = new Promise((resolve) => addEventListener('drop', () => resolve())))")
        for step in ("dragEnter", "dragOver", "drop"):
            devtools.send("Input.dispatchDragEvent", {"type": step, "x": 150, "y": 200, "data": data})
        self.page.evaluate("dropped")
        self.wait()

    def choose(self, destination):
        self.page.check(f"#{destination} input[type=radio]")

    def field(self, destination, flag):
        return self.page.locator(f"#{destination} [data-flag='{flag}']").locator("input, select")

    def text(self, selector):
        self.wait()
        return self.page.locator(selector).text_content()

    def status(self, destination):
        return self.text(f"#{destination} .status")

    def messages(self, selector):
        self.wait()
        blocks = self.page.locator(f"{selector} .message").all_text_contents()
        return sorted(line for block in blocks for line in block.splitlines())

    def download(self):
        self.wait()
        with self.page.expect_download() as started:
            self.page.click("#convert")
        assert started.value.suggested_filename.endswith(".zip")
        return started.value.path()

    def download_like_the_command(self, folder):
        """Runs the shown command in `folder`. It must say the same, and write what the download holds."""
        packed = digests_in(self.download())
        before = files_of(folder)
        done = run_in_shell(self.text("#command"), folder)
        assert done.returncode == 0, done.stderr
        assert packed == {
            str(path.relative_to(folder)): digest_of(path.open("rb")) for path in files_of(folder) - before
        }
        assert self.messages("#result") == messages_of(done)
        return sorted(packed)
