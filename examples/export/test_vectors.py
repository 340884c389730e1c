"""Runs the pages of a canoncheck export under pytest. Copy it, and change `canonicalize`.

canoncheck export --tags @core suite
CANONCHECK_EXPORT=suite pytest test_vectors.py
"""

import hashlib
import json
import os
import re
import subprocess
from pathlib import Path
from typing import Any, NamedTuple

import pytest

EXPORT = Path(os.environ.get("CANONCHECK_EXPORT", "suite"))
INDEX = json.loads((EXPORT / "index.json").read_bytes())
PAGES = [vector for vector in INDEX["vectors"] if vector["op"] == "canonicalize"]
assert INDEX["version"] == 1, "this export has a later format"
assert PAGES, "this export has no pages"


class Result(NamedTuple):
    """A thin page has only its raw_hash."""

    raw_hash: str
    markdown: str | None = None
    content_hash: str | None = None


def canonicalize(body: bytes, url: str, page_format: str) -> Result:
    """Call your implementation here. Until then, the reference stands in for it."""
    command = ["canoncheck", "hash", "-", "--json", "--url", url, "--format", page_format]
    reply = json.loads(subprocess.run(command, input=body, stdout=subprocess.PIPE, check=False).stdout)
    if reply["status"] == "thin":
        return Result(reply["rawHash"])
    return Result(reply["rawHash"], reply["markdown"], reply["contentHash"])


def variants(check: str, body: bytes, page_format: str, markdown: bytes) -> list[tuple[bytes, str]]:
    """Return the other inputs, each with its format, that must give the same content."""
    if check == "canonicalizing its Markdown again changes nothing":
        return [(markdown, "markdown")]
    if check == "other line endings change only the rawHash":
        return [(re.sub(rb"\r\n?|\n", ending, body), page_format) for ending in (b"\n", b"\r\n", b"\r")]
    raise ValueError(f"unknown check: {check}")


@pytest.mark.parametrize("vector", PAGES, ids=lambda vector: vector["id"])
def test_page(vector: dict[str, Any]) -> None:
    # Read bytes: text mode would change line endings, and refuse what is not UTF-8.
    body = (EXPORT / vector["input"]).read_bytes()
    markdown = b"" if vector["thin"] else (EXPORT / vector["expected"]).read_bytes()
    inputs = [(body, vector["format"])]
    for check in vector.get("checks", []):
        inputs += variants(check, body, vector["format"], markdown)

    for page, page_format in inputs:
        want = Result(hashlib.sha256(page).hexdigest(), markdown.decode() or None, vector.get("contentHash"))
        assert canonicalize(page, vector["url"], page_format) == want, f"{vector['clause']}: {vector['pins']}"
