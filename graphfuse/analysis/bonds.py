"""Find the words that each phrase of a source cannot do without, and say why."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from graphfuse.analysis.complements import (
    complement_of,
    completes_comparison,
    is_degree_word,
    is_governed,
)
from graphfuse.analysis.grammar import (
    CORE_ROLES,
    finite_verb,
    has_determiner,
    is_counted,
    is_labelled,
    is_name,
    is_passive,
    is_pronoun,
    is_time,
    relative_path,
    role_of,
)
from graphfuse.analysis.names import Bond, Reason
from graphfuse.analysis.points import points
from graphfuse.analysis.punctuation import QUOTES, pairs, question_marks
from graphfuse.analysis.restrictions import restrictions
from graphfuse.analysis.scope import is_hearsay, is_negated, qualification
from graphfuse.analysis.tree import Phrase, Tree
from graphfuse.languages import Language
from graphfuse.languages.classes import WordClass

Link = tuple[Phrase, Reason, Phrase]

# Function words that a switched-off transform left in the tree, and what a parser could not place.
_UNDROPPABLE = frozenset({
    "aux", "case", "cc", "clf", "cop", "dep", "det", "expl", "fixed", "goeswith", "mark", "orphan",
})  # fmt: skip
_OF_A_NUMBER = frozenset({"advmod", "compound", "nmod"})


def find_bonds(tree: Tree) -> dict[Phrase, tuple[Bond, ...]]:
    phrases, language = tree.phrases, tree.language
    links = [*_quotations(tree, phrases), *_written_words(tree, phrases)]
    links += _question_tag(tree, phrases)
    # A condition, hedge or negation has a rule of its own, which can be switched off alone.
    narrowing = (
        (Reason.RESTRICTION, each)
        for each in restrictions(phrases, language)
        if qualification(each, language) in {None, Reason.ATTRIBUTION}
        and not _is_negative_modifier(each, language)
    )
    for reason, modifier in (*narrowing, *points(phrases, language)):
        if modifier.head and not modifier.leader:
            links.append((modifier.head, reason, modifier))
    for head in phrases:
        if not head.children:
            continue
        complement = complement_of(head, language)
        links += [*_results(head, language), *_ranges(head, language)]
        leaders = dict.fromkeys(child.leader for child in head.children if child.leader)
        links += [link for leader in leaders for link in _coordination(leader, language)]
        for child in head.children:
            if child.leader:
                continue
            reasons = [*_grammatical(child, head, language), *_truthful(child, head, language)]
            if child is complement:
                reasons.append(Reason.ARGUMENT)
            links += [(head, reason, child) for reason in reasons]
        if head.is_clause:
            links += [
                (above, Reason.RELATIVE, below)
                for above, below in pairwise([head, *relative_path(head)])
            ]
    bonds: dict[Phrase, dict[Bond, None]] = defaultdict(dict)
    for phrase, reason, needed in links:
        bonds[phrase][Bond(reason, needed.word.index)] = None
    return {phrase: tuple(found) for phrase, found in bonds.items()}


def _grammatical(child: Phrase, head: Phrase, language: Language) -> Iterator[Reason]:
    if _is_indispensable(child, head, language) or is_governed(child, head, language):
        yield Reason.ARGUMENT
    if completes_comparison(child, head, language):
        yield Reason.COMPARATIVE
    if f"{head.lemma} {child.lemma}".casefold() in language.idioms:
        yield Reason.IDIOM
    if child.relation == head.relation == "advmod" and qualification(head, language):
        yield Reason.IDIOM  # "all but", "quite possibly"
    if _is_part_of_name(child, head, language):
        yield Reason.NAME
    if _is_part_of_number(child, head, language):
        yield Reason.NUMBER


def _is_part_of_name(child: Phrase, head: Phrase, language: Language) -> bool:
    if child.main_relation == "amod":
        return is_name(head) and child.word.form[0].isupper() and child.word.index > 0
    # "Behind champion Oklahoma": with no article the noun is a title, and needs its name.
    is_title = head.upos == "NOUN" and not head.helpers("det", "nmod") and language.has_articles
    is_named = is_name(child) and _is_close_apposition(child)
    is_singular = head.word.features.get("Number") == "Sing"
    return child.main_relation == "flat" or (is_title and is_named and is_singular)


def _is_part_of_number(child: Phrase, head: Phrase, language: Language) -> bool:
    is_numeral = head.upos == "NUM" or head.lemma.casefold() in language.numerals
    if _is_rate(child, head, language):
        return True
    if _is_close_apposition(child):
        # "5 Millionen Euro", "im Jahr 2020", "zwei Jahre Haft", "aspirin 81 mg"
        is_measured = child.relation == "appos" and (is_counted(head) or head.upos == "ADV")
        is_dose = is_counted(child) and child.word.index == head.core[-1].index + 2
        return is_numeral or is_measured or is_dose or child.upos == "NUM"
    is_part = child.main_relation in _OF_A_NUMBER and not (child.marker and head.upos != "NUM")
    return child.main_relation == "nummod" or (is_numeral and is_part)


def _is_rate(phrase: Phrase, head: Phrase, language: Language) -> bool:
    """As in "$5 a day" and "one tablet every eight hours", where the amount needs it."""
    if phrase.relation == "nmod:unmarked" and is_counted(head) and has_determiner(phrase):
        return True
    words = {
        phrase.marker,
        phrase.lemma,
        *(token.lemma for token in phrase.core + phrase.helpers("det")),
    }
    if (
        language.rate_words.isdisjoint(map(str.casefold, words))
        or phrase.main_relation in CORE_ROLES
    ):
        return False
    others = (each for each in head.subtree() if each is not phrase)
    is_amount = any(is_counted(each) and not is_time(each, language) for each in others)
    return is_amount or phrase.main_relation == "nmod"


def _is_close_apposition(phrase: Phrase) -> bool:
    return phrase.main_relation in {"appos", "nmod"} and not (phrase.marker or phrase.is_set_off)


def _is_indispensable(child: Phrase, head: Phrase, language: Language) -> bool:
    if _is_afterthought(child, head):
        return False
    if role_of(child, language) in CORE_ROLES - {"agent"} or child.relation == "obl:patient":
        return True
    if child.relation == "obl:agent" and "VerbForm" not in head.word.features:
        # Where verbs have no forms, only the agent's preposition may show the passive: 被.
        return not any(token.relation == "aux:pass" for token in head.function_words)
    if is_labelled(child):
        return True
    if child.main_relation in _UNDROPPABLE:
        return child.relation != "dep" or not child.is_set_off
    if child.main_relation == "advmod":
        return child.upos == "ADP" and not child.is_set_off
    # With no article or preposition, only the adjective shows a genitive: "Zeichen großer Not".
    is_bare = head.main_relation in {"nmod", "appos"} and not (
        head.function_words or head.is_set_off
    )
    return is_bare and child.relation == "amod" and "Case" in child.word.features


def _is_afterthought(child: Phrase, verb: Phrase) -> bool:
    """A second object to the parser: "cut its rate on Monday, the first cut in years"."""
    if child.relation != "obj" or not child.marks:
        return False
    between = [c for c in verb.children if verb.word.index < c.word.index < child.word.index]
    is_after_comma = child.is_set_off and bool(between) and not between[-1].is_set_off
    return is_after_comma or child is not verb.dependents("obj")[0]


def _truthful(child: Phrase, head: Phrase, language: Language) -> Iterator[Reason]:
    if reason := qualification(child, language):
        yield reason
    if reason == Reason.ATTRIBUTION and is_hearsay(child, language):
        yield Reason.MODALITY
    if child.main_relation == "conj" and child.marker in language.disjunctions:
        yield Reason.COORDINATION
    if child.main_relation == "conj" and any(
        t.relation == "cc:preconj" for t in head.helpers("cc")
    ):
        yield Reason.COORDINATION
    if _is_negative_modifier(child, language):
        yield Reason.NEGATION


def _is_negative_modifier(phrase: Phrase, language: Language) -> bool:
    """Whether it has a "not" in it, or is one under whatever label the parser gave it."""
    if phrase.main_relation in {"advmod", "amod"} and is_negated(phrase, language):
        return True
    is_bare = not (phrase.marker or phrase.dependents("nsubj", "obj"))
    # With no 的 to close it, the 否认 of 否认公司出售了… is a misread verb, and no attributive.
    is_misread = language.nouns_come_last and not phrase.helpers("mark", "case")
    is_denial = is_misread and WordClass.NEGATIVE in language.classes(phrase.lemma, "VERB")
    is_attributive = phrase.main_relation in {"acl", "amod", "compound", "nmod"}
    has_part = is_bare and not is_name(phrase) and language.has_negative_part(phrase.lemma)
    return has_part or (is_denial and is_attributive)


def _results(head: Phrase, language: Language) -> Iterator[Link]:
    """Bind a clause of result to the degree that it follows from: "so fast ... that"."""
    for clause in head.dependents("advcl", "ccomp"):
        for sibling in head.dependents("advmod", "xcomp"):
            is_graded = any(is_degree_word(p, language) for p in (sibling, *sibling.children))
            if is_graded and sibling.word.index < clause.word.index and not sibling.is_set_off:
                yield clause, Reason.COMPARATIVE, sibling


def _ranges(head: Phrase, language: Language) -> Iterator[Link]:
    """Bind the value that a change starts from to the one that it ends at."""
    values = [each for each in head.dependents("obl", "nmod") if is_counted(each)]
    for start, end in pairwise(values):
        if f"{start.marker} {end.marker}" in language.range_markers:
            yield start, Reason.COMPARATIVE, end


def _coordination(leader: Phrase, language: Language) -> Iterator[Link]:
    """Bind the conjuncts of a coordination that cannot lose one."""
    assert leader.head
    conjuncts = [leader, *(child for child in leader.head.children if child.leader is leader)]
    conjunctions = {token.lemma.casefold() for each in conjuncts for token in each.helpers("cc")}
    # "6,000 jobs, or 3% of the staff" gives one amount twice.
    last = conjuncts[-1]
    is_restated = bool(last.marks) and last.entity == "PERCENT" and leader.entity != "PERCENT"
    is_divisible = (
        (conjunctions <= language.additive_conjunctions or is_restated)
        and leader.main_relation not in {"nummod", "compound"}
        and (leader.main_relation != "nsubj" or _is_said_of_each(conjuncts, leader.head, language))
        and leader.relation != "nmod:poss"
        and language.collective_words.isdisjoint({leader.marker, leader.head.lemma.casefold()})
        and not leader.word.form.endswith("-")
        and not _bounds_a_count(leader)
    )
    shared = [*leader.function_words, *(child.word for child in leader.children)]
    for conjunct in conjuncts[1:]:
        if not is_divisible or any(token.index >= conjunct.word.index for token in shared):
            yield leader, Reason.COORDINATION, conjunct
            yield conjunct, Reason.COORDINATION, leader


def _bounds_a_count(leader: Phrase) -> bool:
    """ "90 shops in Spain and France" are not 90 shops in Spain."""
    if leader.main_relation not in {"nmod", "obl"} or not leader.head:
        return False
    noun = leader.head.head if leader.head.main_relation == "acl" else leader.head
    return noun is not None and noun.upos == "NOUN" and is_counted(noun)


def _is_said_of_each(subjects: list[Phrase], clause: Phrase, language: Language) -> bool:
    """Whether the verb fits any one subject, and is not of the kind "A and B clashed"."""
    verb = finite_verb(clause.core + clause.function_words)
    are_plural = all(each.word.features.get("Number") == "Plur" for each in subjects)
    agrees = are_plural or (verb is not None and not language.shows_number(verb))
    is_passive_or_reports = is_passive(clause) or clause.dependents("ccomp", "xcomp")
    refers_back = any(is_pronoun(each) or each.helpers("nmod") for each in clause.subtree())
    return agrees and bool(is_passive_or_reports) and not refers_back


def _quotations(tree: Tree, phrases: list[Phrase]) -> Iterator[Link]:
    for opener, closer in pairs(tree.sentence):
        if opener.form not in QUOTES:
            continue
        quoted = [phrase for phrase in phrases if opener.index < phrase.word.index < closer.index]
        for top in (phrase for phrase in quoted if opener in phrase.marks):
            yield from ((top, Reason.QUOTATION, other) for other in quoted if other is not top)


def _question_tag(tree: Tree, phrases: list[Phrase]) -> Iterator[Link]:
    """The question mark of "We leave at six, okay?" would make a question of the statement."""
    last = max(phrases, key=lambda phrase: phrase.word.index)
    is_tag = last.is_set_off and not last.children and last.relation in {"discourse", "advmod"}
    if is_tag and last.head and question_marks(tree.sentence, last.word):
        yield last.head, Reason.MODALITY, last


def _written_words(tree: Tree, phrases: list[Phrase]) -> Iterator[Link]:
    """Bind phrases that are written with no space between them, as "I" and "'m" are."""
    if not tree.language.spaced:
        return
    words = [(token, each) for each in phrases for token in each.core + each.function_words]
    words.sort(key=lambda pair: pair[0].index)
    for (left, first), (right, second) in pairwise(words):
        between = tree.sentence.plain(left.end, right.start)
        if first is not second and not any(map(str.isspace, between)):
            yield from ((first, Reason.WORD, second), (second, Reason.WORD, first))
