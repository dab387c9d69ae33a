"""Builds the browser page: one file that holds its style, its scripts and the WebAssembly module."""

import base64
import gzip
import hashlib
import sys
from pathlib import Path
from string import Template

from building import BUILDS
from bundles import source_licences
from web_module import Emscripten, build_module
from workplace import ROOT, conda_tools, run

WEB = "web"
SOURCES = ROOT / "web"
ESBUILD = "esbuild=0.28.0"


def _bundle(entry: Path, *flags: str) -> str:
    output = BUILDS / WEB / f"{entry.parent.name}-{entry.name}.bundle"
    run(conda_tools(ESBUILD) / "bin" / "esbuild", entry, "--bundle", "--charset=utf8", f"--outfile={output}", *flags)
    text = output.read_text(encoding="utf-8")
    if "<!--" in text:
        sys.exit(f"error: {output} cannot stand inside an HTML element")
    return text


def _hash_for_policy(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _licence_texts(emscripten: Emscripten) -> str:
    licences = source_licences() | emscripten.runtime_licences()
    return "\n".join(f"==== {name} ====\n\n{path.read_text(encoding='utf-8')}" for name, path in licences.items())


def build_page(table_compiler: Path, folder: Path) -> None:
    emscripten = Emscripten()
    loader = build_module(emscripten, BUILDS / WEB, table_compiler)
    script = _bundle(SOURCES / "page" / "main.ts")
    style = _bundle(SOURCES / "page" / "style.css")
    worker_flags = [f"--alias:pirbridge-module={loader}", "--define:import.meta.url=location.href", "--minify"]
    page = Template((SOURCES / "page" / "index.html").read_text(encoding="utf-8")).substitute(
        script=script,
        script_hash=_hash_for_policy(script),
        style=style,
        style_hash=_hash_for_policy(style),
        worker=_bundle(SOURCES / "worker" / "main.ts", *worker_flags),
        module=base64.b64encode(gzip.compress(loader.with_suffix(".wasm").read_bytes(), mtime=0)).decode(),
    )
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "index.html").write_text(page, encoding="utf-8")
    (folder / "licenses.txt").write_text(_licence_texts(emscripten), encoding="utf-8")
