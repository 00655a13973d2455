"""Signs with oauthlib."""

import re
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any
from urllib.parse import quote, quote_plus, urlencode

import awkward
from awkward import SECRET, Recording, rng

rfc5849: Any = import_module("oauthlib.oauth1.rfc5849")
TOKEN_SECRET = "token&secret ñ"
FORM = "application/x-www-form-urlencoded"


def sign(url: str, method: str = "GET", body: str = "", secret: str = SECRET, **options: str | None) -> Recording:
    has_token = rng.random() < 0.7
    token = {"resource_owner_key": "demo token", "resource_owner_secret": TOKEN_SECRET} if has_token else {}
    client = rfc5849.Client("demo", secret, nonce=str(rng.randrange(10**9)), timestamp="1767310200", **token, **options)
    recording: Recording = {"signer": f"oauthlib {client.signature_method} {client.signature_type}"}
    sign_base = client.SIGNATURE_METHODS[client.signature_method]

    def noted(base: str, own: object) -> object:
        recording.update(canonical=base, signature=sign_base(base, own))
        return recording["signature"]

    client.SIGNATURE_METHODS = {client.signature_method: noted}
    url, headers, body = client.sign(url, method, body or None, {"Content-Type": FORM} if body else {})
    text = awkward.as_pasted(method, url, list(headers.items()), body or "") if headers or method != "GET" else url
    given = {"scheme": url.split(":")[0]}
    return {**recording, "text": text, "given": given, "token_secret": TOKEN_SECRET if has_token else ""}


def right() -> Iterator[Recording]:
    for _ in range(70):
        origin = rng.choice(["https://api.example", "https://API.example:443", "http://api.example:8080"])
        body = urlencode(awkward.params())
        places = ["AUTH_HEADER", "QUERY", *(["BODY"] if body else [])]
        yield sign(
            f"{origin}{quote(awkward.path())}?{urlencode(awkward.params())}",
            "POST" if body else "GET",
            body,
            signature_method=rng.choice(["HMAC-SHA1", "HMAC-SHA256", "HMAC-SHA512"]),
            signature_type=rng.choice(places),
            realm=rng.choice([None, "photos"]),
        )


def with_encoder(encode: Callable[[str], str], url: str) -> Recording:
    """Signs with another encoder in the base string."""
    signature, right_one = rfc5849.signature, rfc5849.utils.escape

    def swapped(function: Callable[..., str]) -> Callable[..., str]:
        def call(*arguments: object) -> str:
            rfc5849.utils.escape = encode
            result = function(*arguments)
            rfc5849.utils.escape = right_one
            return result

        return call

    originals = signature.normalize_parameters, signature.signature_base_string
    signature.normalize_parameters, signature.signature_base_string = map(swapped, originals)
    recording = sign(url)
    signature.normalize_parameters, signature.signature_base_string = originals
    return recording


def mistaken() -> Iterator[Recording]:
    url = "https://api.example/a"

    def made(mistakes: str, signed: Recording, old: str = "", new: str = "") -> Recording:
        text = str(signed["text"]).replace(old, new)
        return {"signer": signed["signer"], "text": text, "token_secret": signed["token_secret"], "mistakes": mistakes}

    yield made('Method("POST")', sign(url, "POST"), "POST", "GET")
    yield made('Scheme("http")', sign("http://api.example/a", signature_type="QUERY"), "http:", "https:")
    yield made("SpaceAsPlus", with_encoder(quote_plus, f"{url}?q=red+wine"))
    yield made('LeftRaw("!\'()*")', with_encoder(lambda text: quote(text, safe="!'()*"), f"{url}?q=hi%21"))
    yield made('ParamsAdded(["page"])', sign(f"{url}?q=1"), "q=1", "q=1&page=2")
    yield made("SecretHadSpace", sign(url, secret=SECRET + "\r\n"))
    unsigned = sign(url, "POST", signature_type="QUERY")
    target = next(word for word in str(unsigned["text"]).split() if "oauth_" in word).strip("'").split("?")[1]
    yield made("FormLeftOut", {**unsigned, "text": f"curl '{url}?{target}' -d a=1"})


def assumed_scheme() -> Iterator[Recording]:
    """A message does not say its scheme."""
    url = "http://api.example/a?q=red+wine"
    for verdict, signed in [("Matches", sign(url)), ("Explained([SpaceAsPlus])", with_encoder(quote_plus, url))]:
        header = re.findall(r"OAuth [^'\n]+", str(signed["text"]))[0]
        text = awkward.as_message("GET", url, [("Authorization", header)], "")
        yield {"signer": signed["signer"], "text": text, "token_secret": signed["token_secret"], "verdict": verdict}


def with_bodies() -> Iterator[Recording]:
    """oauthlib adds `oauth_body_hash` for a body that is no form."""
    client = rfc5849.Client("demo", SECRET, nonce="1", timestamp="1767310200")
    for content_type, body, more, verdict in [
        ("application/json", "{}", [], "BodyUnchecked(Checksum)"),
        (FORM, "a=123", [("Content-Length", "3")], "Explained([BodyLength])"),
    ]:
        url, headers, _ = client.sign("https://api.example/a", "POST", body, {"Content-Type": content_type})
        for form in [awkward.as_curl, awkward.as_message]:
            yield {"signer": "oauthlib", "text": form("POST", url, [*headers.items(), *more], body), "verdict": verdict}
