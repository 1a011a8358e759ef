"""Rechecks a fusion with no solver."""

from collections.abc import Iterator, Mapping, Sequence

import pyomo.core as pyo

from graphfuse.errors import GraphfuseError
from graphfuse.faithfulness import false_claims
from graphfuse.graph.schema import Edge, Graph, Span, Variant, Word
from graphfuse.handmade.validation import kept_variants, tree_fault
from graphfuse.languages import Language, language_of
from graphfuse.languages.base import is_word
from graphfuse.model.clashes import label
from graphfuse.model.rows import breaks, rule_components
from graphfuse.model.trials import Solution
from graphfuse.realization.markup import unmarked


class VerificationError(GraphfuseError):
    """A fusion is not what it claims to be. The message lists every fault."""


def verify(text: str, words: Sequence[Word], graph: Graph, solution: Solution | None) -> None:
    chosen = kept_variants(graph)
    wordings = {edge[1]: graph.edges[edge]["variants"][at] for edge, at in chosen.items()}
    faults = [*_text_faults(text, words, graph, wordings), *_word_faults(words, graph, wordings)]
    if fault := tree_fault(graph, chosen):
        faults.insert(0, f"the kept edges are not a tree: {fault}")
    else:
        faults += false_claims(graph, chosen)
    if solution:
        faults += _broken_rules(solution, chosen)
    if faults:
        raise VerificationError("; ".join(faults))


def _text_faults(
    text: str, words: Sequence[Word], graph: Graph, wordings: Mapping[int, Variant]
) -> Iterator[str]:
    bare = unmarked(text, words, graph.graph["sentences"])
    spelled = "".join("".join(word.form for word in words).split()) == "".join(bare.split())
    if not spelled or not all(text.startswith(word.form, word.start) for word in words):
        yield "the words do not spell the text"
    for node in sorted(wordings.keys() - {word.node for word in words}):
        yield f"{graph.nodes[node]['form']!r} is kept but not printed"
    pieces = bare.split() if language_of(graph.graph).spaced else [word.form for word in words]
    printed, counted = sum(map(is_word, pieces)), sum(each.words for each in wordings.values())
    if printed != counted:
        yield f"the text has {printed} words, but the kept edges count {counted}"


def _word_faults(
    words: Sequence[Word], graph: Graph, wordings: Mapping[int, Variant]
) -> Iterator[str]:
    language = language_of(graph.graph)
    for word, following in zip(words, [*(each.form for each in words[1:]), ""], strict=False):
        wording = None if word.node is None else wordings.get(word.node)
        if is_word(word.form) and wording is None:
            yield f"{word.form!r} belongs to no kept edge"
        elif (
            is_word(word.form)
            and wording
            and not (word.sources or word.form in wording.connectives)
        ):
            yield f"{word.form!r} has no source, and is no connective"
        features = wording.features if wording else {}
        for span in word.sources:
            if word.form.casefold() not in _forms_from(span, graph, language, following, features):
                yield f"{word.form!r} does not come from {span}"


def _forms_from(
    span: Span, graph: Graph, language: Language, following: str, features: Mapping[str, str]
) -> Iterator[str]:
    """What may be printed for a stretch of the input: itself, or an inflection or part of it."""
    if not 0 <= span.sentence < len(graph.graph["sentences"]):
        return
    sentence = graph.graph["sentences"][span.sentence]
    yield sentence.text[span.start : span.end].casefold()
    for token in sentence.tokens:
        if token.start <= span.start and span.end <= token.end:
            for part in (token, *language.split_for_main_clause(token)):
                forms = (
                    part.form,
                    language.plural_verb(part),
                    language.fit_to_next(part.form, following),
                    language.definite_article(part),
                    language.indefinite_article(following) if part.upos == "DET" else None,
                    language.present_participle(part),
                    language.possessive_pronoun(part),
                    language.adjective_form(part, features),
                    language.personal_pronoun(part, is_person=False, is_subject=True),
                    language.personal_pronoun(part, is_person=False, is_subject=False),
                )
                yield from (form.casefold() for form in forms if form)
            particles = (each for each in sentence.tokens if each.head == token.index)
            yield from (
                (each.form + token.form).casefold()
                for each in particles
                if each.relation == "compound:prt"
            )


def _broken_rules(solution: Solution, chosen: Mapping[Edge, int]) -> Iterator[str]:
    with solution.loaded() as model:
        for (head, node, key, number), variable in model.variant.items():
            variable.set_value(int(chosen.get((head, node, key)) == number))
        for rule in rule_components(model.model()):
            if any(row.active and breaks(row, pyo.value(row.body)) for row in rule.values()):
                yield f"{label(rule)} is broken"
