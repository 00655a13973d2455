"""Picks the two-character words that single characters get wrong, and packs them."""

import re
from itertools import pairwise

from model import EDGE, HAN, HANGUL, Model, class_of

# The charsets whose characters share byte pairs, and how many words each may list.
CONTESTANTS = {
    "JAPANESE": ("euc_jp", 1900),
    "SIMPLIFIED_CHINESE": ("gbk", 1600),
    "TRADITIONAL_CHINESE": ("cp950", 500),
    "KOREAN": ("cp949", 900),
}
BITS_PER_WORD = 10
# These three are the same in model.rs.
UNLISTED_BITS = 19
KNOWN_WORD_BITS = 6
HASHES = 6


def cost(model: Model, text: str) -> float:
    states = [EDGE, *map(class_of, text), EDGE]
    if states[1:-1] not in ([HAN, HAN], [HANGUL, HANGUL]):
        return float("inf")
    steps = sum(ord(model.transitions[before][state]) - ord("a") for before, state in pairwise(states))
    return model.handicap + steps + sum(model.costs.get(character, UNLISTED_BITS) for character in text)


def short_words(model: Model) -> dict[str, float]:
    words: dict[str, float] = {}
    for share, corpus in model.corpora:
        total = sum(corpus.values())
        for text, weight in corpus.items():
            for word in re.findall(r"\b\w\w\b", text):
                words[word] = words.get(word, 0) + share * weight / total
    return words


def misread_words(model: Model, everyone: list[Model]) -> list[str]:
    codec, most = CONTESTANTS[model.name]
    rivals = [rival for rival in everyone if rival.name in CONTESTANTS and rival is not model]

    def can_be_saved(word: str) -> bool:
        data = word.encode(codec, "ignore")
        best_rival = min(cost(rival, data.decode(CONTESTANTS[rival.name][0], "replace")) for rival in rivals)
        return 0 <= cost(model, word) - best_rival < KNOWN_WORD_BITS

    words = short_words(model)
    return sorted(filter(can_be_saved, words), key=lambda word: (-words[word], word))[:most]


def word_filter(model: Model, everyone: list[Model]) -> str:
    """A Bloom filter in hex, as `Model::knows_word` in model.rs reads it."""
    words = misread_words(model, everyone) if model.name in CONTESTANTS else []
    digits = [0] * (len(words) * BITS_PER_WORD // 4)
    for word in words:
        hashed = ord(word[0]) << 16 | ord(word[1])
        for _ in range(HASHES):
            hashed = (hashed ^ hashed >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
            bit = (hashed >> 8) % (4 * len(digits))
            digits[bit // 4] |= 1 << bit % 4
    return "".join(f"{digit:x}" for digit in digits)
