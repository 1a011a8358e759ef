"""The weights of a union: each fact earns, and each word and seam costs a little."""

from graphfuse.analysis.clause_shapes import lone_subject, main_statement
from graphfuse.analysis.grammar import finite_verb, is_pronoun, year_of
from graphfuse.analysis.names import Determiner, Feature
from graphfuse.analysis.tree import Phrase
from graphfuse.graph.facts import FactIndex
from graphfuse.graph.schema import JOINS, Edge, Graph, Variant
from graphfuse.scoring.learned import chances_by
from graphfuse.scoring.weighing import Knowledge, set_weights

_WORD = 0.02
# All are below a notable fact's worth, so that one new word pays for any join. Their order is
# that in which people choose them.
_KIND_COSTS = {
    "written": 0.0, "borrowed": 0.0, "reworded": 0.01, "graft": 0.02, "lifted": 0.2,
    "apposition": 0.08, "gapped": 0.1, "shared_subject": 0.12, "participle": 0.14,
    "relative": 0.16, "clause": 0.45, "sentence": 0.55,
}  # fmt: skip
_SEMICOLON, _INTERRUPTION, _AGAIN_INDEFINITE = 0.1, 0.08, 0.1
_REPETITION, _BACKGROUND, _LATER_WORDING = 0.1, 0.2, 0.06
# A full stop gets cheaper with each word of the two clauses, up to so many.
_BREATH, _LONGEST = 0.007, 45
_OUT_OF_ORDER, _LEANS_BACK, _LATER_INPUT = 0.2, 0.2, 0.002


def weigh_union(graph: Graph, knowledge: Knowledge) -> None:
    """With learned weights, a fact counts only as far as its words are likely to be kept."""
    if knowledge.network:
        _discount(graph, knowledge)
    index = FactIndex(graph.graph["facts"])
    roots = [tree.root for tree in graph.graph["trees"]]
    ranks, language = _order_of_telling(roots), graph.graph["trees"][0].language
    lengths = [language.count_words(sentence) for sentence in graph.graph["sentences"]]

    def score(edge: Edge, variant: Variant) -> float:
        head, node, _ = edge
        cost = _KIND_COSTS[variant.kind] + _WORD * variant.words
        cost += _LATER_INPUT * variant.sentence / len(roots)
        if variant.role == "root":
            cost += _LEANS_BACK * _leans_back(roots[variant.sentence])
        if variant.kind in JOINS:
            host = min(graph.nodes[head]["sources"], key=ranks.__getitem__)
            cost += _OUT_OF_ORDER * (ranks[variant.sentence] < ranks[host])
            cost += _SEMICOLON * (variant.connectives == (language.semicolon,))
            if variant.kind == "sentence":
                cost -= _BREATH * min(lengths[variant.sentence] + lengths[host], _LONGEST)
            cost += _INTERRUPTION * (Feature.INTERRUPTS in variant.features)
            # Of a list's members the last in order takes the conjunction.
            cost += _LATER_INPUT * (variant.place == "middle") * ranks[variant.sentence]
        if variant.kind == "shared_subject" and graph.nodes[head]["upos"] != "ROOT":
            cost += _BACKGROUND * (_looks_back(roots[variant.sentence]) > _looks_back(roots[host]))
        if "mention_of" in graph.nodes[head]:
            cost += _REPETITION * (Feature.REPEATED in variant.features)
        # "A budget" introduces what "the budget" can only take up.
        if Feature.DETERMINER in variant.features:
            cost += _LATER_WORDING * (variant.sentence > graph.nodes[node]["sources"][0])
        if "mention_of" in graph.nodes[node]:
            is_indefinite = variant.features.get(Feature.DETERMINER) == Determiner.INDEFINITE
            cost += _AGAIN_INDEFINITE * is_indefinite
        return sum(index.facts[number].worth for number in index.told_by(variant)) - cost

    set_weights(graph, score)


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


def _leans_back(root: Phrase) -> bool:
    """Whether it opens with "But" or "She", and so reads badly at the start."""
    subject = lone_subject(main_statement(root))
    is_taken_up = subject is not None and is_pronoun(subject) and root.sentence > 0
    return is_taken_up or any(token.index == 0 for token in root.helpers("cc"))


def _looks_back(clause: Phrase) -> bool:
    """Whether it is in the pluperfect, and so gives a background, not the next event."""
    verb = finite_verb(clause.function_words)
    is_past_auxiliary = verb and verb.relation == "aux" and verb.features.get("Tense") == "Past"
    forms = (token.features for token in (clause.word, *clause.helpers("aux", "cop")))
    return bool(is_past_auxiliary) and any(
        each.get("VerbForm") == "Part" and each.get("Tense") != "Pres" for each in forms
    )
