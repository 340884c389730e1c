"""A starter verifier for the Markdown format, to copy and extend.

    canoncheck run --tags @markdown -- python3 verifier.py

It needs Python 3.12 to pass, because NFC needs the data of Unicode 15.
"""

import base64
import hashlib
import json
import re
import sys
import unicodedata
from typing import Any

SCHEMA_UID = "0x15616641fbb8e7ee6a63f4904a622a154972e47453062c845845e1f2387f9f1a"
PROTOCOL_VERSIONS = (1,)
THIN_BELOW = 80

# ECMAScript's whitespace (clause terms.whitespace). A bare str.strip() takes another set.
WHITESPACE = "\t\n\v\f\r \xa0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff" + "".join(
    map(chr, range(0x2000, 0x200B))
)


def normalize(text: str) -> str:
    text = unicodedata.normalize("NFC", text)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    # The look-behind keeps a long run of spaces from costing quadratic time.
    text = re.sub(r"(?<![ \t])[ \t]+(?=[\n\u2028\u2029]|\Z)", "", text)
    text = re.sub(r"\n{3,}", "\n\n", text)
    return text.strip(WHITESPACE) + "\n"


def canonicalize(body: bytes) -> dict[str, str]:
    raw_hash = hashlib.sha256(body).hexdigest()
    markdown = normalize(body.decode("utf-8", "replace").removeprefix("\ufeff"))
    # Lengths are in UTF-16 code units (clause terms.length), and len() counts code points.
    if len(markdown.strip(WHITESPACE).encode("utf-16-le")) // 2 < THIN_BELOW:
        return {"status": "thin", "rawHash": raw_hash}
    content_hash = hashlib.sha256(markdown.encode()).hexdigest()
    return {"status": "ok", "rawHash": raw_hash, "contentHash": content_hash, "markdown": markdown}


def answer(request: dict[str, Any]) -> dict[str, Any]:
    if request["op"] == "hello":
        return {
            "status": "ok",
            "adapterVersion": 1,
            "name": "python-starter",
            "version": f"Unicode {unicodedata.unidata_version}",
            "ops": ["canonicalize"],
            "formats": ["markdown"],
        }
    if request["op"] != "canonicalize" or request["format"] != "markdown":
        return {"status": "unsupported"}
    if request["schemaUid"].lower() != SCHEMA_UID or request["protocolVersion"] not in PROTOCOL_VERSIONS:
        return {"status": "unknown-procedure"}
    return canonicalize(base64.b64decode(request["body"]))


if __name__ == "__main__":
    for line in sys.stdin.buffer:
        request = json.loads(line)
        print(json.dumps({"id": request["id"], **answer(request)}), flush=True)
