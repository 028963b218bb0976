"""Packing lines of words, by predicting each word from those before it.

The model starts empty and learns as it goes, so it knows no game and no bot. Links depend on
every number in this file: to change one is to make a new version of the link.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator

from game.saves.coder import Decoder, Encoder

_END = ""  # the word that ends a line; as a line's first word, it ends the text
_SPELLING = (1,) * 128  # a new word goes letter by letter, in ASCII, up to a zero
_CERTAIN = 1 << 30
_LONGEST_WORD = 200


def pack(lines: Iterable[str]) -> bytes:
    model, encoder = _Model(), Encoder()
    for line in (*lines, ""):
        for word in (*line.split(), _END):
            options, weights = model.predict()
            known = word in options
            encoder.put(weights, options.index(word) if known else len(options))
            if not known:
                for letter in word.encode("ascii") + b"\x00":
                    encoder.put(_SPELLING, letter)
            model.learn(word)
    return encoder.finish()


def unpack(data: bytes) -> Iterator[str]:
    """The words, with "" after each line. Raises ValueError. Forged data may never end."""
    model, decoder = _Model(), Decoder(data)
    previous = _END
    while True:
        options, weights = model.predict()
        choice = decoder.take(weights)
        word = options[choice] if choice < len(options) else _spelt(decoder)
        if word == previous == _END:
            return
        yield word
        model.learn(word)
        previous = word


def _spelt(decoder: Decoder) -> str:
    word = ""
    while letter := decoder.take(_SPELLING):
        word += chr(letter)
        if len(word) > _LONGEST_WORD:
            raise ValueError("The word has no end.")
    return word


class _Model:
    def __init__(self) -> None:
        self._counts: dict[Hashable, dict[str, int]] = defaultdict(dict)
        self._line: tuple[str, ...] = ()
        self._above: tuple[str, ...] = ()

    def _tables(self) -> list[dict[str, int]]:
        line, above = self._line, self._above
        contexts = [
            (0, line, above[:3]),
            (1, line),
            (2, line[1:2], len(line), line[-1:] if len(line) > 4 else ()),
            (3,),
        ]
        return [self._counts[context] for context in contexts]

    def predict(self) -> tuple[list[str], list[int]]:
        weights: dict[str, int] = {}
        left = _CERTAIN
        for table in self._tables():
            if table:
                unit = left // (sum(table.values()) + 2 * len(table))
                for word, count in table.items():
                    weights[word] = weights.get(word, 1) + unit * count
                left = unit * 2 * len(table)
        return list(weights), [*weights.values(), left + 1]

    def learn(self, word: str) -> None:
        for table in self._tables():
            table[word] = table.get(word, 0) + 1
            if table[word] > 1:
                break
        if word == _END:
            self._above, self._line = self._line, ()
        else:
            self._line += (word,)
