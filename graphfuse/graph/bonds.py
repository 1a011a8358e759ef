"""Find the words that each phrase of a source cannot do without, and say why."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from graphfuse.graph.grammar import CORE_ROLES, is_name, is_pronoun, relative_path, role_of
from graphfuse.graph.marks import QUOTES, pairs
from graphfuse.graph.schema import Bond
from graphfuse.graph.scope import is_negated, qualification
from graphfuse.graph.tree import Phrase, Tree
from graphfuse.languages import Language

Link = tuple[Phrase, str, Phrase]

# Function words that a switched-off transform left in the tree, and what a parser could not place.
_UNDROPPABLE = frozenset({
    "aux", "case", "cc", "clf", "cop", "dep", "det", "expl", "fixed", "goeswith", "mark", "orphan",
})  # fmt: skip
_RESTRICTIVE = frozenset({"acl", "advcl", "advmod", "amod", "compound", "nmod", "obl"})


def find_bonds(tree: Tree) -> dict[Phrase, tuple[Bond, ...]]:
    phrases, language = tree.phrases, tree.language
    links = [*_quotations(tree, phrases), *_written_words(tree, phrases)]
    for head in phrases:
        if not head.children:
            continue
        complement = _complement(head, language)
        for child in head.children:
            if child.leader:
                links += _coordination(child, child.leader, language)
                continue
            reasons = [*_grammatical(child, head, language), *_truthful(child, head, language)]
            if child is complement:
                reasons.append("argument")
            links += [(head, reason, child) for reason in reasons]
        if head.is_clause:
            links += [
                (above, "relative", below)
                for above, below in pairwise([head, *relative_path(head)])
            ]
    bonds: dict[Phrase, dict[Bond, None]] = defaultdict(dict)
    for phrase, reason, needed in links:
        bonds[phrase][Bond(reason, needed.word.index)] = None
    return {phrase: tuple(found) for phrase, found in bonds.items()}


def _grammatical(child: Phrase, head: Phrase, language: Language) -> Iterator[str]:
    relation = child.main_relation
    if role_of(child, language) in CORE_ROLES - {"agent"} or relation in _UNDROPPABLE:
        yield "argument"
    if child.relation == "obl:patient":
        yield "argument"
    if _completes_comparison(child, head, language):
        yield "comparative"
    if f"{head.lemma} {child.lemma}".casefold() in language.idioms:
        yield "idiom"
    is_capitalised = child.word.form[0].isupper() and child.word.index > 0
    if relation == "flat" or (is_name(head) and relation == "amod" and is_capitalised):
        yield "name"
    if relation == "nummod" or (head.upos == "NUM" and relation in {"advmod", "compound", "nmod"}):
        yield "number"


def _truthful(child: Phrase, head: Phrase, language: Language) -> Iterator[str]:
    if reason := qualification(child, language):
        yield reason
    if child.main_relation == "conj" and child.marker in language.disjunctions:
        yield "coordination"
    if child.main_relation == "conj" and any(
        t.relation == "cc:preconj" for t in head.helpers("cc")
    ):
        yield "coordination"
    if child.main_relation in {"advmod", "amod"} and is_negated(child, language):
        yield "negation"
    if child.main_relation in _RESTRICTIVE and not child.marks:
        is_discourse = child.lemma.casefold() in language.discourse_words
        if _is_downward(head, language) and not is_discourse:
            yield "restriction"


def _is_downward(head: Phrase, language: Language) -> bool:
    """Whether dropping a modifier would widen the claim, as under "not", "every" and "if"."""
    if is_negated(head, language) or qualification(head, language) == "condition":
        return True
    return any(token.lemma.casefold() in language.universals for token in head.helpers("det"))


def _complement(head: Phrase, language: Language) -> Phrase | None:
    """The modifier that a head is incomplete without: "worked on the bomb", "part of it"."""
    lemma = head.lemma.casefold()
    phrases = [
        child
        for child in head.dependents("obl", "nmod", "advmod", "acl", "advcl")
        if not child.leader and not child.marks and child.relation != "nmod:poss"
    ]
    phrases.sort(key=lambda child: abs(child.word.index - head.word.index))
    following = [child for child in phrases if child.word.index > head.word.index]
    if head.upos == "VERB":
        return _verb_complement(head, phrases, language)
    if head.upos == "ADJ" or lemma in language.relational_nouns or is_pronoun(head):
        return next(iter(following), None)
    clauses = (child for child in following if child.main_relation == "acl" and child.marker)
    return next(clauses, None)


def _verb_complement(verb: Phrase, phrases: list[Phrase], language: Language) -> Phrase | None:
    phrases = [child for child in phrases if child.main_relation in {"obl", "advmod"}]
    marked = [child for child in phrases if child.marker and role_of(child, language) != "time"]
    if selected := [child for child in marked if child.relation == "obl:arg"]:
        return selected[0]
    if verb.dependents("ccomp", "xcomp"):
        return None
    is_light = verb.lemma.casefold() in language.light_verbs
    is_bare_participle = verb.main_relation in {"acl", "advcl"} and not verb.dependents("nsubj")
    has_object = verb.dependents("obj") or any(c.relation == "nsubj:pass" for c in verb.children)
    if has_object and not is_light:
        return None
    fallback = phrases if (is_light or is_bare_participle) and not has_object else []
    return next(iter(marked or fallback), None)


def _completes_comparison(child: Phrase, head: Phrase, language: Language) -> bool:
    if child.main_relation == "advmod" and child.lemma.casefold() in language.degree_words:
        return head.upos in {"ADJ", "ADV", "DET"} and child.word.index < head.word.index
    graded = [head, *head.dependents("amod", "advmod", "obj", "xcomp")]
    degrees = {phrase.word.features.get("Degree") for phrase in graded}
    if child.marker in language.comparison_markers:
        return "Cmp" in degrees or head.upos != "VERB" or not language.spaced
    is_ranking = "Sup" in degrees or any(
        phrase.entity == "ORDINAL" or phrase.lemma.casefold() in language.universals
        for phrase in head.dependents("amod")
    )
    return (
        is_ranking and not head.upos == "VERB" and child.main_relation in _RESTRICTIVE - {"advcl"}
    )


def _coordination(conjunct: Phrase, leader: Phrase, language: Language) -> list[Link]:
    """Bind the conjuncts of a coordination that cannot lose one."""
    assert leader.head
    conjuncts = [leader, *(child for child in leader.head.children if child.leader is leader)]
    conjunctions = {token.lemma.casefold() for each in conjuncts for token in each.helpers("cc")}
    is_divisible = (
        conjunctions <= language.additive_conjunctions
        and leader.main_relation not in {"nsubj", "nummod", "compound"}
        and leader.relation != "nmod:poss"
        and language.collective_words.isdisjoint({leader.marker, leader.head.lemma.casefold()})
        and not leader.word.form.endswith("-")
        and all(token.index < conjunct.word.index for token in leader.function_words)
        and all(child.word.index < conjunct.word.index for child in leader.children)
    )
    if is_divisible:
        return []
    return [(leader, "coordination", conjunct), (conjunct, "coordination", leader)]


def _quotations(tree: Tree, phrases: list[Phrase]) -> Iterator[Link]:
    for opener, closer in pairs(tree.sentence):
        if opener.form not in QUOTES:
            continue
        quoted = [phrase for phrase in phrases if opener.index < phrase.word.index < closer.index]
        for top in (phrase for phrase in quoted if opener in phrase.marks):
            yield from ((top, "quotation", other) for other in quoted if other is not top)


def _written_words(tree: Tree, phrases: list[Phrase]) -> Iterator[Link]:
    """Bind phrases that are written with no space between them, as "I" and "'m" are."""
    if not tree.language.spaced:
        return
    words = [(token, each) for each in phrases for token in each.core + each.function_words]
    words.sort(key=lambda pair: pair[0].index)
    for (left, first), (right, second) in pairwise(words):
        between = tree.sentence.text[left.end : right.start]
        if first is not second and not any(map(str.isspace, between)):
            yield from ((first, "word", second), (second, "word", first))
