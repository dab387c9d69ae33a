"""Lays derived facts out as YAML within 120 columns."""

import textwrap

HEADER = "# Written by tools/derive/derive.py from installed Paddle releases. Do not edit.\nversion: 1"


def field(depth: int, key: str, text: str) -> list[str]:
    """`key: text`, folded at spaces."""
    indent = "  " * depth
    scalar = f"'{text}'" if text.startswith("@") else text or "~"
    line = f"{indent}{key}: {scalar}"
    return textwrap.wrap(line, 120, subsequent_indent=indent + "  ", break_long_words=False, break_on_hyphens=False)
