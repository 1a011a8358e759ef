"""A trigram model, for the word order that the sources leave open."""

from collections.abc import Callable, Sequence
from functools import cache
from math import log
from os import PathLike

from graphfuse.codes import language_code
from graphfuse.errors import ResourceError
from graphfuse.tables import Archive, fold, shipped_file

START, END, UNKNOWN, NUMBER, CAPITALISED = "<S>", "</S>", "<UNKNOWN>", "<NUMBER>", "<CAPITALISED>"


class Trigrams:
    """A language model. With no corpus, every order of the same words is as likely."""

    def log_probability(
        self, forms: Sequence[str], *, opens: bool = False, closes: bool = False
    ) -> float:
        """The natural log of the chance of these words, which may open or close a sentence."""
        return -float(len(forms) + closes)

    def log_next(self, before: Sequence[str], form: str | None) -> float:
        """The log of the chance that `form` follows `before`, or with None that the sentence ends.

        The last two words count. Where there are fewer, they open the sentence.
        """
        context, opens = before[-2:], len(before) < 2
        longer = context if form is None else [*context, form]
        whole = self.log_probability(longer, opens=opens, closes=form is None)
        return whole - self.log_probability(context, opens=opens)

    @staticmethod
    def shipped(lang: str = "en") -> "Trigrams":
        """The model of English, German or Chinese that comes with graphfuse."""
        if not shipped_file("statistics", code := language_code(lang)):
            raise ResourceError(
                f"no trigrams are shipped for {lang!r}; see `graphfuse train stats`"
            )
        return get_trigrams(code)

    @staticmethod
    def load(path: str | PathLike[str]) -> "Trigrams":
        """Read the model in a file that `graphfuse train stats` wrote."""
        return InterpolatedTrigrams(Archive(path, "statistics"))


class InterpolatedTrigrams(Trigrams):
    """P(word | context) = share(context, word) + rest(context) * P(word | shorter context)."""

    def __init__(self, archive: Archive) -> None:
        self._shares = archive.table("shares")
        self._rests = archive.table("rests")

    def log_probability(
        self, forms: Sequence[str], *, opens: bool = False, closes: bool = False
    ) -> float:
        words = [START] * opens + [symbol(form, self._knows) for form in forms] + [END] * closes
        return sum(
            log(self._probability(words[max(0, place - 2) : place], words[place]))
            for place in range(opens, len(words))
        )

    def _knows(self, word: str) -> bool:
        return bool(self._shares[word])

    def _probability(self, context: list[str], word: str) -> float:
        if not context:
            return float(self._shares[word][0])
        shorter = self._probability(context[1:], word)
        rest = self._rests[" ".join(context)]
        if not rest:
            return shorter
        share = self._shares[" ".join([*context, word])]
        return float(rest[0]) * shorter + (float(share[0]) if share else 0.0)


def symbol(form: str, knows: Callable[[str], bool]) -> str:
    """The word itself if the model has it, or else the narrowest class of words that it has.

    Classes are spelt in capitals, so no case-folded word can be mistaken for one.
    """
    return next(filter(knows, (spelling(form), word_class(form))), UNKNOWN)


def spelling(form: str) -> str:
    """The case-folded word. All years share one spelling, and all other numbers another."""
    if form[:1].isdigit():
        return "<YEAR>" if len(form) == 4 and form.isdigit() else NUMBER
    return fold(form).replace(" ", "_")


def word_class(form: str) -> str:
    """What the look of a rare word says of its use: a capital marks a name, an ending the rest."""
    if form[:1].isupper():
        return CAPITALISED
    word = spelling(form)
    return f"<ENDS:{word[-2:] if len(word) > 4 else word[-1:]}>"


@cache
def get_trigrams(lang: str) -> Trigrams:
    """The shipped model of a language, or a uniform one."""
    path = shipped_file("statistics", lang)
    return Trigrams.load(path) if path else Trigrams()
