"""From TIGER labels, which spaCy's German models use, to UD."""

from graphfuse.syntax.schemes import common
from graphfuse.syntax.schemes.german import clauses, genders, infinitives, morphology, phrases
from graphfuse.syntax.schemes.repairs import REPAIRS
from graphfuse.syntax.schemes.scheme import Scheme, unchanged
from graphfuse.syntax.wordlists import table

_RELATIONS = unchanged("dep punct") | table(
    {
        "acl:relcl": "rc",
        "advmod": "mo ng",
        "appos": "app",
        "case": "ac cm",
        "cc": "cd ju",
        "ccomp": "oc re rs",
        "compound:prt": "svp",
        "conj": "cj",
        "discourse": "dm",
        "expl": "ep ph",
        "fixed": "avc",
        "flat": "adc pnc uc",
        "mark": "cp pm",
        "nmod": "ag mnr nk pg",
        "nsubj": "sb sp",
        "nummod": "nmc",
        "obj": "oa oa2",
        "obl": "ams cc",
        "obl:agent": "sbp",
        "obl:arg": "cvc da og op",
        "parataxis": "par",
        "vocative": "vo",
        "xcomp": "pd",
    }
)

TIGER = Scheme(
    name="TIGER",
    lang="de",
    relations=_RELATIONS,
    rules=(
        morphology.mend_word,
        morphology.mend_number,
        morphology.mend_adverb,
        morphology.split_false_name,
        morphology.mend_ordinal,
        genders.mend_gender,
        morphology.mark_date,
        infinitives.mend_infinitive,
        phrases.join_expression,
        phrases.lower_preposition,
        phrases.lower_conjunction,
        phrases.flatten_name,
        phrases.raise_name,
        phrases.free_subjunction,
        clauses.resolve_placeholder,
        clauses.find_subject,
        clauses.swap_roles,
        clauses.keep_one_subject,
        clauses.lower_auxiliary,
        clauses.label_argument,
        phrases.label_kernel,
        phrases.label_modifier,
        common.flatten_conjuncts,
        morphology.mark_relative_word,
        *REPAIRS,
    ),
)
