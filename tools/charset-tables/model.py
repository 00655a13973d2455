"""Counts a language's corpora into the costs that src/charset/detect/model.rs adds up."""

import math
import unicodedata
from dataclasses import dataclass
from functools import cached_property

from corpora import Corpus, Pairs

# The same classes, in the same order, as `Class` in model.rs.
EDGE, DIGIT, ASCII_LETTER, RARE_ASCII, HIRAGANA, KATAKANA, HALF_WIDTH, HAN, HANGUL, OTHER = range(10)
CLASS_COUNT = OTHER + 1
RANGES = {
    HIRAGANA: range(0x3041, 0x30A0),
    KATAKANA: range(0x30A1, 0x30FD),
    HALF_WIDTH: range(0xFF66, 0xFFA0),
    HAN: range(0x4E00, 0xA000),
    HANGUL: range(0xAC00, 0xD7A4),
}
# A character costlier than this is left out of the table.
MAX_LISTED_BITS = 17
MAX_TRANSITION_BITS = 22
LONGEST_GAP = 40


def class_of(character: str) -> int:
    if character.isascii():
        kinds = ((character.isdigit(), DIGIT), (character.isalpha(), ASCII_LETTER))
        other = RARE_ASCII if character in "@[\\]^`{|}~" else EDGE
        return next((kind for applies, kind in kinds if applies), other)
    return next((kind for kind, codes in RANGES.items() if ord(character) in codes), OTHER)


def bits(probability: float) -> int:
    return round(-math.log2(probability))


def digit(cost: int) -> str:
    return chr(ord("a") + cost)


@dataclass
class Model:
    name: str
    codec: str
    # Bits added to every reading, for how seldom our users meet the language.
    handicap: int
    # Characters with a state of their own, in lower case. The rest share their class's.
    alphabet: str
    corpora: list[tuple[float, Corpus]]

    def __post_init__(self) -> None:
        self.alphabet = "".join(sorted(self.alphabet))

    def state_of(self, character: str) -> int:
        index = self.alphabet.find(character.lower()[0])
        return CLASS_COUNT + index if index >= 0 else class_of(character)

    def can_write(self, text: str) -> bool:
        return text.encode(self.codec, "ignore").decode(self.codec) == text

    @cached_property
    def pairs(self) -> dict[str, float]:
        """How often each two characters meet. Every corpus gets its share, whatever its size."""
        shares: dict[str, float] = {}
        for share, corpus in self.corpora:
            counts: dict[str, float] = {}
            for text, weight in corpus.items():
                is_pair = isinstance(corpus, Pairs)
                padded = text if is_pair else f" {unicodedata.normalize('NFC', text)} "
                if (is_pair or not padded.isascii()) and self.can_write(padded):
                    for pair in (padded[at : at + 2] for at in range(len(padded) - 1)):
                        counts[pair] = counts.get(pair, 0) + weight
            total = sum(count for pair, count in counts.items() if not pair.isascii())
            for pair, count in counts.items():
                shares[pair] = shares.get(pair, 0) + share * count / total
        return shares

    @cached_property
    def transitions(self) -> list[str]:
        size = CLASS_COUNT + len(self.alphabet)
        rows = [[0.0] * size for _ in range(size)]
        for pair, share in self.pairs.items():
            rows[self.state_of(pair[0])][self.state_of(pair[1])] += share
        everything = sum(self.pairs.values())
        overall = [sum(row[state] for row in rows) / everything for state in range(size)]

        def costs(row: list[float]) -> str:
            # A pair that no corpus has falls back on how common its second half is.
            doubt = 0.004 * sum(row) + 2e-6 * everything
            chances = [(seen + doubt * (common + 1e-3)) / (sum(row) + doubt) for seen, common in zip(row, overall)]
            return "".join(digit(min(bits(chance), MAX_TRANSITION_BITS)) for chance in chances)

        return [costs(row) for row in rows]

    @cached_property
    def costs(self) -> dict[str, int]:
        """Each character's cost within its class."""
        shares: dict[str, float] = {}
        for pair, share in self.pairs.items():
            if HIRAGANA <= self.state_of(pair[1]) <= OTHER:
                shares[pair[1]] = shares.get(pair[1], 0) + share
        # The constant keeps a class that is barely seen from looking predictable.
        totals = [1e-3] * CLASS_COUNT
        for character, share in shares.items():
            totals[class_of(character)] += share
        costs = {character: bits(share / totals[class_of(character)]) for character, share in shares.items()}
        return {character: cost for character, cost in costs.items() if cost <= MAX_LISTED_BITS}

    def characters(self) -> list[tuple[int, str]]:
        """Runs of code points, with each one's cost."""
        runs: list[tuple[int, str]] = []
        for character, cost in sorted(self.costs.items()):
            gap = ord(character) - runs[-1][0] - len(runs[-1][1]) if runs else math.inf
            if gap <= LONGEST_GAP:
                runs[-1] = (runs[-1][0], runs[-1][1] + "." * int(gap) + digit(cost))
            else:
                runs.append((ord(character), digit(cost)))
        return runs
