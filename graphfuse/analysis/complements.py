"""Tell the modifiers that complete a word from those that only add to it."""

from graphfuse.analysis.grammar import has_determiner, is_counted, is_name, is_pronoun, role_of
from graphfuse.analysis.tree import Phrase
from graphfuse.languages import Language
from graphfuse.languages.classes import WordClass

RESTRICTIVE = frozenset({"acl", "advcl", "advmod", "amod", "compound", "nmod", "obl"})


def complement_of(head: Phrase, language: Language) -> Phrase | None:
    """The modifier that a head is incomplete without: "worked on the bomb", "part of it"."""
    phrases = [
        child
        for child in head.dependents("obl", "nmod", "advmod", "acl", "advcl")
        if not child.leader and not child.is_set_off and child.relation != "nmod:poss"
    ]
    # A German verb in second place is completed at the end of its clause, where it would stand.
    is_second = language.moves_verbs and head.word.features.get("VerbForm") == "Fin"
    end = max(each.word.index for each in (head, *phrases))
    anchor = end if is_second and head.upos == "VERB" else head.word.index
    phrases.sort(key=lambda child: abs(child.word.index - anchor))
    if head.upos == "VERB":
        return _verb_complement(head, phrases, language)
    if head.upos == "ADJ" or (head.upos == "ADV" and head.word.form not in language.time_adverbs):
        return _adjective_complement(head, phrases, language)
    following = [child for child in phrases if child.word.index > head.word.index]
    classes = language.classes(head.lemma, head.upos) | language.classes(head.word.lemma, "NOUN")
    if (WordClass.RELATIONAL in classes and not is_name(head)) or is_pronoun(head):
        return next((child for child in following if child.main_relation != "advcl"), None)
    if following and _completes_noun(following[0], head, classes, language):
        return following[0]
    clauses = (child for child in following if child.main_relation == "acl" and child.marker)
    return next(clauses, None)


def is_governed(phrase: Phrase, head: Phrase, language: Language) -> bool:
    """Whether its form shows a complement: "kept it from spreading", "hält es für falsch"."""
    if phrase.is_set_off or phrase.main_relation not in {"obl", "advcl"}:
        return False
    is_gerund = phrase.is_clause and not phrase.dependents("nsubj")
    if is_gerund and phrase.marker in language.gerund_markers:
        return phrase.word.index > head.word.index
    prepositions = phrase.helpers("case")
    if head.upos != "VERB" or not prepositions:
        return False
    if language.moves_verbs:
        is_predicate = phrase.word.upos in {"ADJ", "VERB"} and "Case" not in phrase.word.features
        return is_predicate or phrase.marker in language.governed_markers
    distance = prepositions[0].index - head.word.index
    is_goal = phrase.marker in language.goal_markers and distance == 1
    # "Left them without water" tells the state that they are in.
    is_state = head.lemma in language.light_verbs and phrase.marker in language.negative_markers
    return is_goal or ((is_state or phrase.marker in language.governed_markers) and distance > 0)


def _completes_noun(
    phrase: Phrase, noun: Phrase, classes: frozenset[WordClass], language: Language
) -> bool:
    """As in "25 days of leave", "a fee of 2%", "on fears of a war" and "a state of emergency"."""
    is_genitive = phrase.relation == "nmod" and phrase.marker in language.genitive_markers
    if not is_genitive or noun.upos not in {"NOUN", "NUM"}:
        return False
    is_amount = noun.upos == "NUM" or (WordClass.UNIT in classes and is_counted(noun))
    if is_amount or WordClass.SCALE in classes or (phrase.marker and is_counted(phrase)):
        return True
    is_term = phrase.upos == "NOUN" and phrase.word.features.get("Number") == "Sing"
    return _is_bare(noun) or (is_term and _is_bare(phrase) and not phrase.children)


def _is_bare(noun: Phrase) -> bool:
    """Whether nothing but a preposition stands before it in its phrase."""
    is_first = all(child.word.index > noun.word.index for child in noun.children)
    return is_first and not has_determiner(noun)


def _is_factor(child: Phrase, head: Phrase, language: Language) -> bool:
    """The "half" of "half as much", and the "doppelt" of "doppelt so schnell"."""
    if head.upos == "VERB" or child.main_relation not in {"advmod", "nummod", "obl"}:
        return False
    following = (each for each in (head, *head.children) if each.word.index == child.word.index + 1)
    return not child.marker and any(
        each.lemma.casefold() in language.equatives for each in following
    )


def completes_comparison(child: Phrase, head: Phrase, language: Language) -> bool:
    if _is_factor(child, head, language):
        return True
    if is_degree_word(child, language):
        is_compared = any(c.lemma.casefold() in language.comparison_markers for c in child.children)
        return (head.upos != "VERB" or is_compared) and child.word.index < head.word.index
    if child.lemma.casefold() in language.comparison_markers and is_degree_word(head, language):
        return True  # "more than doubled"
    graded = [head, *head.dependents("amod", "advmod", "obj", "xcomp")]
    graded += [adverb for each in head.dependents("amod") for adverb in each.dependents("advmod")]
    degrees = {phrase.word.features.get("Degree") for phrase in graded}
    if child.marker in language.comparison_markers:
        is_clause = child.dependents("nsubj") or (child.is_clause and child.is_set_off)
        if child.marker in language.degree_words and is_clause:
            # "As good as it gets", and not "closed lower as traders sold".
            return any(c.lemma.casefold() == child.marker for p in graded for c in p.children)
        return "Cmp" in degrees or head.upos != "VERB" or not language.marks_degree
    is_ranking = "Sup" in degrees or any(
        phrase.entity == "ORDINAL" or phrase.lemma.casefold() in language.universals
        for phrase in head.dependents("amod")
    )
    is_range = child.main_relation in RESTRICTIVE - {"advcl"} and not (
        child.is_set_off and child.word.index > head.word.index
    )
    return is_ranking and head.upos != "VERB" and is_range


def is_degree_word(phrase: Phrase, language: Language) -> bool:
    spellings = phrase.lemma.casefold(), phrase.word.form.casefold()
    return phrase.main_relation == "advmod" and not language.degree_words.isdisjoint(spellings)


def _verb_complement(verb: Phrase, phrases: list[Phrase], language: Language) -> Phrase | None:
    phrases = [
        child
        for child in phrases
        if child.main_relation in {"obl", "advmod"}
        and child.lemma.casefold() not in language.discourse_words
        and child.marker not in language.cause_markers
    ]
    marked = [child for child in phrases if child.marker and role_of(child, language) != "time"]
    if selected := [child for child in marked if child.relation == "obl:arg"]:
        return selected[0]
    is_light = verb.lemma.casefold() in language.light_verbs
    is_existential = is_light and verb.helpers("expl") and not language.moves_verbs
    if verb.dependents("ccomp", "xcomp") or is_existential:
        return None
    is_bare_participle = verb.main_relation in {"acl", "advcl"} and not verb.dependents("nsubj")
    has_object = verb.dependents("obj") or any(c.relation == "nsubj:pass" for c in verb.children)
    if has_object and not is_light:
        return None
    # In "finished fourth with 195 points" the adverb has completed the verb.
    if phrases and not is_light and _follows_as_adverb(phrases[0], verb, language):
        return phrases[0]
    fallback = phrases if (is_light or is_bare_participle) and not has_object else []
    return next(iter(marked or fallback), None)


def _follows_as_adverb(phrase: Phrase, verb: Phrase, language: Language) -> bool:
    start = min(token.index for each in phrase.subtree() for token in each.core)
    is_next = verb.word.index + 1 in (start, phrase.word.index) and not language.moves_verbs
    is_result = phrase.word.upos == "ADJ" or not phrase.word.form.endswith(language.manner_endings)
    return is_next and is_result and role_of(phrase, language) == "advmod"


def _adjective_complement(head: Phrase, phrases: list[Phrase], language: Language) -> Phrase | None:
    """The phrase that directly follows it, or in German precedes it: "ahead of", "dafür offen"."""
    for child in phrases:
        reach = [t.index for each in child.subtree() for t in each.core + each.function_words]
        follows = min(reach) == head.core[-1].index + 1
        precedes = max(reach) == head.core[0].index - 1 and language.moves_verbs
        is_phrase = child.is_clause or (child.marker and role_of(child, language) != "time")
        if is_phrase and (follows or precedes):
            return child
    return None
