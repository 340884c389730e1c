"""Prints the trees that html5lib builds, as reference/javascript/trees.ts does for jsdom."""

import json
import sys
from typing import Any

import html5lib  # type: ignore[import-untyped,import-not-found,unused-ignore]

PREFIXES = {"http://www.w3.org/2000/svg": "svg ", "http://www.w3.org/1998/Math/MathML": "math "}


def describe(node: Any) -> str:
    if node.nodeType == node.TEXT_NODE:
        return f'"{node.data}"'
    if node.nodeType == node.COMMENT_NODE:
        return f"<!--{node.data}-->"
    if node.nodeType == node.DOCUMENT_TYPE_NODE:
        return f"<!doctype {node.name}>"
    pairs = "".join(f' {name}="{value}"' for name, value in node.attributes.items())
    return f"<{PREFIXES.get(node.namespaceURI, '')}{node.tagName}{pairs}>"


def dump(parent: Any, indent: str) -> str:
    return "".join(f"{indent}{describe(node)}\n{dump(node, indent + ' ')}" for node in parent.childNodes)


def tree(source: str) -> str | None:
    try:
        document = html5lib.parse(source, treebuilder="dom")
    except AssertionError:  # how html5lib gives up on some markup
        return None
    document.normalize()
    return dump(document, "")


sys.setrecursionlimit(10_000)  # some vectors nest deeply
for line in sys.stdin.buffer:
    print(json.dumps(tree(json.loads(line)["source"])))
