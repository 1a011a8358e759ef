"""The weights of a skeleton, by the annotation guideline of Zhang et al. (2013), section 3.2.

Subject, predicate and object are primary, and stay. Attributives, adverbials, complements and
parentheses are secondary, and go unless a rule of grammar or truth needs them.
"""

from collections.abc import Mapping
from typing import Any

from graphfuse.analysis.names import Reason, Scope
from graphfuse.analysis.punctuation import BRACKETS
from graphfuse.analysis.tree import Phrase
from graphfuse.graph.schema import Edge, Graph, Variant
from graphfuse.graph.sources import source_phrases, written_edge
from graphfuse.languages import Language, language_of
from graphfuse.scoring.weighing import Knowledge, set_weights

# So far apart that no primary word is given up to be rid of the secondary ones that it needs.
_PRIMARY, _SECONDARY, _REWORDING = 1.0, -0.01, -0.005
_ARGUMENTS = frozenset({
    "nsubj", "csubj", "obj", "iobj", "ccomp", "xcomp", "obl:agent", "obl:arg", "obl:patient",
})  # fmt: skip
# The P(l|h) from which a preposition belongs to a verb that has an object ("charge X with"), and
# to one that has nothing else ("wait for").
_USUAL, _USUAL_IF_BARE = 0.25, 0.1


def weigh_for_skeleton(graph: Graph, _: Knowledge) -> None:
    primary = [_main_predicate(source_phrases(graph)[0])]
    for head in primary:
        primary += [child for child in head.children if _is_primary(child, head, graph)]
    keys = {phrase.origin for phrase in primary}

    def score(_: Edge, variant: Variant) -> float:
        value = _PRIMARY if (variant.sentence, variant.word) in keys else _SECONDARY
        return value + _REWORDING * (variant.kind != "written")

    set_weights(graph, score)


def _main_predicate(root: Phrase) -> Phrase:
    """The root, unless it only says whose words the rest are: "..., police said"."""
    return next((child for child in root.children if child.scope == {Scope.TAG}), root)


def _is_primary(child: Phrase, head: Phrase, graph: Graph) -> bool:
    if Reason.ATTRIBUTION in child.needed_as:
        return False
    if child.relation in _ARGUMENTS or child.main_relation in {*_ARGUMENTS, "conj"}:
        return True
    language = language_of(graph.graph)
    if head.word.lemma.casefold() in language.numerals:
        return True  # "mindestens 2 Milliarden Dollar" is one amount.
    if not head.head and not head.is_clause and child.is_clause:
        return True  # A headline's verb, or a misread sentence's, hangs on its subject.
    return _is_primary_modifier(child, head, graph.edges[written_edge(child)], language)


def _is_primary_modifier(
    child: Phrase, head: Phrase, edge: Mapping[str, Any], language: Language
) -> bool:
    match child.main_relation:
        case "amod":
            return child.word.form.casefold() in language.degree_words  # "more children"
        case "appos":
            return child.start == head.word.index + 1  # "the number 1649", with no comma
        case "advmod":
            return _is_part_of_predicate(child, head, language)
        case "obl":
            return _is_governed(child, edge["marker"], edge["probability"], language)
        case "compound" | "nmod":
            return _is_part_of_noun(child, head, language)
        case "parataxis":
            return child.is_clause and child.tokens[0].form not in BRACKETS
        case "advcl":
            return language.has_serial_verbs and not edge["marker"]
        case "dislocated":
            # A topic is the object if the verb has no other: 这本书我看过.
            return head.word.upos == "VERB" and not edge["marker"] and not _has_object(head)
    return False


def _is_part_of_predicate(adverb: Phrase, head: Phrase, language: Language) -> bool:
    """A word for tense or mood, the "away" of "flew away", or the "always" of "not always"."""
    lemma, at = adverb.word.lemma.casefold(), adverb.word.index
    if any(language.is_negation(token) and token.index + 1 == at for token in head.tokens):
        return True
    if lemma in language.consequence_adverbs:
        return any(Reason.CONDITION in sibling.needed_as for sibling in head.children)
    return head.is_clause and (lemma in language.predicate_adverbs or lemma in language.modals)


def _is_governed(phrase: Phrase, preposition: str, probability: float, language: Language) -> bool:
    """Whether a prepositional phrase is the object of its verb, and not an adverbial."""
    is_needed = Reason.ARGUMENT in phrase.needed_as
    if not preposition or phrase.role == "time":
        return is_needed
    if is_needed and preposition not in language.adverbial_markers:
        return True
    if language.governs_only_objects or preposition in language.locating_markers:
        return False
    return probability >= (_USUAL_IF_BARE if is_needed else _USUAL)


def _is_part_of_noun(child: Phrase, head: Phrase, language: Language) -> bool:
    """The "traffic" of "traffic jam", but neither a name before a noun nor a title before one."""
    is_adjacent = child.tokens[-1].index == child.word.index == head.word.index - 1
    if not is_adjacent or head.word.entity == "PERSON":
        return False
    if child.relation == "compound" and head.word.entity:
        return head.word.upos == "PROPN"
    ends_name = child.word.entity or any(each.word.upos == "PROPN" for each in child.subtree())
    is_suffix = len(child.word.form) == 1
    return child.word.upos == head.word.upos == "NOUN" and not (ends_name or is_suffix)


def _has_object(verb: Phrase) -> bool:
    return any(child.main_relation in {"obj", "ccomp", "xcomp"} for child in verb.children)
