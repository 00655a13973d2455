"""Requests that are signed and then altered or pasted in part, each with the verdict that it must get."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import awkward
import aws
from awkward import SECRET, Params, Recording

S3, API = "https://b.s3.example/a", "https://api.example/a"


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


def recordings() -> Iterator[Recording]:
    yield from raw_paths()
    yield from version_2()
    yield from assumed_methods()
