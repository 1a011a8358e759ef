"""The weights of a union: every content word counts, and each seam costs a little."""

from collections import defaultdict
from itertools import permutations

from graphfuse.alignment.nouns import Noun, includes
from graphfuse.graph.offers.coordinations import MOST_CONJUNCTS
from graphfuse.graph.overlap import Overlap
from graphfuse.graph.schema import JOINS, Edge, Graph, Variant, variants
from graphfuse.languages import Language, language_of
from graphfuse.languages.base import is_word
from graphfuse.lexicon import lexicon_of
from graphfuse.scoring.learned import chances_by
from graphfuse.scoring.weighing import Knowledge, set_weights

_CONTENT_CLASSES = frozenset({"ADJ", "ADV", "INTJ", "NOUN", "NUM", "PROPN", "SYM", "VERB", "X"})
_CONTENT_WORD, _FUNCTION_WORD, _LEAST_PHRASE = 1.0, 0.03, 0.2
# Each is below a content word's worth, so that one new word pays for any join.
_KIND_COSTS = {
    "written": 0.0, "borrowed": 0.0, "reworded": 0.1, "lifted": 0.5,
    "shared_subject": 0.5, "apposition": 0.45, "relative": 0.6, "clause": 0.7,
}  # fmt: skip
# Two sentences share a few concepts as their topic. The more they share beyond that, the more
# likely it is that the words in which they differ are paraphrases, and no reason to say both.
_TOPIC_CONCEPTS, _RESTATED, _PARAPHRASED = 1, 1.0, 15.0
_NEW_PREDICATE = 1.5
# Preferences among sentences that say the same.
_LEANS_BACK, _REACHES_ON = 0.15, 0.1
_OUT_OF_ORDER, _EXTRA_CONJUNCTION, _LATER_MENTION = 0.04, 0.05, 0.005


def weigh_for_coverage(graph: Graph, knowledge: Knowledge) -> None:
    """With learned weights, a word counts only as far as it is likely to be kept."""
    own = knowledge.network
    chances = chances_by(graph, knowledge.statistics, own) if own else None
    language = language_of(graph.graph)
    opening = _costs_of_opening(graph, language)
    overlap = Overlap(graph)
    general = _generalisations(graph)
    last = max(len(graph.graph["sentences"]) - 1, 1)

    def score(edge: Edge, variant: Variant) -> float:
        cost = _KIND_COSTS[variant.kind] + _LATER_MENTION * variant.sentence / last
        if variant.role == "root":
            cost += opening[variant.sentence]
        if variant.connectives:
            is_later = variant.sentence > min(graph.nodes[edge[0]]["sources"])
            cost += _OUT_OF_ORDER * (not is_later) + _EXTRA_CONJUNCTION * (variant.place == "last")
            cost += _OUT_OF_ORDER * (variant.place == "middle") * variant.sentence / last
        if variant.kind in JOINS:
            hosts = set(graph.nodes[edge[0]]["sources"]) - {variant.sentence}
            cost += max(_restatement(overlap, edge[1], variant.sentence, host) for host in hosts)
        if (edge[0], edge[1]) in general:
            return _LEAST_PHRASE - cost
        chance = chances[variant.sentence, variant.word] if chances else 1
        return chance * _content(variant, language) - cost

    set_weights(graph, score)


def _restatement(overlap: Overlap, clause: int, sentence: int, host: int) -> float:
    """What joining a sentence to the host costs for saying the same again; a new verb earns."""
    if overlap.are_paraphrases(sentence, host):
        return _PARAPHRASED
    surplus = max(overlap.restated(sentence, host) - _TOPIC_CONCEPTS, 0)
    return _RESTATED * surplus - _NEW_PREDICATE * (not overlap.repeats(clause, host))


def _generalisations(graph: Graph) -> set[tuple[int, int]]:
    """The (head, noun) pairs that a more exact rival implies: "sciences" beside "physics"."""
    lexicon = lexicon_of(graph.graph)
    slots = defaultdict(list)
    for head, node, label in graph.edges(keys=True):
        is_contested = len(graph.nodes[head]["sources"]) > len(graph.nodes[node]["sources"])
        is_noun = graph.nodes[node]["upos"] in {"NOUN", "PROPN"}
        if is_contested and is_noun and head != graph.graph["root"]:
            slots[head, label].append(node)
    return {
        (head, general)
        for (head, _), nodes in slots.items()
        if len(nodes) <= MOST_CONJUNCTS
        for general, specific in permutations(nodes, 2)
        if set(graph.nodes[general]["sources"]).isdisjoint(graph.nodes[specific]["sources"])
        and includes(
            Noun.at(graph.nodes[general], lexicon), Noun.at(graph.nodes[specific], lexicon), lexicon
        )
    }


def _content(variant: Variant, language: Language) -> float:
    value = 0.0
    for token in variant.tokens:
        is_content = token.upos in _CONTENT_CLASSES and (
            token.lemma.casefold() not in language.stop_words or token.upos == "PROPN"
        )
        if is_word(token.form):
            value += _CONTENT_WORD if is_content else _FUNCTION_WORD
    return max(value, _LEAST_PHRASE)


def _costs_of_opening(graph: Graph, language: Language) -> dict[int, float]:
    """What it costs for each source to come first."""
    roots = {
        v.sentence: v.word for _, v in variants(graph) if v.kind == "written" and v.role == "root"
    }
    merged = {
        (v.sentence, v.word)
        for (_, node, _), v in variants(graph)
        if len(graph.nodes[node]["sources"]) > 1
    }
    short_of_names = _short_of_names(graph)
    costs = {}
    for number, sentence in enumerate(graph.graph["sentences"]):
        dependents = [token for token in sentence.tokens if token.head == roots[number]]
        # A pronoun that merged with no noun would find a false antecedent in what came first.
        has_pronoun = any(
            token.form.casefold() in language.pronouns and (number, token.index) in merged
            for token in dependents
        )
        leans_back = sentence.tokens[0].relation == "cc" or has_pronoun or number in short_of_names
        # What is joined to it would seem to fall under its "said that" or its opening "In 1922".
        reports = any(token.relation == "ccomp" for token in dependents)
        sets_scene = any(token.main_relation in {"obl", "advcl"} for token in dependents[:1])
        costs[number] = _LEANS_BACK * leans_back + _REACHES_ON * (reports or sets_scene)
    return costs


def _short_of_names(graph: Graph) -> set[int]:
    """The sources that have only "Bohr" where another introduces "Niels Bohr" apart from it."""
    names = [word for _, word in graph.nodes(data=True) if word["entity"] == "PERSON"]
    introducers = defaultdict(set)
    for name in (each for each in names if " " in each["form"]):
        introducers[name["form"].split()[-1]].update(name["sources"])
    return {
        source
        for name in names
        for source in name["sources"]
        if name["form"] in introducers and source not in introducers[name["form"]]
    }
