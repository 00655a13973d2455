"""Prints the fixture of requests and tokens that real libraries signed with dummy keys."""

import base64
import json
import warnings
from collections.abc import Iterator
from importlib import import_module
from importlib.metadata import version

import awkward
import aws
import oauth
import verdicts
from awkward import SECRET, Recording, rng


def token(key: str | bytes, algorithm: str = "HS256") -> str:
    return str(import_module("jwt").encode({"sub": rng.choice(awkward.PIECES)}, key, algorithm))


def tokens() -> Iterator[Recording]:
    for algorithm in ["HS256", "HS384", "HS512"] * 6:
        own = token(SECRET, algorithm)
        canonical, signature = own.rsplit(".", 1)
        text = rng.choice(
            [own, f"https://e.example/#id_token={own}", f"curl e.example -H 'Authorization: Bearer {own}'"]
        )
        yield {"signer": f"PyJWT {algorithm}", "text": text, "canonical": canonical, "signature": signature}
    yield {"signer": "PyJWT HS256", "text": token(SECRET + "\n"), "mistakes": "SecretHadSpace"}
    key = b"\xff\x00demo only"
    yield {
        "signer": "PyJWT HS256",
        "text": token(key),
        "secret": base64.b64encode(key).decode(),
        "mistakes": "SecretIsBase64",
    }


# The dummy keys are short.
warnings.simplefilter("ignore")
versions = [f"{name} {version(name)}" for name in ["botocore", "oauthlib", "PyJWT"]]
print(json.dumps({"generator": "./x record", "versions": versions}))
for recordings in [
    aws.right(),
    aws.through_a_client(),
    aws.mistaken(),
    oauth.right(),
    oauth.mistaken(),
    tokens(),
    verdicts.recordings(),
    oauth.assumed_scheme(),
    oauth.with_bodies(),
]:
    for recording in recordings:
        print(json.dumps({"secret": SECRET, **recording}, ensure_ascii=False))
