"""Requests that are signed and then altered or pasted in part, each with the verdict that it must get."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from unittest.mock import Mock, patch
from urllib.parse import quote

import awkward
import aws
from awkward import SECRET, Params, Recording

S3, API = "https://b.s3.example/a", "https://api.example/a"
BODY, TOKEN = "hello world", "demo+token/only=="
NOT_SHOWN, CHECKSUM = "BodyUnchecked(NotShown)", "BodyUnchecked(Checksum)"
CHANGED, LENGTH = "Explained([BodyChanged])", "Explained([BodyLength])"


@dataclass(frozen=True)
class Sent:
    signer: str
    method: str
    url: str
    headers: Params
    body: str

    def with_header(self, name: str, value: object) -> "Sent":
        return replace(self, headers=[*self.headers, (name, str(value))])

    def recorded(self, verdict: str, text: str) -> Recording:
        return {"signer": f"botocore {self.signer}", "text": text, "verdict": verdict}

    def link(self, verdict: str) -> Recording:
        return self.recorded(verdict, self.url)

    def curl(self, verdict: str, more: str = "") -> Recording:
        return self.recorded(verdict, awkward.as_curl(self.method, self.url, self.headers, self.body) + more)

    def message(self, verdict: str) -> Recording:
        return self.recorded(verdict, awkward.as_message(self.method, self.url, self.headers, self.body))

    def both(self, verdict: str) -> list[Recording]:
        return [self.curl(verdict), self.message(verdict)]


def sign(
    signer: str,
    service: str,
    url: str,
    method: str = "GET",
    body: str = "",
    headers: Params | None = None,
    token: str | None = None,
    context: dict[str, object] | None = None,
    secret: str = SECRET,
) -> Sent:
    request = aws.Request(method, url, dict(headers or []), body.encode())
    request.context.update(context or {})
    getattr(aws.auth, signer)(aws.Credentials("DEMOKEY", secret, token), service, "eu-west-1").add_auth(request)
    return Sent(signer, method, request.url, request.headers.items(), body)


def raw_paths() -> Iterator[Recording]:
    """The paths of get-space and get-utf8 in AWS's test suite."""
    for raw, escaped in [("/example space/", "/example%20space/"), ("/ሴ", "/%E1%88%B4")]:
        yield sign("SigV4Auth", "service", f"https://api.example{raw}").message("Matches")
        presigned = sign("SigV4QueryAuth", "service", f"https://api.example{raw}")
        target = presigned.url.removeprefix("https://api.example")
        line = f'::1 - - [01/Jan/2026:23:30:00 +0000] "GET {target} HTTP/1.1" 200 1'
        yield {**presigned.recorded("Matches", line), "given": {"host": "api.example"}}
        in_s3 = sign("S3SigV4Auth", "s3", f"https://b.s3.example{escaped}")
        yield replace(in_s3, url=in_s3.url.replace(escaped, raw)).message("Matches")
    # A link has yet to be sent, and its client escapes it.
    presigned = sign("SigV4QueryAuth", "service", "https://api.example/%E1%88%B4")
    yield replace(presigned, url=presigned.url.replace("%E1%88%B4", "ሴ")).link("Matches")


def version_2() -> Iterator[Recording]:
    aws.auth.HmacV1Auth._get_date = lambda _: "Thu, 01 Jan 2026 23:30:00 GMT"
    aws.auth.HmacV1QueryAuth._get_date = lambda _: "1767313800"
    verdict = "Unchecked(Version2)"
    link = aws.client("us-east-1").generate_presigned_url("get_object", {"Bucket": "b", "Key": "a"})
    yield {"signer": "botocore client by default", "text": link, "verdict": verdict}
    yield from sign("HmacV1Auth", "s3", S3).both(verdict)


def assumed_methods() -> Iterator[Recording]:
    put = sign("S3SigV4QueryAuth", "s3", S3, "PUT")
    yield put.link("Matches")
    yield from replace(put, method="GET").both('Explained([Method("PUT")])')
    yield put.recorded('Explained([Method("PUT")])', f"curl '{put.url}'")
    yield replace(put, url=put.url + "&dl=1").link('Explained([ParamsAdded(["dl"])])')
    yield sign("S3SigV4QueryAuth", "s3", f"{S3}/%7Eana", "PUT").link("Explained([TildeEscaped])")
    yield sign("S3SigV4QueryAuth", "s3", S3, "DELETE", secret=SECRET + "\n").link("Explained([SecretHadSpace])")


def hashed_bodies() -> Iterator[Recording]:
    put = sign("S3SigV4Auth", "s3", S3, "PUT", BODY)
    measured = put.with_header("Content-Length", len(BODY))
    for sent in [put, measured]:
        yield from sent.both("Matches")
        yield from replace(sent, body=BODY.upper()).both(CHANGED)
        yield replace(sent, body="").message(NOT_SHOWN)
        for option in [" -T a.txt", " --data-binary @a.txt", ' -d "$BODY"']:
            yield replace(sent, body="").curl(NOT_SHOWN, option)
    yield replace(put, body="").curl(CHANGED)
    yield replace(put, body="").curl(CHANGED, " -d ''")
    yield from replace(put, body="").with_header("Content-Length", 0).both(CHANGED)
    yield from put.with_header("Content-Length", 5).both(LENGTH)
    yield from put.with_header("Content-Length", 0).both(LENGTH)
    yield replace(measured, body=BODY + "!").message(LENGTH)
    for body in [BODY + "!", BODY[:5], ""]:
        yield replace(measured, body=body).curl("Explained([BodyChanged, BodyLength])")
    for cut in [1, 2, 6]:
        yield replace(measured, body=BODY[:-cut]).message(NOT_SHOWN)
    yield replace(measured, body=BODY * 2).with_header("Content-Encoding", "gzip").message(NOT_SHOWN)
    yield from replace(measured, body="\ufffd" * len(BODY)).both(NOT_SHOWN)
    yield from sign("S3SigV4Auth", "s3", S3, "PUT").both("Matches")


def bodies_of_any_service() -> Iterator[Recording]:
    for signer, service in [("S3SigV4Auth", "s3"), ("SigV4Auth", "es")]:
        # A paste loses each CR and the last line break.
        for body in ["a\n", "a\r\nb\r\n"]:
            pasted = replace(sign(signer, service, API, "PUT", body), body=body.replace("\r", ""))
            yield pasted.message("Matches")
            yield pasted.with_header("Content-Length", len(body)).message("Matches")
    post = sign("SigV4Auth", "es", API, "POST", BODY)
    yield from post.with_header("Content-Length", 5).both(LENGTH)
    yield replace(post, body=BODY + "!").with_header("Content-Length", len(BODY)).message(LENGTH)
    yield replace(post, body="").message("NeedsField")


def unhashed_bodies() -> Iterator[Recording]:
    unhashed: dict[str, object] = {"client_config": Mock(s3={"payload_signing_enabled": False})}
    put = sign("S3SigV4Auth", "s3", S3, "PUT", BODY, context=unhashed)
    yield from replace(put, body="any").both("Matches")
    yield from put.with_header("Content-Length", 5).both(LENGTH)
    for checksum in [("Content-MD5", "XrY7u+Ae7tCTyyK7j1rNww=="), ("x-amz-checksum-crc32", "DUoRhQ==")]:
        yield from sign("S3SigV4Auth", "s3", S3, "PUT", BODY, [checksum], context=unhashed).both(CHECKSUM)
        yield from sign("S3SigV4Auth", "s3", S3, "PUT", BODY, [checksum]).both("Matches")
    yield sign("S3SigV4QueryAuth", "s3", f"{S3}?x-amz-checksum-crc32=DUoRhQ%3D%3D", "PUT").link(CHECKSUM)
    yield sign("S3SigV4QueryAuth", "s3", f"{S3}?x-amz-checksum-mode=ENABLED").link("Matches")
    trailer: dict[str, object] = {"checksum": {"request_algorithm": {"in": "trailer"}}}
    yield from sign("S3SigV4Auth", "s3", S3, "PUT", BODY, context=trailer).both("BodyUnchecked(Streamed)")


def refused() -> Iterator[Recording]:
    link, header = sign("S3SigV4QueryAuth", "s3", S3, "PUT"), sign("S3SigV4Auth", "s3", S3, "PUT", BODY)
    for sent in [link, header]:
        added = sent.with_header("X-Amz-Meta-A", 1).with_header("x-amz-acl", "public-read")
        yield from added.both('Explained([HeadersNotSigned(["x-amz-acl", "x-amz-meta-a"])])')
        yield from sent.with_header("X-Amzn-Trace-Id", 1).both("Matches")
    yield from link.with_header("x-amz-content-sha256", "UNSIGNED-PAYLOAD").both("Matches")
    yield from sign("SigV4Auth", "es", API).with_header("x-amz-acl", "private").both("Matches")
    yield from link.with_header("Authorization", "Bearer a").both("Explained([AuthorizedTwice])")
    yield from sign("SigV4Auth", "s3", S3).both("Explained([PayloadHashNotSent])")
    yield replace(link, url=link.url + "&X-Amz-Signature=0").link('Unchecked(Repeated("X-Amz-Signature"))')
    yield from header.with_header("Authorization", "Bearer a").both('Unchecked(Repeated("Authorization"))')

    all_headers = aws.auth.SigV4Auth.headers_to_sign

    def without_host(*arguments: object) -> object:
        headers = all_headers(*arguments)
        del headers["host"]
        return headers

    with patch.object(aws.auth.SigV4Auth, "headers_to_sign", without_host):
        yield from sign("SigV4Auth", "es", API).both('Explained([HeadersNotSigned(["host"])])')

    class LocalDay(str):
        """A time whose day is cut from another time zone's."""

        def __getitem__(self, _: object) -> str:
            return "20260102"

    clock = Mock(strftime=lambda _: LocalDay("20260101T233000Z"))
    with patch.object(aws.auth, "get_current_datetime", lambda: clock):
        yield from sign("SigV4Auth", "es", API).both("Explained([OtherDay])")
        yield sign("S3SigV4QueryAuth", "s3", S3).link("Explained([OtherDay])")


def session_tokens() -> Iterator[Recording]:
    once = quote(TOKEN, safe="")
    twice, verdict = quote(once), "Explained([TokenEncodedTwice])"
    link = sign("S3SigV4QueryAuth", "s3", S3, token=TOKEN)
    yield replace(link, url=link.url.replace(once, twice)).link(verdict)
    link = sign("S3SigV4QueryAuth", "s3", S3, token=once)
    yield link.link(verdict)
    yield replace(link, url=link.url.replace(twice, once)).link(verdict)
    header = sign("S3SigV4Auth", "s3", S3, token=TOKEN)
    yield from replace(header, headers=[(name, text.replace(TOKEN, once)) for name, text in header.headers]).both(
        verdict
    )
    yield from sign("S3SigV4Auth", "s3", S3, token=once).both(verdict)

    def with_token(service: str, url: str, token: str) -> Sent:
        signed = sign("SigV4QueryAuth", service, url)
        return replace(signed, url=f"{signed.url}&X-Amz-Security-Token={token}")

    broker = "wss://iot.example/mqtt"
    for service in ["iotdata", "iotdevicegateway"]:
        yield with_token(service, broker, once).link("Matches")
        yield with_token(service, broker, once).message("Matches")
        yield with_token(service, broker, twice).link(verdict)
        yield sign("SigV4QueryAuth", service, broker, token=TOKEN).link("Explained([TokenSigned])")
    yield sign("SigV4QueryAuth", "iotdata", "https://iot.example/things/a/shadow", token=TOKEN).link("Matches")
    yield with_token("execute-api", API, once).link('Explained([ParamsAdded(["X-Amz-Security-Token"])])')


def recordings() -> Iterator[Recording]:
    yield from raw_paths()
    yield from version_2()
    yield from assumed_methods()
    yield from hashed_bodies()
    yield from bodies_of_any_service()
    yield from unhashed_bodies()
    yield from refused()
    yield from session_tokens()
