"""Serves the packaged page on loopback, and starts Debian's Chromium."""

import contextlib
import http.server
import sys
import threading
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[2]
sys.path += [str(ROOT / "tests" / "e2e"), str(ROOT / "tools" / "bench"), str(ROOT / "tools" / "downstream")]

SITE = ROOT / "build-cross" / "web-dist" / "web"
# Chromium's own services then reach no other host.
LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


class Server(http.server.ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.requests = []


class Handler(http.server.SimpleHTTPRequestHandler):
    def __init__(self, *arguments):
        super().__init__(*arguments, directory=SITE)

    def log_request(self, *_):
        self.server.requests.append(self.path)


@contextlib.contextmanager
def serving():
    with Server() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@contextlib.contextmanager
def chromium(profile):
    """It has a profile on the disk, as a user's browser does. Without one, large blobs have less room."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch_persistent_context(
            profile, executable_path="/usr/bin/chromium", args=[LOOPBACK_ONLY], locale="en-US"
        )
