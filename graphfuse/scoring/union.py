"""The weights of a union: each fact earns, and each word and seam costs a little."""

from typing import get_args

from graphfuse.analysis.clause_shapes import lone_subject, main_statement
from graphfuse.analysis.grammar import CORE_ROLES, finite_verb, year_of
from graphfuse.analysis.names import Determiner, Feature, Place
from graphfuse.analysis.tree import Phrase
from graphfuse.graph.facts import FactIndex
from graphfuse.graph.schema import CONJUNCT_JOINS, JOINS, Edge, Graph, Variant
from graphfuse.scoring.learned import chances_by
from graphfuse.scoring.weighing import Knowledge, set_weights

_WORD = 0.02
# All are below a notable fact's worth, so that one new word pays for any join. The tighter join
# is the cheaper; other orders score the same against Wikipedia's unsplit sentences.
_KIND_COSTS = {
    "written": 0.0, "borrowed": 0.0, "reworded": 0.01, "graft": 0.02, "lifted": 0.2,
    "apposition": 0.08, "gapped": 0.1, "shared_subject": 0.12, "participle": 0.14,
    "relative": 0.16, "clause": 0.45, "sentence": 0.55,
}  # fmt: skip
_SEMICOLON, _INTERRUPTION = 0.1, 0.08
_REPETITION, _RESUMPTION, _RETELLING = 0.1, 0.18, 0.3
_BACKGROUND, _DEMOTION, _LATER_WORDING = 0.2, 0.15, 0.06
# A full stop gets cheaper with each word of the two clauses, up to so many.
_BREATH, _LONGEST = 0.007, 45
_OUT_OF_ORDER, _EARLY_ASIDE, _LEANS_BACK, _LATER_INPUT = 0.7, 0.06, 0.2, 0.002
_PLACES = get_args(Place)


def weigh_union(graph: Graph, knowledge: Knowledge) -> None:
    """With learned weights, a fact counts only as far as its words are likely to be kept."""
    if knowledge.network:
        _discount(graph, knowledge)
    index, costs = FactIndex(graph.graph["facts"]), _Costs(graph)

    def score(edge: Edge, variant: Variant) -> float:
        worth = sum(index.facts[number].worth for number in index.told_by(variant))
        return worth - costs.of(edge, variant)

    set_weights(graph, score)


class _Costs:
    def __init__(self, graph: Graph) -> None:
        trees, self._nodes = graph.graph["trees"], graph.nodes
        self._roots, self._language = [tree.root for tree in trees], trees[0].language
        self._ranks = _order_of_telling(self._roots)
        self._leaning = [_leans_back(root, graph) for root in self._roots]
        self._lengths = [self._language.count_words(tree.sentence) for tree in trees]
        self._first_determiners: dict[int, str | None] = {
            phrase.node: phrase.features.get(Feature.DETERMINER)
            for tree in reversed(trees)
            for phrase in tree.phrases
        }

    def of(self, edge: Edge, variant: Variant) -> float:
        head, node, _ = edge
        cost = _KIND_COSTS[variant.kind] + _WORD * variant.words
        # Of equals the earlier input is printed, and the later one follows it in a list.
        follows = variant.place != "first" and variant.kind == "reworded"
        lateness = -_PLACES.index(variant.place) if follows else 1
        cost += lateness * _LATER_INPUT * variant.sentence / len(self._roots)
        cost += _DEMOTION * (Feature.DEMOTED in variant.features)
        if variant.role == "root":
            cost += _LEANS_BACK * self._leaning[variant.sentence]
        # What a thing is takes no turn in its story, and interrupts nothing.
        if variant.kind in JOINS and variant.kind != "apposition":
            cost += self._of_join(head, variant)
        return cost + self._of_mention(head, node, variant)

    def _of_join(self, head: int, variant: Variant) -> float:
        own, ranks = variant.sentence, self._ranks
        host: int = min(self._nodes[head]["sources"], key=ranks.__getitem__)
        disorder = _OUT_OF_ORDER if variant.kind in CONJUNCT_JOINS else _EARLY_ASIDE
        cost = disorder * (ranks[own] < ranks[host])
        is_bare = variant.connectives == (self._language.semicolon,) and variant.place == "last"
        cost += _SEMICOLON * is_bare
        cost += _INTERRUPTION * (Feature.INTERRUPTS in variant.features)
        if variant.kind == "sentence":
            cost -= _BREATH * min(self._lengths[own] + self._lengths[host], _LONGEST)
        if variant.kind == "shared_subject" and not _looks_back(self._roots[host]):
            cost += _BACKGROUND * _looks_back(self._roots[own])
        # Of a list's members the last in order takes the conjunction.
        return cost + _LATER_INPUT * (variant.place == "middle") * ranks[own]

    def _of_mention(self, head: int, node: int, variant: Variant) -> float:
        """ "A budget" introduces what "the budget" takes up, with no need to describe it again."""
        determiner = variant.features.get(Feature.DETERMINER)
        is_added = variant.kind == "graft" and variant.role not in CORE_ROLES
        is_dated = variant.role == "nmod:poss" and variant.main_token.entity == "DATE"
        is_optional = is_added or is_dated or "mention_of" in self._nodes[head]
        is_again = is_optional and Feature.REPEATED in variant.features
        cost = _REPETITION * (is_again or Feature.TOPIC in variant.features)
        if "mention_of" in self._nodes[node]:
            cost += _RETELLING * variant.is_clause
            cost += _WORD * (variant.role == "nmod:poss" and not variant.is_pronoun_for_noun)
            cost += _RESUMPTION * (Feature.SUMS_UP in variant.features)
            return cost + _REPETITION * (determiner == Determiner.INDEFINITE)
        return cost + _LATER_WORDING * (determiner != self._first_determiners[node])


def _discount(graph: Graph, knowledge: Knowledge) -> None:
    assert knowledge.network
    chances = chances_by(graph, knowledge, knowledge.network)
    of_token = {
        (phrase.sentence, token.index): chances[phrase.origin]
        for tree in graph.graph["trees"]
        for phrase in tree.phrases
        for token in phrase.tokens
    }
    graph.graph["facts"] = tuple(
        fact._replace(worth=fact.worth * max(of_token[each] for each in fact.tokens))
        for fact in graph.graph["facts"]
    )


def _order_of_telling(roots: list[Phrase]) -> list[int]:
    """Each input's turn: as given, but that those with a year take their places by it."""
    years = {at: year for at, root in enumerate(roots) if (year := year_of(main_statement(root)))}
    turns = dict(zip(sorted(years, key=years.__getitem__), years, strict=True))
    return [turns.get(at, at) for at in range(len(roots))]


def _leans_back(root: Phrase, graph: Graph) -> bool:
    """Whether it opens with "But" or an untraced "She", and so reads badly at the start."""
    subject = lone_subject(main_statement(root))
    is_loose = subject is not None and graph.nodes[subject.node]["upos"] == "PRON"
    return (is_loose and root.sentence > 0) or any(token.index == 0 for token in root.helpers("cc"))


def _looks_back(clause: Phrase) -> bool:
    """Whether it gives a background and not the next event: "had closed", "was carrying"."""
    verb = finite_verb(clause.function_words)
    is_past_auxiliary = verb and verb.relation == "aux" and verb.features.get("Tense") == "Past"
    forms = (token.features for token in (clause.word, *clause.helpers("aux", "cop")))
    return bool(is_past_auxiliary) and any(each.get("VerbForm") == "Part" for each in forms)
