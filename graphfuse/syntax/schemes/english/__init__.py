"""From ClearNLP labels, which spaCy's English models use, to UD."""

from graphfuse.syntax.schemes import common
from graphfuse.syntax.schemes.english import clauses, expressions, morphology, phrases
from graphfuse.syntax.schemes.repairs import REPAIRS
from graphfuse.syntax.schemes.scheme import Scheme, unchanged
from graphfuse.syntax.wordlists import table

_RELATIONS = unchanged(
    """acl advcl advmod amod appos aux case cc ccomp compound conj csubj dep det expl mark nmod
    nsubj nummod parataxis punct xcomp"""
) | table(
    {
        "acl:relcl": "relcl",
        "advcl": "pcomp",
        "advmod": "neg quantmod",
        "aux:pass": "auxpass",
        "cc:preconj": "preconj",
        "compound:prt": "prt",
        "csubj:pass": "csubjpass",
        "dep": "meta",
        "det:predet": "predet",
        "discourse": "intj",
        "iobj": "dative",
        "nmod:poss": "poss",
        "nsubj:pass": "nsubjpass",
        "obj": "dobj",
        "obl": "agent pobj prep",
        "obl:unmarked": "npadvmod",
        "xcomp": "acomp attr oprd",
    }
)

CLEARNLP = Scheme(
    name="ClearNLP",
    lang="en",
    relations=_RELATIONS,
    rules=(
        morphology.mend_lemma,
        morphology.mend_acronym,
        morphology.mend_noun,
        morphology.add_features,
        morphology.mark_finite,
        expressions.join_expression,
        phrases.split_range,
        phrases.raise_currency,
        phrases.lower_preposition,
        phrases.flatten_name,
        phrases.label_modifier,
        phrases.label_afterthought,
        phrases.join_day_half,
        phrases.find_object,
        phrases.join_last_noun,
        clauses.raise_subject,
        clauses.raise_main_verb,
        clauses.find_subject,
        clauses.join_subjects,
        clauses.split_run_on,
        clauses.raise_object,
        clauses.raise_charge,
        clauses.mark_extraposition,
        clauses.mark_extraposed_object,
        clauses.lower_copula,
        clauses.label_clause,
        clauses.label_function_word,
        common.lower_conjunction,
        common.flatten_conjuncts,
        morphology.mark_relative_word,
        *REPAIRS,
    ),
)
