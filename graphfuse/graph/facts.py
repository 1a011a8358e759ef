"""What the inputs say, as facts that each count once, whichever input's words print them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import permutations

from graphfuse.alignment.result import Alignment, Doubt, Origin
from graphfuse.alignment.roles import understood_subject
from graphfuse.analysis.clause_shapes import is_topic, what_follows
from graphfuse.analysis.grammar import (
    CORE_ROLES,
    is_in_attribute,
    is_name,
    is_pronoun,
    is_relative,
    is_time,
)
from graphfuse.analysis.names import Feature
from graphfuse.analysis.tree import Phrase, Source
from graphfuse.graph.schema import Fact, Graph, Variant, variants
from graphfuse.languages import Language
from graphfuse.languages.base import is_word
from graphfuse.syntax.sentence import Token

CONTENT, _LINK, _NUANCE, _SMALL_WORD, _QUANTIFIER, _DISCOURSE = 1.0, 0.5, 0.1, 0.25, 0.1, 0.05
_FIRST_MENTION = 0.07


def find_facts(sources: Sequence[Source], alignment: Alignment, language: Language) -> list[Fact]:
    """A fact for each word or set of matched words, and for each known word in a new place."""
    phrases = [phrase for source in sources for phrase in source]
    worths = {
        (phrase.sentence, token.index): _DISCOURSE if phrase in alignment.idle else worth
        for phrase in phrases
        for token, worth in _worths(phrase, language)
    }
    alike = _matched(worths, alignment)
    facts = [
        Fact(worth := max(worths[each] for each in tokens), tuple(sorted(tokens)), worth == CONTENT)
        for origin, tokens in alike.items()
        if origin == min(tokens)
    ]
    facts += _nuances(alignment)
    return facts + list(_links(phrases, alike, _sequels(sources, alignment), language))


def repeated(sources: Sequence[Source], facts: Sequence[Fact]) -> set[Phrase]:
    """The phrases below which every notable fact is another input's too."""
    own = {fact.tokens[0] for fact in facts if len(fact.tokens) == 1 and fact.is_notable}
    found: set[Phrase] = set()
    for phrase in (phrase for source in sources for phrase in reversed(source)):
        is_new = any((phrase.sentence, token.index) in own for token in phrase.core)
        if (
            phrase.content
            and not is_new
            and all(c in found or not c.content for c in phrase.children)
        ):
            found.add(phrase)
    return found


def echoes(alignment: Alignment) -> Iterator[Phrase]:
    """The dependents of a merged word that another input has too, in a tree parsed otherwise."""
    merged = [group for group in alignment.groups if len(group) > 1]
    heads = {each.origin: group for group in merged for each in group}
    for head, other in (pair for group in merged for pair in permutations(group, 2)):
        for child in (each for each in head.children if each.concepts and each.role != "conj"):
            twins = [
                each
                for each in other.subtree()
                if child.key == each.key or child.concepts <= each.concepts
            ]
            is_own = any(each.head is other for each in heads.get(child.origin, ()))
            if twins and not is_own:
                yield child


def topics(sources: Sequence[Source], facts: Sequence[Fact]) -> Iterator[Phrase]:
    """The nouns with which a later input opens, for as long as they only repeat earlier ones."""
    known = {origin for fact in facts for origin in fact.tokens[1:]}
    for source in sources[1:]:
        for phrase in sorted(source, key=lambda each: each.word.index):
            is_attribute = phrase.main_relation == "nmod"
            owner = phrase.head if is_attribute else None
            if owner and any(token.index < phrase.start for token in owner.helpers("det")):
                break  # The parser has given its 这座 to the next noun.
            if (
                phrase.origin in known
                and not phrase.is_clause
                and (is_attribute or not phrase.marker)
            ):
                if is_attribute and is_in_attribute(phrase):
                    break  # It may be half of a word that the segmenter has cut.
                # Part of a known name goes only with the rest of it.
                is_part = phrase.head and phrase.head.origin in known and not phrase.head.is_clause
                yield from [] if is_part else [phrase]
            elif phrase.concepts:
                break


def facts_of(graph: Graph) -> Sequence[Fact]:
    """The graph's facts. If it has none, each node with content is one."""
    if "facts" in graph.graph:
        return tuple(graph.graph["facts"])
    tokens: dict[object, set[Origin]] = defaultdict(set)
    for (_, node, _), variant in variants(graph):
        if graph.nodes[node].get("concepts", True):
            tokens[node].add((variant.sentence, variant.word))
    return [Fact(CONTENT, tuple(sorted(each))) for each in tokens.values()]


class FactIndex:
    """Looks up the facts that a wording expresses, by their numbers."""

    def __init__(self, facts: Sequence[Fact]) -> None:
        self.facts = facts
        self._numbers: dict[Origin, list[int]] = defaultdict(list)
        for number, fact in enumerate(facts):
            for origin in fact.tokens:
                self._numbers[origin].append(number)

    def told_by(self, variant: Variant) -> set[int]:
        origins = ((variant.sentence, t.index) for t in (*variant.tokens, *variant.elided))
        return {number for origin in origins for number in self._numbers.get(origin, ())}


def _nuances(alignment: Alignment) -> Iterator[Fact]:
    """What the fullest word of a group adds. A noun that is taken up by vaguer ones must stay."""
    for group in alignment.groups:
        for phrase in (each for each in group if each in alignment.fuller):
            others = [each for each in group if each is not phrase]
            is_taken_up = phrase is group[0] and all(
                each.key != phrase.key and not (is_name(each) or each.is_clause) for each in others
            )
            has_figure = any(map(str.isdigit, phrase.key)) and not is_name(phrase)
            if is_taken_up or has_figure or all(map(is_pronoun, others)):
                yield Fact(CONTENT, (phrase.origin,))
            else:
                yield Fact(_NUANCE * (1 + phrase.is_clause), (phrase.origin,), is_notable=False)


def _worths(phrase: Phrase, language: Language) -> Iterator[tuple[Token, float]]:
    for token in phrase.core:
        if is_relative(token):
            yield token, 0.0
            continue
        is_content = token.lemma.casefold() not in language.stop_words or token.upos == "PROPN"
        if Feature.DISCOURSE in phrase.features:
            yield token, _DISCOURSE
        elif is_word(token.form) and is_content and token.upos != "PRON":
            yield token, CONTENT
        elif token is phrase.word or is_word(token.form):
            yield token, _SMALL_WORD if token is phrase.word else _QUANTIFIER
    for token in phrase.helpers("det", "nmod"):
        if "Definite" not in token.features:
            yield token, _QUANTIFIER


def _matched(worths: Mapping[Origin, float], alignment: Alignment) -> dict[Origin, set[Origin]]:
    """Each token with all that say the same, of which no two are from one input."""
    alike = {origin: {origin} for origin in worths}
    aligned = [(group[0].origin, each.origin) for group in alignment.groups for each in group[1:]]
    for first, second in (*alignment.matches, *aligned):
        if first in alike and second in alike:
            both = alike[first] | alike[second]
            if len({sentence for sentence, _ in both}) == len(both):
                alike.update(dict.fromkeys(both, both))
    return alike


def _sequels(sources: Sequence[Source], alignment: Alignment) -> set[Phrase]:
    """The phrases that go on with an earlier input's story, and tell of no rival event."""
    shared = (group[1:] for group in alignment.groups if group[0].role != "time")
    numbers = {each.sentence for later in shared for each in later}
    rivals = {event.second for event in alignment.events if Doubt.REFERENT in event.doubts}
    return {each for number in numbers for each in sources[number]} - rivals


def _links(
    phrases: Sequence[Phrase],
    alike: Mapping[Origin, set[Origin]],
    sequels: Set[Phrase],
    language: Language,
) -> Iterator[Fact]:
    """That Bob died in Paris is news, although Ann's birth has brought in the word."""
    at = {(phrase.sentence, token.index): phrase for phrase in phrases for token in phrase.core}
    links: dict[tuple[Origin, Origin], list[Phrase]] = defaultdict(list)
    for phrase in phrases:
        if phrase.head and len(alike[phrase.origin]) > 1 and phrase.concepts:
            links[min(alike[phrase.head.origin]), min(alike[phrase.origin])].append(phrase)
    for phrase, *equals in links.values():
        others = [at[each] for each in alike[phrase.origin] - {phrase.origin} if each in at]
        heads = {origin for head in _heads(phrase) for origin in alike[head.origin]}
        is_implied = any(head.origin in heads for each in others for head in _heads(each))
        # "Recalled toys" beside "recalled the toys".
        is_implied |= any(child.origin in heads for each in others for child in each.children)
        is_implied |= language.has_topic_chains and keeps_topic(phrase, others)
        if any(_share_deadline(phrase, each, alike, language) for each in others):
            # It covers both predicates from outside: after them in English, before in German.
            outermost = min if language.moves_verbs else max
            if phrase.origin == outermost(alike[phrase.origin]):
                yield Fact(_FIRST_MENTION, (phrase.origin,), is_notable=False)
        elif not (equals or is_implied or _goes_without_saying(phrase, sequels)):
            yield Fact(CONTENT if phrase.is_clause else _LINK, (phrase.origin,))
        elif phrase.origin == min(alike[phrase.origin]):
            # Of two mentions, the second is the one to cut.
            yield Fact(_FIRST_MENTION, (phrase.origin,), is_notable=False)


def keeps_topic(phrase: Phrase, mentions: Sequence[Phrase]) -> bool:
    """Whether its input opens with what the last one was about, or had just brought in."""
    previous = (each for each in mentions if each.sentence == phrase.sentence - 1)
    opens = is_topic(phrase) or phrase.start == 0
    return opens and any(is_topic(each) or _is_presented(each) for each in previous)


def _is_presented(noun: Phrase) -> bool:
    """Whether its input ends on it as something new, which the next may then speak of."""
    return noun.role == "obj" and not is_name(noun) and not what_follows(noun)


def _share_deadline(
    first: Phrase, second: Phrase, alike: Mapping[Origin, set[Origin]], language: Language
) -> bool:
    """Whether both are the "by Friday" of two things that one subject does."""
    is_one_role = first.role == second.role and first.role.startswith("obl:")
    if language.has_topic_chains or not is_one_role:
        return False
    # A comma between two finite verbs would cut the first off from it.
    if not language.moves_verbs and first.head and first.head.is_finite:
        return False
    ours, theirs = (each.head and understood_subject(each.head) for each in (first, second))
    is_one_subject = ours and theirs and theirs.origin in alike[ours.origin]
    is_date = any(is_time(each, language) for each in first.subtree())
    return bool(is_one_subject) and is_date and first.content == second.content


def _heads(phrase: Phrase) -> Iterator[Phrase]:
    """Those up to its clause, since parsers differ on which of them a phrase belongs to."""
    for head in phrase.ancestors():
        yield head
        if head.is_clause and head.main_relation != "acl":
            return


def _goes_without_saying(phrase: Phrase, sequels: Set[Phrase]) -> bool:
    assert phrase.head
    if phrase.role in CORE_ROLES - {"agent"} or phrase.role == "appos":
        return True
    if phrase.head not in sequels:
        return False
    # The day of one story is given once, if its clause has more to tell.
    others = [c for c in phrase.head.children if c is not phrase and c.role != "nsubj"]
    return phrase.role == "time" and bool(others) and not phrase.word.form.isdigit()
