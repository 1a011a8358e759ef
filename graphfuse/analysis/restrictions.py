"""Find the modifiers that narrow a claim, so that the sentence would say more without them.

"Ate red meat" implies "ate meat". It is the other way round after "did not", "if", "banned" and
"every", and where a noun stands for a whole kind: "Pregnant women should rest".
"""

from collections.abc import Iterator, Sequence

from graphfuse.analysis.complements import RESTRICTIVE
from graphfuse.analysis.grammar import finite_verb, is_name, is_time, subject_of
from graphfuse.analysis.names import Reason
from graphfuse.analysis.scope import is_negated, is_past, qualification, stance_of
from graphfuse.analysis.tree import Phrase
from graphfuse.languages import Language
from graphfuse.languages.classes import WordClass

_ARGUMENTS = frozenset({"nsubj", "obj", "iobj", "xcomp", "ccomp"})
_REACH_OF_A_BOUND = 4  # "over the age of 65"


def restrictions(phrases: Sequence[Phrase], language: Language) -> Iterator[Phrase]:
    """The modifiers that their heads must keep. The phrases come heads first."""
    narrowed: set[Phrase] = set()
    for head in phrases:
        if not head.children:
            continue
        is_narrowed = head in narrowed or _turns_entailment(head, language)
        is_forbidding = _is_forbidding(head, language)
        is_general = _is_general(head, language)
        for child in head.children:
            is_inside = (is_narrowed and _is_within(child, language)) or (
                is_forbidding and _is_forbidden(child, language)
            )
            is_kind = _is_kind_of_act(child) or (is_general and _names_kind(child, head, language))
            if is_inside or is_kind:
                if child.main_relation not in {*_ARGUMENTS, "csubj"}:
                    yield child
                if not _is_identified(child):
                    narrowed.add(child)
                else:
                    # Parsers hang the verb's phrases on its object: "the bill in full".
                    doubtful = [each for each in child.children if _is_circumstance(each, language)]
                    narrowed.update(doubtful)
                    yield from doubtful
            elif _limits(child.leader or child, head, language):
                yield child
                is_scene = child.marker in language.locating_markers and child is head.children[0]
                if not (is_scene or _is_identified(child)):
                    narrowed.add(child)


def _limits(phrase: Phrase, head: Phrase, language: Language) -> bool:
    """Whether it says in which cases a claim holds, however the claim is worded."""
    return (
        _is_focused(phrase, language)
        or _sets_frame(phrase, head, language)
        or _is_threshold(phrase, head, language)
        or _is_deadline(phrase, head, language)
        or _narrows_abstract_subject(phrase, head, language)
    )


def _turns_entailment(phrase: Phrase, language: Language) -> bool:
    words = [*phrase.helpers("det"), *(each.word for each in phrase.dependents("amod"))]
    if phrase.upos != "ADJ" or not language.marks_degree:  # "Most likely" is a mere superlative.
        words += [each.word for each in phrase.dependents("advmod")]
    return (
        is_negated(phrase, language)
        or (phrase.is_clause and stance_of(phrase, language).negated)
        or any(token.lemma.casefold() in language.universals for token in words)
        or phrase.marker in language.negative_markers
        or qualification(phrase, language) == Reason.CONDITION
        or _is_permission(phrase, language)
    )


def _is_permission(clause: Phrase, language: Language) -> bool:
    """As in "may sublet with consent", and unlike "may have left" or "may be ill"."""
    helpers = [t.lemma.casefold() for t in clause.helpers("aux", "cop") if t.relation != "aux:pass"]
    return len(helpers) == 1 and helpers[0] in language.permissions


def _is_forbidding(phrase: Phrase, language: Language) -> bool:
    return WordClass.NEGATIVE in language.classes(phrase.lemma, phrase.upos)


def _is_within(child: Phrase, language: Language) -> bool:
    relation = child.main_relation
    if relation in _ARGUMENTS:
        return True
    is_idle = child.lemma.casefold() in language.discourse_words | language.emphatics
    is_discourse = relation == "advmod" and (is_idle or _is_intensifier(child))
    is_aside = _is_set_off(child) or is_discourse or _is_reason(child, language)
    return relation in RESTRICTIVE and not is_aside


def _is_reason(phrase: Phrase, language: Language) -> bool:
    is_adverbial = phrase.main_relation in {"advcl", "obl"}
    return is_adverbial and phrase.marker in language.causal_markers | language.cause_markers


def _is_intensifier(adverb: Phrase) -> bool:
    head = adverb.head
    return head is not None and not head.is_clause and head.upos in {"ADJ", "ADV"}


def _is_forbidden(child: Phrase, language: Language) -> bool:
    """What is banned or refused, as opposed to who did so, and when."""
    if child.main_relation == "nsubj":
        return child.relation == "nsubj:pass"
    is_own = child.main_relation in {"advmod", "amod"} or child.relation == "obl:agent"
    is_dated = is_time(child, language) and child.marker in {"", *language.locating_markers}
    is_later = child.main_relation == "advcl" and child.marker in language.factive_markers
    return not (is_own or is_dated or is_later) and _is_within(child, language)


def _is_general(clause: Phrase, language: Language) -> bool:
    """Whether it states a rule or a habit, and no single event."""
    if not clause.is_clause or clause.dependents("ccomp") or clause.main_relation == "acl":
        return False
    if stance_of(clause, language).modals & language.modals:
        return True
    verb = finite_verb(clause.core + clause.function_words)
    if verb is None:
        return language.has_serial_verbs and clause.upos == "ADJ"
    return not is_past(clause) and all(token.relation != "aux" for token in clause.function_words)


def _names_kind(noun: Phrase, clause: Phrase, language: Language) -> bool:
    if noun.upos != "NOUN" or noun.entity or noun.dependents("nummod") or is_time(noun, language):
        return False
    determiners, modals = noun.helpers("det", "nmod"), stance_of(clause, language).modals
    is_bare_plural = not determiners and noun.word.features.get("Number") == "Plur"
    if noun.main_relation in {"nsubj", "dislocated"}:
        if modals - language.futures:
            return all(token.features.get("Definite") == "Ind" for token in determiners)
        is_described = not (language.has_articles or determiners) and noun.dependents("acl")
        return is_bare_plural or bool(is_described)
    # What a thing does as a rule: "The drug cures early cancer", "is safe in young children".
    subject = subject_of(clause)
    is_of_thing = subject is not None and subject.upos == "NOUN" and not modals & language.futures
    if not is_of_thing or clause.lemma.casefold() in language.light_verbs | language.having_verbs:
        return False
    if noun.main_relation == "obj":
        return language.has_articles and not determiners
    is_aside = _is_set_off(noun) or _is_reason(noun, language)
    return noun.main_relation == "obl" and is_bare_plural and not is_aside


def _is_kind_of_act(clause: Phrase) -> bool:
    """As in "Smoking in bed is dangerous" and "It is a crime to drive without a licence"."""
    forms = {token.features.get("VerbForm") for token in clause.core + clause.function_words}
    return clause.main_relation == "csubj" and forms != {None} and "Fin" not in forms


def _narrows_abstract_subject(phrase: Phrase, noun: Phrase, language: Language) -> bool:
    """ "Unemployment among graduates rose" does not say that unemployment did."""
    is_bare = language.has_articles and not noun.function_words and not noun.dependents("nummod")
    is_abstract = noun.upos == "NOUN" and noun.word.features.get("Number") == "Sing" and is_bare
    is_close = phrase.relation == "nmod" and not phrase.is_set_off and not is_time(phrase, language)
    return is_abstract and is_close and noun.main_relation == "nsubj"


def _is_threshold(phrase: Phrase, noun: Phrase, language: Language) -> bool:
    """As in "adults over 65" and "firms with more than 250 employees"."""
    is_modifier = phrase.main_relation in {"nmod", "amod", "acl"} and not _is_set_off(phrase)
    if not is_modifier or noun.upos != "NOUN" or noun.helpers("det"):
        return False
    near = (each for child in phrase.children for each in (child, *child.children))
    tokens = [token for each in (phrase, *near) for token in each.core + each.function_words]
    bounds = [token.index for token in tokens if token.lemma.casefold() in language.thresholds]
    numbers = [token.index for token in tokens if token.upos == "NUM"]
    return any(abs(number - bound) <= _REACH_OF_A_BOUND for number in numbers for bound in bounds)


def _is_deadline(phrase: Phrase, clause: Phrase, language: Language) -> bool:
    """As in "can be returned within 14 days" and "must ask before subletting"."""
    markers = {token.lemma.casefold() for token in phrase.helpers("case", "mark")}
    if phrase.main_relation not in {"obl", "advcl"} or markers.isdisjoint(
        language.deadline_markers
    ):
        return False
    modals = stance_of(clause, language).modals & language.modals
    if clause.main_relation in {"xcomp", "ccomp"} and clause.head:
        modals |= {clause.head.lemma} & language.modals  # 有权 is a verb.
    return bool(modals - language.futures - language.guesses) and not is_past(clause)


def _is_focused(phrase: Phrase, language: Language) -> bool:
    """As in "only for adults", "at least in mice" and "in 2% of cases"."""
    if phrase.main_relation != "obl" or is_time(phrase, language):
        return False
    words = [phrase.lemma, *(token.lemma for token in phrase.helpers("det"))]
    words += [each.lemma for each in phrase.dependents("advmod", "amod")]
    limits = (language.universals, language.partitives)
    is_share = phrase.marker in language.locating_markers and phrase.entity == "PERCENT"
    return is_share or any(word.casefold() in listed for word in words for listed in limits)


def _sets_frame(phrase: Phrase, clause: Phrase, language: Language) -> bool:
    """As in "Without treatment, it is fatal" and "would have won with a better keeper"."""
    if phrase.main_relation not in {"obl", "advcl"} or phrase.relation == "obl:agent":
        return False
    if is_name(phrase) or is_time(phrase, language) or _is_reason(phrase, language):
        return False
    modals, precedes = stance_of(clause, language).modals, phrase.word.index < clause.word.index
    if modals & language.conditionals and is_past(clause):
        return precedes or not _is_set_off(phrase)
    if phrase is not clause.children[0] or not precedes or _is_identified(phrase):
        return False
    is_idiom = language.classes(f"{phrase.marker} {phrase.lemma}", "ADV")  # "for instance"
    is_source = qualification(phrase, language) == Reason.ATTRIBUTION
    is_foretold = not language.has_articles and modals <= language.futures
    subject = subject_of(clause)
    is_one_event = modals <= language.futures and subject is not None and _is_identified(subject)
    is_background = is_one_event and phrase.marker in language.background_markers
    is_free = is_idiom or is_source or is_foretold or is_background or not phrase.marker
    return not is_free and _is_general(clause, language)


def _is_identified(noun: Phrase) -> bool:
    """Whether it stands for the same thing without its modifiers, as "the red car" does."""
    is_definite = any(token.features.get("Definite") == "Def" for token in noun.helpers("det"))
    is_owned = bool(noun.helpers("nmod")) and noun.word.features.get("Number") == "Sing"
    return not noun.is_clause and (is_definite or is_owned or is_name(noun))


def _is_circumstance(phrase: Phrase, language: Language) -> bool:
    is_prepositional = phrase.main_relation == "nmod" and bool(phrase.marker)
    return is_prepositional and phrase.marker not in language.name_markers and not phrase.is_set_off


def _is_set_off(phrase: Phrase) -> bool:
    return phrase.is_set_off and not phrase.leader
