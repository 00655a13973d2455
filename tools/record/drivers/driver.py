"""Answers the requests of tools/record with Python's functions."""

import json
import platform
import sys
from collections.abc import Callable
from urllib import parse

FUNCTIONS: dict[str, Callable[[str], str]] = {
    "encode python.quote": parse.quote,
    "encode python.quote_safe_empty": lambda text: parse.quote(text, safe=""),
    "encode python.quote_plus": parse.quote_plus,
    "decode python.unquote": parse.unquote,
    "decode python.unquote_plus": parse.unquote_plus,
}

print("Python", platform.python_version())
for line in sys.stdin:
    name, digits = line.rstrip("\n").split("\t")
    text = bytes.fromhex(digits).decode()
    if name == "parse python.parse_qs":
        lists = parse.parse_qs(text).items()
        print("lists", json.dumps({key.encode().hex(): [one.encode().hex() for one in many] for key, many in lists}))
    else:
        print("bytes", FUNCTIONS[name](text).encode().hex())
