"""Seeded paths and parameters with all that signers get wrong, and the forms that people paste."""

import random
import shlex
from urllib.parse import urlsplit

Recording = dict[str, object]
Params = list[tuple[str, str]]

SECRET = "demo/secret+key~only"
PIECES = ["a b", "a+b", "it's(1)*!", "~ana", "año", "日本語", "😀", "50%", "a=b&c", "x;y,z:@$", "plain", "A-Z_0.9"]
SEGMENTS = [*PIECES, "", "", "..", "."]
NAMES = ["q", "q", "tag", "a", "a-b", "a.b", "A", "n m", "ñ", "list[]"]

rng = random.Random(1)


def path() -> str:
    """Not yet encoded."""
    return "/" + "/".join([rng.choice(PIECES), *rng.choices(SEGMENTS, k=rng.randrange(4))])


def params() -> Params:
    return [(rng.choice(NAMES), rng.choice([*PIECES, "", ""])) for _ in range(rng.randrange(5))]


def as_curl(method: str, url: str, headers: Params, body: str) -> str:
    options = [word for name, value in headers for word in ("-H", f"{name}: {value}")]
    return shlex.join(["curl", "--path-as-is", "-X", method, url, *options, *(["--data-raw", body] if body else [])])


def as_message(method: str, url: str, headers: Params, body: str) -> str:
    parts = urlsplit(url)
    target = parts.path + ("?" + parts.query if parts.query else "")
    lines = [f"{name}: {value}" for name, value in headers]
    return "\n".join([f"{method} {target} HTTP/1.1", f"Host: {parts.netloc}", *lines, "", body]).rstrip("\n")


def as_pasted(method: str, url: str, headers: Params, body: str) -> str:
    """As a curl command or as an HTTP message."""
    if rng.random() < 0.5:
        return as_curl(method, url, headers, body)
    length = [("Content-Length", str(len(body.encode())))] if method in ("POST", "PUT") else []
    return as_message(method, url, headers + length, body)
