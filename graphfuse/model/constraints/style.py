"""Soft rules, which trade a sentence's score against how it reads."""

from collections import defaultdict
from itertools import pairwise

from graphfuse.analysis.names import Determiner, Feature
from graphfuse.analysis.punctuation import QUOTES
from graphfuse.analysis.tree import is_mark
from graphfuse.graph.facts import FactIndex, facts_of
from graphfuse.graph.schema import Graph, Variant, first_mention
from graphfuse.languages.base import is_word
from graphfuse.model.choices import Choice, Choices, total
from graphfuse.model.constraints.patterns import are_rivals, by_node
from graphfuse.model.rules import Model, Rows, constraint
from graphfuse.syntax.sentence import Sentence

# What cutting a dependent costs, in content words: so much that repeating it is the lesser evil.
_CUT_COST, _SET_OFF_CUT_COSTS = 20.0, {"appos": 0.0, "acl": 1.0, "advcl": 1.0}
_DEFINING = ("acl", "amod", "compound")


@constraint(family="style", penalty=0.3)
def one_source(model: Model, graph: Graph) -> Rows:
    """Each switch from one source to another costs the penalty.

    v(dependent) ≤ Σ v(its own source's wordings of the head)
    """
    choices = model.choices
    for head in choices.shared_heads:
        wordings = defaultdict(list)
        for wording in choices.into[head]:
            wordings[wording.variant.sentence].append(wording)
        for own in wordings.values() if len(wordings) > 1 else ():
            for dependent in by_node(choices.own_dependents(own[0])).values():
                yield total(dependent) <= total(own)


@constraint(family="style", penalty=1.5)
def said_once(model: Model, graph: Graph) -> Rows:
    """Saying a fact again costs its worth times the penalty, so that at 1 it earns only once.

    for each fact:  worth · Σ v(wordings that express it) ≤ worth
    """
    index = FactIndex(facts_of(graph))
    tellers = defaultdict(list)
    for choice in model.choices:
        for number in index.told_by(choice.variant):
            tellers[number].append(choice)
    for number, choices in sorted(tellers.items()):
        fact = index.facts[number]
        if len(fact.tokens) > 1 and fact.worth and len(by_node(choices)) > 1:
            yield fact.worth * total(choices) <= fact.worth


@constraint(family="style", penalty=1.0)
def whole_phrases(model: Model, graph: Graph) -> Rows:
    """Cutting into a phrase costs k times the penalty; k is 0 for a date, a place or an aside.

    k · v(wording) ≤ k · Σ v(its own dependent, or a rival in that role)
    """
    choices = model.choices
    written = (each for each in choices if each.variant.kind == "written")
    # A phrase has two edges from one head if it can be a second mention; one row covers both.
    for choice in {(c.head, c.variant.sentence, c.variant.word): c for c in written}.values():
        variant, heads = choice.variant, choices.own_heads(choice)
        if not heads or (
            variant.leader is None and ("argument", variant.word) in heads[0].variant.bonds
        ):
            continue
        heads = [
            each
            for each in heads
            if Feature.SECOND_MENTION not in each.variant.features
            and variant.role not in each.variant.supplies
        ]
        if not heads or choice in model.dropped or _is_said_elsewhere(graph, choice, heads):
            continue
        if cost := _cost_of_cutting(choice, heads):
            yield cost * total(heads) <= cost * total(_stand_ins(choices, graph, choice))


@constraint(family="style", penalty=5.0)
def shared_phrases(model: Model, graph: Graph) -> Rows:
    """Cutting a phrase that the other inputs have too, if in other words, costs the penalty.

    for edges marked `shared`:  v(wording) ≤ Σ v(its own dependent, or a rival in that role)
    """
    choices = model.choices
    for choice in (each for each in choices if each.variant.kind == "written"):
        is_shared = graph.edges[choice.head, choice.node, choice.label].get("shared")
        if is_shared and (heads := choices.own_heads(choice)):
            yield total(heads) <= total(_stand_ins(choices, graph, choice))


@constraint(family="style", penalty=10.0)
def articles(model: Model, graph: Graph, *, opening: float = 0.05) -> Rows:
    """Leaving out an article, as a headline does, costs so much that only a limit forces it.

    k · Σ v(wordings without their article) ≤ 0

    k is 1, but `opening` for "Flight delayed", where a passive's auxiliary goes with the article of
    its subject, and three times that for the main subject's article alone.
    """
    choices = model.choices
    terse = [each for each in choices if Feature.STYLE in each.variant.features]
    main = by_node(choices.under[graph.graph["root"]])
    for choice in terse:
        if choice.variant.role == "root":
            yield opening * choice.var <= 0
            clashing = by_node(filter(_needs_finite_verb, choices.under[choice.node]))
            yield from (total([choice, *wordings]) <= 1 for wordings in clashing.values())
        elif choice.variant.role == "nsubj" and choice.head in main:
            bare = total(each for each in main[choice.head] if each in terse)
            yield 3 * opening * choice.var <= 3 * opening * bare
            yield choice.var <= total(main[choice.head])
        else:
            yield choice.var <= 0


def _needs_finite_verb(dependent: Choice) -> bool:
    variant = dependent.variant
    is_determined = any(token.relation in {"det", "nmod:poss"} for token in variant.tokens)
    return variant.role == "conj" or (variant.role == "nsubj" and is_determined)


@constraint(family="style", penalty=0.5)
def one_stretch(model: Model, graph: Graph) -> Rows:
    """Where the parse is broken, each stretch of the input that is printed costs the penalty.

    for each word b, and the word a before it:  token(b) ≤ token(a)

    A parse is taken for broken if it has a word that the parser could not place, or no main clause.
    """
    for number, sentence in enumerate(graph.graph["sentences"]):
        words = [token for token in sentence.tokens if is_word(token.form)]
        if _is_broken(sentence):
            printed = [0, *(model.token[number, token.index] for token in words)]
            yield from (later <= earlier for earlier, later in pairwise(printed))


def _is_broken(sentence: Sentence) -> bool:
    root = sentence.root
    relations = {token.main_relation for token in sentence.tokens if token.head == root.index}
    is_clause = root.upos in {"VERB", "AUX"} or not relations.isdisjoint({"cop", "nsubj"})
    return not is_clause or any(t.relation == "dep" and is_word(t.form) for t in sentence.tokens)


def _stand_ins(choices: Choices, graph: Graph, choice: Choice) -> list[Choice]:
    own = choices.mentions[choice.head, first_mention(graph, choice.node)]
    slot = (
        choices.slots[choice.head, choice.variant.role] if choice.variant.place == "first" else ()
    )
    return list(dict.fromkeys([*own, *(each for each in slot if are_rivals(graph, each, choice))]))


def _is_said_elsewhere(graph: Graph, choice: Choice, heads: list[Choice]) -> bool:
    """Whether cutting it loses nothing: at a second mention, or if it is a whole repeated part."""
    if Feature.TOPIC in choice.variant.features:
        return True
    if "mention_of" in graph.nodes[choice.head]:
        if _is_kind(heads[0].variant) and choice.relation.startswith(_DEFINING):
            return False  # "Suppliers" are any, and not the "approved suppliers" again.
        # With no preposition it may be part of a name, or say how long before: "a day before it".
        return choice.label != "nmod" and not choice.label.endswith(("unmarked", "advmod"))
    variant, nodes = choice.variant, graph.nodes
    if variant.is_clause and len(nodes[first_mention(graph, choice.node)]["sources"]) > 1:
        return True
    is_part = choice.relation.startswith(("advcl", "advmod", "conj", "acl", "appos")) or (
        choice.relation in {"obl", "nmod"} and choice.label != choice.relation
    )
    is_merged = len(nodes[choice.head]["sources"]) > 1
    is_date = variant.role == "time" and not choice.relation.startswith("nmod")
    return Feature.REPEATED in variant.features and (is_part or is_merged or is_date)


def _is_kind(noun: Variant) -> bool:
    is_bare = noun.features.get(Feature.DETERMINER) == Determiner.NONE
    return is_bare and Feature.NUMBER in noun.features and noun.main_token.upos == "NOUN"


def _cost_of_cutting(choice: Choice, heads: list[Choice]) -> float:
    variant = choice.variant
    relation = choice.relation.partition(":")[0]
    if variant.place != "first" or variant.leader is not None:
        return _CUT_COST
    locates_verb = variant.role in {"time", "place"} and heads[0].variant.main_token.upos == "VERB"
    if Feature.DISCOURSE in variant.features or locates_verb:
        return 0
    if relation == "appos" and any(head.variant.leader is not None for head in heads):
        return _CUT_COST
    ends = variant.tokens[0], variant.tokens[-1]
    is_set_off = any(is_mark(token) and token.form not in QUOTES for token in ends)
    if is_set_off and (relation != "acl" or choice.relation == "acl:relcl"):
        return _SET_OFF_CUT_COSTS.get(relation, _CUT_COST)
    return _CUT_COST
