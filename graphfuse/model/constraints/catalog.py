"""The linguistic rules of each mode."""

from graphfuse.model.constraints import (
    agreement,
    completeness,
    grafting,
    semantic,
    style,
    syntactic,
    truth,
)
from graphfuse.model.rules import Constraint

_WORDING = (syntactic.whole_words, syntactic.one_filler, syntactic.well_formed_lists)
_SEMANTICS = (semantic.conjunct_pairs, semantic.no_hyponym_conjuncts, semantic.related_conjuncts)
_COMPLETENESS = (
    completeness.relative_pronouns,
    completeness.comparatives,
    completeness.idioms,
    completeness.whole_terms,
    completeness.whole_names,
    completeness.whole_numbers,
    completeness.whole_quotations,
    agreement.discourse_words,
)
_AGREEMENT = (
    agreement.voice_agreement,
    agreement.subject_agreement,
    agreement.case_agreement,
    agreement.modifier_agreement,
)
_TRUTH = (truth.negation, truth.modality, truth.conditions, truth.fixed_roles)
_EVERY_DEFAULT = (*_WORDING, *_COMPLETENESS, *_TRUTH)
_MODIFIERS = (completeness.usual_complements, truth.restrictions)
_FUSION = (
    completeness.required_arguments, *_EVERY_DEFAULT, *_MODIFIERS, *_AGREEMENT, *_SEMANTICS,
    truth.attribution, truth.same_referent, truth.one_value, style.one_source,
)  # fmt: skip
_COMPRESSION = (*_EVERY_DEFAULT, truth.attribution.using(keep_tags=False))

_RULES = {
    "filippova": (syntactic.subordinators, *_WORDING, *_SEMANTICS, semantic.no_new_verb_conjuncts),
    "union": (
        *_FUSION,
        syntactic.sound_joins,
        style.said_once,
        style.whole_phrases,
        grafting.clean_grafts,
        grafting.one_paraphrase,
    ),
    "intersection": (
        *_FUSION,
        style.said_once,
        style.shared_phrases,
        grafting.clean_grafts.using(additions=False),
    ),
    "gist": (completeness.required_arguments, *_COMPRESSION, *_MODIFIERS, style.articles),
    "skeleton": (completeness.required_arguments.using(obliques=False), *_COMPRESSION),
}


def built_in(mode: str) -> tuple[Constraint, ...]:
    return _RULES[mode]
