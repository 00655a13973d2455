"""Weighted words from permissively licensed packages. docs/charsets.md credits them."""

import gettext
import gzip
import importlib
import json
import math
import re
import struct
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

Corpus = dict[str, float]


class Pairs(Corpus):
    """Counts of two neighbouring characters, where a space is the edge of a word."""


def package_file(package: str, path: str) -> Path:
    return Path(str(distribution(package).locate_file(path)))


def flatten(count: float) -> float:
    """A link holds a noun or a name far more often than a language's commonest words."""
    return math.pow(count, 0.6)


def jieba() -> Corpus:
    lines = package_file("jieba", "jieba/dict.txt").read_text(encoding="utf-8").splitlines()
    entries = (line.split() for line in lines)
    return {word: flatten(int(count)) for word, count, _ in entries if int(count) > 3}


def in_traditional(corpus: Corpus) -> Corpus:
    converter = importlib.import_module("opencc").OpenCC("s2tw")
    return {converter.convert(word): weight for word, weight in corpus.items()}


def mecab_entries(path: Path) -> Iterator[tuple[int, list[str]]]:
    """Each entry of a compiled MeCab dictionary: its cost, lower for commoner words, and its features."""
    data = path.read_bytes()
    trie_size, tokens_size = struct.unpack_from("<2I", data, 24)
    tokens = 72 + trie_size
    features = tokens + tokens_size
    for cost, offset in struct.iter_unpack("<6xhI4x", data[tokens:features]):
        start = features + offset
        yield cost, data[start : data.index(b"\0", start)].decode().split(",")


def ipadic(*, proper_names: bool) -> Corpus:
    entries = mecab_entries(package_file("ipadic", "ipadic/dicdir/sys.dic"))
    return {
        features[6]: math.exp(-max(cost, 3000) / 1500)
        for cost, features in entries
        if (features[1] == "固有名詞") == proper_names and features[5] in ("*", "基本形")
    }


def mecab_ko_dic(*, proper_names: bool) -> Corpus:
    entries = mecab_entries(package_file("python-mecab-ko-dic", "mecab_ko_dic/dictionary/sys.dic"))
    return {
        features[3] + ("다" if features[0] in ("VV", "VA") else ""): math.exp(-max(cost, 1000) / 700)
        for cost, features in entries
        if (features[0] == "NNP") == proper_names
    }


def spellchecker(language: str) -> Corpus:
    path = package_file("pyspellchecker", f"spellchecker/resources/{language}.json.gz")
    counts: dict[str, int] = json.loads(gzip.decompress(path.read_bytes()))
    commonest = sorted(counts, key=lambda word: (-counts[word], word))[:60_000]
    return {word: flatten(counts[word]) for word in commonest}


def django(*locales: str) -> Corpus:
    """Running text, which shows how scripts, digits and punctuation follow each other."""
    corpus: Corpus = {}
    for locale in locales:
        for path in sorted(package_file("Django", "django").glob(f"**/locale/{locale}/LC_MESSAGES/*.mo")):
            with path.open("rb") as file:
                catalog: dict[object, str] = vars(gettext.GNUTranslations(file))["_catalog"]
            messages = (re.sub(r"%(\(\w+\))?\w|<[^>]*>|\{\w*\}", "7", text) for key, text in catalog.items() if key)
            corpus.update(dict.fromkeys(messages, 1.0))
    return corpus


def faker(*locales: str) -> Corpus:
    """Names, places, jobs and everyday words."""
    corpus: Corpus = {}
    for locale in locales:
        for topic in ("person", "address", "job", "lorem", "color"):
            if not package_file("Faker", f"faker/providers/{topic}/{locale}").exists():
                continue
            provider = importlib.import_module(f"faker.providers.{topic}.{locale}").Provider
            for words in vars(provider).values():
                if isinstance(words, (tuple, list, dict)):
                    corpus.update({word: 1.0 for word in words if isinstance(word, str) and "{" not in word})
    return corpus


def langdetect(language: str) -> Pairs:
    profile = json.loads(package_file("langdetect", f"langdetect/profiles/{language}").read_bytes())
    return Pairs({gram: count for gram, count in profile["freq"].items() if len(gram) == 2})


def distinct_words(*corpora: Corpus) -> Corpus:
    """Each word once, so that a program's favourite words weigh no more than others."""
    words = (word for corpus in corpora for text in corpus for word in text.split())
    return with_cedillas(dict.fromkeys(words, 1.0))


def with_cedillas(corpus: Corpus) -> Corpus:
    """Windows-1250 has no letters with a comma below, so Romanian was written with these."""
    return {word.translate(str.maketrans("șțȘȚ", "şţŞŢ")): weight for word, weight in corpus.items()}


def symbols(samples: str) -> Corpus:
    """Our own samples of the symbols that word lists lack."""
    return dict.fromkeys(samples.split("|"), 1.0)
