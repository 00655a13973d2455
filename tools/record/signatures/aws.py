"""Signs with botocore. Nothing is sent."""

import datetime
from collections.abc import Iterator
from importlib import import_module
from typing import Any
from urllib.parse import quote, urlencode

import awkward
from awkward import SECRET, Params, Recording, rng

auth: Any = import_module("botocore.auth")
auth.get_current_datetime = lambda: datetime.datetime(2026, 1, 1, 23, 30)
Request = import_module("botocore.awsrequest").AWSRequest
Credentials = import_module("botocore.credentials").Credentials

# The last signing's two texts and its signature.
last: Recording = {}


def note(method: str, key: str) -> None:
    original = getattr(auth.SigV4Auth, method)

    def noted(*arguments: object) -> object:
        last[key] = original(*arguments)
        return last[key]

    setattr(auth.SigV4Auth, method, noted)


note("canonical_request", "canonical")
note("string_to_sign", "string_to_sign")
note("signature", "signature")


def sign(
    signer: str,
    service: str,
    url: str,
    method: str = "GET",
    headers: Params | None = None,
    body: str = "",
    secret: str = SECRET,
) -> Recording:
    request = Request(method, url, data=body.encode())
    for name, value in headers or []:
        request.headers[name] = value
    token = "demo+token/only==" if rng.random() < 0.2 else None
    getattr(auth, signer)(Credentials("DEMOKEY", secret, token), service, "eu-west-1").add_auth(request)
    is_link = "Query" in signer
    text = request.url if is_link else awkward.as_pasted(method, request.url, request.headers.items(), body)
    given = {"method": method, **{name.lower(): value for name, value in headers or []}} if is_link else {}
    return {"signer": f"botocore {signer}", "text": text, "given": given, **last}


def awkward_url(host: str) -> str:
    query = urlencode(awkward.params(), quote_via=quote)
    return f"https://{host}{quote(awkward.path())}" + ("?" + query if query else "")


def right() -> Iterator[Recording]:
    spaced = [("X-Amz-Meta-Note", "two   spaces"), ("X-Amz-Meta-Note", "again")]
    for _ in range(35):
        host = rng.choice(["b.s3.example", "b.s3.example:9000"])
        yield sign(
            "S3SigV4QueryAuth",
            "s3",
            awkward_url(host),
            rng.choice(["GET", "PUT"]),
            rng.choice([[], [("Content-Type", "image/png")]]),
        )
        yield sign("SigV4QueryAuth", "execute-api", awkward_url("api.example"))
        for signer, service in [("S3SigV4Auth", "s3"), ("SigV4Auth", rng.choice(["es", "lambda"]))]:
            method = rng.choice(["GET", "PUT", "POST", "DELETE"])
            body = rng.choice(['{"a": "ñ"}', '{\n "a": 1\n}\n', "a=1&b=x+y"]) if method in ("PUT", "POST") else ""
            headers = rng.choice([[], spaced, [("Date", "any")]]) + ([("Content-Type", "text/plain")] if body else [])
            yield sign(signer, service, awkward_url(host), method, headers, body)


def client(region: str, **options: str) -> Any:
    config = import_module("botocore.config").Config(**options)
    keys = {"aws_access_key_id": "DEMOKEY", "aws_secret_access_key": SECRET}
    session = import_module("botocore.session").Session()
    return session.create_client("s3", region, endpoint_url="https://s3.example", config=config, **keys)


def through_a_client() -> Iterator[Recording]:
    s3 = client("eu-west-1", signature_version="s3v4")
    for _ in range(20):
        arguments = {
            "Bucket": "b",
            "Key": awkward.path(),
            "ResponseContentDisposition": f'inline; filename="{rng.choice(awkward.PIECES)}"',
        }
        text = s3.generate_presigned_url("get_object", arguments)
        yield {"signer": "botocore client", "text": text, **last}


def mistaken() -> Iterator[Recording]:
    """Each is signed as a signer with that mistake would, and then sent as the server gets it."""
    s3, api = "https://b.s3.example", "https://api.example"

    def made(mistakes: str, signed: Recording, old: str = "", new: str = "") -> Recording:
        text = str(signed["text"])
        return {"signer": signed["signer"], "text": text.replace(old, new) if old else text + new, "mistakes": mistakes}

    # S3 asks for this header, which the signer for other services does not add.
    with_hash = [("X-Amz-Content-SHA256", auth.EMPTY_SHA256_HASH)]
    link, header = "S3SigV4QueryAuth", "S3SigV4Auth"
    yield {**made('Method("PUT")', sign(link, "s3", f"{s3}/a", "PUT")), "given": {"method": "GET"}}
    yield made("PathEncodedTwice", sign("SigV4Auth", "s3", f"{s3}/a%20b", headers=with_hash))
    yield made("PathEncodedOnce", sign(header, "execute-api", f"{api}/a%20b"))
    yield made("PathNotEncoded", sign(link, "s3", f"{s3}/año 1"), "año 1", "a%C3%B1o%201")
    yield made("PathNormalised", sign("SigV4Auth", "s3", f"{s3}/a//b/../c", headers=with_hash))
    yield made("PathNotNormalised", sign(header, "execute-api", f"{api}/a//b"))
    yield made("PathEncodedOnce, PathNotNormalised", sign(header, "es", f"{api}/a//b%20c"))
    yield made("SpaceAsPlus", sign("SigV4Auth", "es", f"{api}/a%20b?q=red+wine"))
    yield made("SpaceAsPlus", sign(link, "s3", f"{s3}/red+wine?q=a%20b"))
    yield made("PlusSentRaw", sign(link, "s3", f"{s3}/C%2B%2B"), "C%2B%2B", "C++")
    yield made("PlusSentRaw", sign(link, "s3", f"{s3}/a?q=1%2B1"), "1%2B1", "1+1")
    yield made('LeftRaw("!\'()*")', sign(link, "s3", f"{s3}/it's(1)!"))
    yield made('LeftRaw("!\'()*")', sign("SigV4Auth", "es", f"{api}/a?q=(a)*"))
    yield made('SpaceAsPlus, LeftRaw("*")', sign("SigV4Auth", "es", f"{api}/a?q=%28a%29+*"))
    yield made("TildeEscaped", sign(link, "s3", f"{s3}/%7Eana"))
    yield made('ParamsAdded(["dl"])', sign(link, "s3", f"{s3}/a?v=1"), "?", "?dl=1&")
    yield made('ParamsAdded(["utm_source", "utm_id"])', sign(link, "s3", f"{s3}/a?v=1"), new="&utm_source=a&utm_id=1")
    yield made("SecretHadSpace", sign(link, "s3", f"{s3}/a", secret=SECRET + "\n"))
    yield made("SecretHadSpace", sign(header, "s3", f"{s3}/a", secret=" " + SECRET))
