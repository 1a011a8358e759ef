"""From documents to a summary of fused sentences."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Unpack

from graphfuse.documents.antecedents import Resolver
from graphfuse.documents.bylines import without_bylines
from graphfuse.documents.draft import Draft
from graphfuse.documents.grouping import THRESHOLD, check_threshold
from graphfuse.documents.passages import Document, read_documents, rewrite
from graphfuse.documents.terms import Vocabulary
from graphfuse.documents.topics import Member, Salience, favour_person, find_topics, keep_relevant
from graphfuse.documents.wording import SummarySentence, Writer
from graphfuse.errors import InfeasibleError, OptionError
from graphfuse.languages import Language, get_language
from graphfuse.languages.base import is_word
from graphfuse.lexicon import get_lexicon
from graphfuse.limits import Limits
from graphfuse.modes import choose_mode
from graphfuse.options import Options
from graphfuse.stages import split_options
from graphfuse.syntax.parsing import parse

MAX_WORDS = 250
_FOR_ONE_SENTENCE = ("keep", "min_words", "max_chars", "rate", "n_best", "rerank")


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
    """Group the sentences of some documents, and fuse the groups that matter most.

    `threshold` is as for `group`. The other options are those of `fuse`, but for these:

    Args:
        max_words: The length of the whole summary; 250 by default.
        query: Only groups that have one of its words, or a synonym, are used.
        person: Groups about this person are preferred, and "he" or "she" becomes their name.
    """
    check_threshold(threshold)
    lang, parser = options.get("lang", "en"), options.get("parser")
    language = lang if isinstance(lang, Language) else get_language(lang)
    _check_options(options, language)
    lexicon = options.get("lexicon") or get_lexicon(language.code)
    query, room = options.pop("query", None), options.pop("max_words", None) or MAX_WORDS

    passages = read_documents(documents, language.code, parser, options.get("limits") or Limits())
    passages = rewrite(passages, without_bylines(passages), language.code, parser)
    resolver = Resolver(passages, language, lexicon, options.get("person"))
    passages = rewrite(passages, resolver.rewritten(), language.code, parser)
    vocabulary = Vocabulary((passage.parsed for passage in passages), language, lexicon)
    members = [
        Member(source, sentence, vocabulary.terms(sentence), language.count_words(sentence))
        for source, sentence in passages
    ]
    salience = Salience(members)
    topics = find_topics(members, salience, language, threshold)
    if person := options.get("person"):
        favour_person(topics, person)
    if query is not None:
        [question] = parse([query], lang=language.code, parser=parser)
        topics = keep_relevant(topics, vocabulary.terms(question))

    draft = Draft(salience, Writer(language, vocabulary, options), room)
    draft.fill(topics)
    written = tuple(wording.sentence for wording in draft.in_order())
    if not written:
        raise InfeasibleError(
            f"no sentence stands alone, obeys the rules and fits max_words={room}; "
            "raise max_words, or name the person whom an opening pronoun stands for",
            ["max_words"],
        )
    return Summary((" " if language.spaced else "").join(map(str, written)), written)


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
