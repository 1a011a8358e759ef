"""From documents to a summary of fused sentences."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import fsum
from typing import Unpack

from graphfuse.alignment.similarity import get_similarity
from graphfuse.documents.antecedents import Resolver
from graphfuse.documents.bylines import without_bylines
from graphfuse.documents.candidates import Candidate, favour_retold, fusions, shortlist
from graphfuse.documents.coherence import add_coherence
from graphfuse.documents.grouping import THRESHOLD, check_threshold
from graphfuse.documents.joint import joint_model
from graphfuse.documents.offers import offer_of
from graphfuse.documents.passages import Document, Passage, read_documents, rewrite
from graphfuse.documents.quotations import with_speakers
from graphfuse.documents.reading import SummarySentence, in_order, summary_sentence
from graphfuse.documents.retellings import Retellings
from graphfuse.documents.salience import term_worths
from graphfuse.documents.statements import (
    Statement,
    as_statement,
    favour_person,
    favour_query,
    favour_shared_wording,
    printable,
)
from graphfuse.documents.terms import Vocabulary
from graphfuse.errors import InfeasibleError, OptionError
from graphfuse.fusion import realize
from graphfuse.languages import Language, get_language
from graphfuse.languages.base import is_word
from graphfuse.lexicon import Lexicon, get_lexicon
from graphfuse.limits import Limits
from graphfuse.model.rules import Model
from graphfuse.model.solving import solve
from graphfuse.modes import choose_mode
from graphfuse.options import Options
from graphfuse.stages import split_options
from graphfuse.syntax.parsing import parse

MAX_WORDS = 250
_FOR_ONE_SENTENCE = (
    "keep", "min_words", "max_chars", "max_sentences", "rate", "n_best", "rerank", "closest",
)  # fmt: skip
# What the terms of a listed sentence earn for each word, on average.
WORTH = 2.0


@dataclass(frozen=True, slots=True)
class Summary:
    """A summary's text, and its sentences with their sources."""

    text: str
    sentences: tuple[SummarySentence, ...]

    def __str__(self) -> str:
        return self.text


def summarize(
    documents: Iterable[Document], *, threshold: float = THRESHOLD, **options: Unpack[Options]
) -> Summary:
    """Select, fuse and compress the sentences of some documents, all in one model.

    `threshold` is as for `group`. The other options are those of `fuse`, but for these:

    Args:
        max_words: The length of the whole summary; 250 by default.
        query: Only sentences that have one of its words, or a synonym, are used.
        person: Sentences about this person are preferred, and "he" or "she" becomes their name.
    """
    return Draft(documents, threshold=threshold, **options).solved()


class Draft:
    """A summary's Pyomo `model`, with a block `model.sentence[i]` for each of `candidates`."""

    def __init__(
        self,
        documents: Iterable[Document],
        *,
        threshold: float = THRESHOLD,
        **options: Unpack[Options],
    ) -> None:
        check_threshold(threshold)
        lang = options.get("lang", "en")
        self._language = language = lang if isinstance(lang, Language) else get_language(lang)
        _check_options(options, language)
        lexicon = options.get("lexicon") or get_lexicon(language.code)
        similarity = get_similarity(options.get("similarity", "encoder"), language, lexicon)
        query, self._room = options.pop("query", None), options.pop("max_words", None) or MAX_WORDS
        self._stages, self._retellings = split_options(options), Retellings(similarity, language)

        passages = _self_contained(documents, language, lexicon, options)
        vocabulary = Vocabulary((passage.parsed for passage in passages), language, lexicon)
        self._everything = [as_statement(passage, vocabulary, language) for passage in passages]
        self._worths = term_worths((each.source, each.terms) for each in self._everything)
        if not (statements := passages and printable(self._everything, language, threshold)):
            raise _nothing_fits(self._room)
        favour_shared_wording(statements)
        if person := options.get("person"):
            favour_person(statements, person)
        if query is not None:
            [question] = parse([query], lang=language.code, parser=options.get("parser"))
            favour_query(statements, asked := vocabulary.terms(question))
            self._worths |= dict.fromkeys(asked, 2 * max(self._worths.values()))
        self._state(shortlist(statements, self._worths, self._room))

    def _state(self, listed: Sequence[Statement]) -> None:
        favour_retold(listed, retold := self._retellings.among(listed))
        fused = fusions(listed, retold, self._worths)
        self.candidates: list[Candidate] = [*((each,) for each in listed), *fused]
        offers = [
            offer_of(one, self._room, self._stages, self._language) for one in self.candidates
        ]
        inputs = dict.fromkeys(each for candidate in self.candidates for each in candidate)
        self._retold = self._retellings.among(list(inputs))
        self.model: Model = joint_model(offers, _scaled(self._worths, listed), self._room)
        add_coherence(self.model, self.candidates, self._retold)

    def solved(self) -> Summary:
        if solve(self.model, **self._stages.solve).status == "infeasible":
            raise _nothing_fits(self._room)
        printed = {
            candidate: fusion
            for candidate, block in zip(self.candidates, self.model.sentence.values(), strict=True)
            if (fusion := realize(block.graph, block))
        }
        written = tuple(
            summary_sentence(candidate, printed[candidate], self._retellings, self._everything)
            for candidate in in_order(list(printed), self._retold)
        )
        return Summary((" " if self._language.spaced else "").join(map(str, written)), written)


def _self_contained(
    documents: Iterable[Document], language: Language, lexicon: Lexicon, options: Options
) -> list[Passage]:
    """The documents' sentences, each made to need as little as may be of those around it."""
    lang, parser = language.code, options.get("parser")
    passages = read_documents(documents, lang, parser, options.get("limits") or Limits())
    passages = rewrite(passages, without_bylines(passages), lang, parser)
    passages = rewrite(passages, with_speakers(passages), lang, parser)
    resolver = Resolver(passages, language, lexicon, options.get("person"))
    return rewrite(passages, resolver.rewritten(), lang, parser)


def _scaled(worths: Mapping[str, float], listed: Sequence[Statement]) -> dict[str, float]:
    """Worths that weigh the same against the cost of a cut, however many the documents are."""
    earned = fsum(each.appeal * worths[term] for each in listed for term in each.terms)
    scale = WORTH * sum(each.words for each in listed) / (earned or 1)
    return {term: worth * scale for term, worth in worths.items()}


def _nothing_fits(room: int) -> InfeasibleError:
    return InfeasibleError(
        f"no sentence stands alone, obeys the rules and fits max_words={room}; "
        "raise max_words, or name the person whom an opening pronoun stands for",
        ["max_words"],
    )


def _check_options(options: Options, language: Language) -> None:
    """Refuse a bad option before the documents are parsed."""
    split_options(options)
    choose_mode("fuse", options.get("mode"), language)
    for name in _FOR_ONE_SENTENCE:
        if options.get(name):
            raise OptionError(f"{name} is an option for one sentence, and not for a summary")
    if (max_words := options.get("max_words")) is not None and max_words < 1:
        raise OptionError(f"max_words must be at least 1, not {max_words}")
    if (query := options.get("query")) is not None and not is_word(query):
        raise OptionError(f"the query {query!r} has no words")
