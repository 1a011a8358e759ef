"""The weights of a skeleton, by the annotation guideline of Zhang et al. (2013), section 3.2.

Subject, predicate and object are primary, and stay. Attributives, adverbials, complements and
parentheses are secondary, and go unless a rule of grammar or truth needs them.
"""

from graphfuse.graph.schema import Edge, Graph, Variant
from graphfuse.languages import Language, language_of
from graphfuse.scoring.mentions import Mention, read_mentions
from graphfuse.scoring.weighing import set_weights

# So far apart that no primary word is given up to be rid of the secondary ones that it needs.
_PRIMARY, _SECONDARY, _REWORDING = 1.0, -0.01, -0.005
_ARGUMENTS = frozenset({"nsubj", "csubj", "obj", "iobj", "ccomp", "obl:agent", "obl:patient"})


def weigh_for_skeleton(graph: Graph) -> None:
    language, mentions = language_of(graph.graph), read_mentions(graph)
    primary = [_main_predicate(mentions[0])]
    for head in primary:
        primary += [child for child in head.children if _is_primary(child, head, graph, language)]
    keys = {mention.key for mention in primary}

    def score(_: Edge, variant: Variant) -> float:
        value = _PRIMARY if (variant.sentence, variant.word) in keys else _SECONDARY
        return value + _REWORDING * (variant.kind != "written")

    set_weights(graph, score)


def _main_predicate(root: Mention) -> Mention:
    """The root, unless it only says whose words the rest are: "..., police said"."""
    return next((child for child in root.children if child.variant.scope == ("tag",)), root)


def _is_primary(child: Mention, head: Mention, graph: Graph, language: Language) -> bool:
    relation = child.main_relation
    if relation in _ARGUMENTS or child.relation in _ARGUMENTS or relation == "conj":
        return True
    if relation == "xcomp":
        # After 得 it tells how the action went, and the guideline counts that as secondary.
        return all(sibling.relation != "compound:ext" for sibling in head.children)
    if relation == "advmod":
        lemma = child.word.lemma.casefold()
        return head.is_clause and (lemma in language.tense_adverbs or lemma in language.modals)
    if relation in {"compound", "nmod"}:
        return _is_part_of_noun(child, head)
    if relation == "parataxis":
        return _is_own_statement(child)
    if relation == "advcl" and not language.spaced:
        # With no conjunction it is one of a series of predicates, none of which modifies another.
        return not graph.edges[child.edge]["marker"]
    return False


def _is_part_of_noun(child: Mention, head: Mention) -> bool:
    """The "traffic" of "traffic jam", but neither a name before a noun nor a title before one."""
    first = head.word if child.variant.leader is None else None
    is_adjacent = first is not None and child.word.index + 1 == first.index
    is_bare = child.word.index == child.variant.tokens[-1].index
    are_common = child.word.upos == head.word.upos == "NOUN" and not child.word.entity
    return is_adjacent and is_bare and are_common


def _is_own_statement(clause: Mention) -> bool:
    """Whether a clause beside the main one is neither in brackets nor a mere "he said"."""
    is_bracketed = any(token.form in "([（" for token in clause.variant.tokens)
    return clause.is_clause and not is_bracketed and "attribution" not in clause.needed_as
