"""Packing lines of words, by predicting each word from those before it.

Several guessers each recall what has followed their own kind of context. Their guesses are mixed
by how well each has done lately. All start empty, so the model knows no game and no bot.

Links depend on every number in this file: to change one is to make a new version of the link.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from game.saves.coder import Decoder, Encoder

_END = "\n"  # the word that ends a line
_LETTERS = (1,) * 128  # a new word is spelt out in ASCII, up to a zero
_FIRST_TRUST, _LEAST_TRUST, _MOST_TRUST = 1 << 24, 1 << 14, 1 << 40
_STEADINESS = 8  # the higher, the less one word moves a guesser's trust
_BEST_CREDIT = 8  # a guess counts as at most this many times better than the mix
# These two bound the work for each word, whatever a link holds.
_MOST_RECALLED = 48  # words for one context
_LONGEST_CONTEXT = 16  # words of one line


def pack(lines: Iterable[str]) -> tuple[bytes, int]:
    """The packed lines, and the size to give `unpack`."""
    model, encoder, size = _Model(), Encoder(), 0
    for word in (word for line in lines for word in (*line.split(), _END)):
        options, weights = model.predict()
        if not _put(encoder, options, weights, word) and not _put(encoder, *model.known(), word):
            for letter in word.encode("ascii") + b"\x00":
                encoder.put(_LETTERS, letter)
        model.learn(word)
        size += len(word) + 1
    return encoder.finish(), size


def unpack(data: bytes, size: int) -> list[list[str]]:
    """Each line's words. Raises ValueError if the data does not come to that size."""
    model, decoder = _Model(), Decoder(data)
    lines: list[list[str]] = [[]]
    while size > 0:
        word = _take(decoder, *model.predict()) or _take(decoder, *model.known())
        if not word:
            while len(word) < size and (letter := decoder.take(_LETTERS)):
                word += chr(letter)
        if not word:
            raise ValueError("A word is empty.")
        model.learn(word)
        size -= len(word) + 1
        if word == _END:
            lines.append([])
        else:
            lines[-1].append(word)
    if size or lines.pop():
        raise ValueError("The last line is unfinished.")
    return lines


def _put(encoder: Encoder, options: list[str], weights: list[int], word: str) -> bool:
    """The weights have one more than the options, for "none of these"."""
    found = word in options
    encoder.put(weights, options.index(word) if found else len(options))
    return found


def _take(decoder: Decoder, options: list[str], weights: list[int]) -> str:
    choice = decoder.take(weights)
    return options[choice] if choice < len(options) else ""


class _Guess(NamedTuple):
    guesser: Hashable
    counts: dict[str, int]
    unit: int  # the weight of one count in the mix


class _Model:
    """A line is a seat, a verb and then its details. Call `predict` and `learn` in turn."""

    def __init__(self) -> None:
        self._recalled: dict[Hashable, dict[str, int]] = defaultdict(dict)
        self._trust: dict[Hashable, int] = defaultdict(lambda: _FIRST_TRUST)
        self._vocabulary: dict[str, None] = {}
        self._followed: dict[Hashable, str] = {}  # what came last after a word, or a line's start
        self._line: tuple[str, ...] = ()
        self._above: tuple[str, ...] = ()
        self._previous = _END
        self._tables: list[dict[str, int]] = []
        self._guesses: list[_Guess] = []
        self._mix: dict[str, int] = {}

    def known(self) -> tuple[list[str], list[int]]:
        return list(self._vocabulary), [1] * len(self._vocabulary) + [len(self._vocabulary) + 1]

    def predict(self) -> tuple[list[str], list[int]]:
        line, above, place = self._line, self._above, len(self._line)
        verb, verb_above, word_above = line[1:2], above[1:2], above[place : place + 1]
        contexts = (
            (verb, place if place < 5 else self._previous.isdigit() - 2),
            (verb, verb_above, place, word_above),
            (line[:1], place),
            (verb, place, self._followed.get(line[:2])),
            (line, above[:3]),
            (
                verb,
                verb_above,
                line[-2] if place > 4 else place,
                above[3:4],
                line[2:3] == above[2:3],
            ),
        )
        self._tables = [self._recalled[each] for each in enumerate(contexts)]

        slot = (verb, place if place < 6 else 6 + place % 2)
        guesses: list[tuple[Hashable, dict[str, int]]] = [
            ((slot, number, min(sum(table.values()) // len(table), 3)), table)
            for number, table in enumerate(self._tables)
            if table
        ]
        if word_above:
            guesses.append(((slot, "above", verb_above), {word_above[0]: 1}))
        if again := self._followed.get(self._previous):
            guesses.append(((slot, "again", verb_above), {again: 1}))
        guesses.append(((slot, "none of these"), {"": 1}))

        self._guesses = [
            _Guess(guesser, counts, self._trust[guesser] // sum(counts.values()) + 1)
            for guesser, counts in guesses
        ]
        mix: dict[str, int] = {}
        for _, counts, unit in self._guesses:
            for word, count in counts.items():
                mix[word] = mix.get(word, 0) + unit * count
        self._mix = mix
        return list(mix)[:-1], list(mix.values())

    def learn(self, word: str) -> None:
        outcome = word if word in self._mix else ""
        total, given = sum(self._mix.values()), self._mix[outcome]
        for guesser, counts, unit in self._guesses:
            # Trust moves towards the guesser's share of the weight that the outcome had.
            trust = self._trust[guesser]
            earned = min(unit * counts.get(outcome, 0) * total // given, _BEST_CREDIT * trust)
            trust += (earned - trust) // _STEADINESS
            self._trust[guesser] = min(max(trust, _LEAST_TRUST), _MOST_TRUST)
        for table in self._tables:
            table[word] = table.pop(word, 0) + 1  # at the end, so the first is the stalest
            if len(table) > _MOST_RECALLED:
                del table[next(iter(table))]

        self._vocabulary[word] = None
        self._followed[self._previous] = self._followed[self._line] = word
        self._previous = word
        if word == _END:
            self._above, self._line = self._line, ()
        elif len(self._line) < _LONGEST_CONTEXT:
            self._line += (word,)
