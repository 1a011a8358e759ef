"""A transform for compression, which mends trees in which a cut would take the wrong words."""

from graphfuse.analysis import phrase_repairs
from graphfuse.analysis.grammar import is_finite, relative_path
from graphfuse.analysis.scope import ASSERTED, is_past, stance_of
from graphfuse.analysis.tree import Phrase, Tree, is_mark

_COLONS = frozenset(":：")


def repair(tree: Tree) -> None:
    for step in (_openers, _preambles, _labels, *phrase_repairs.STEPS):
        step(tree)


def _openers(tree: Tree) -> None:
    """After "Reminder:", "Listen," or "Thank you;", the clause is the root, and the opener idle."""
    opener, language = tree.root, tree.language
    mark = next(filter(is_mark, tree.sentence.tokens[opener.word.index :]), None)
    if not mark or opener.dependents("nsubj", "csubj"):
        return
    lemma = opener.lemma.casefold()
    is_label = mark.form in _COLONS and not (opener.helpers("aux") or opener.dependents("obj"))
    is_call = mark.index == 1 and lemma in language.calls
    is_courtesy = mark.form == ";" and lemma in language.courtesies
    later = [child for child in opener.children if child.word.index > mark.index]
    clause = next(filter(_is_main_clause, later), None)
    if clause and (is_label or is_call or is_courtesy):
        _take_over(tree, clause, later)


def _preambles(tree: Tree) -> None:
    """So too after "This is a reminder that", whose "that" stays with the reminder."""
    noun, language = tree.root, tree.language
    is_call = noun.upos == "NOUN" and noun.lemma.casefold() in language.calls
    is_own = all(each.word.features.get("PronType") == "Dem" for each in noun.dependents("nsubj"))
    if not (is_call and is_own and stance_of(noun, language) == ASSERTED) or is_past(noun):
        return
    for clause in noun.dependents("acl", "ccomp")[:1]:
        if clause.marker in language.optional_markers and is_finite(clause):
            [link, *_] = clause.helpers("mark")
            clause.function_words.remove(link)
            noun.function_words.append(link)
            _take_over(tree, clause, [c for c in noun.children if c.word.index > link.index])


def _labels(tree: Tree) -> None:
    """A label that is no mere call may be a speaker or a doubt, and stays: "Police:", "Myth:"."""
    tokens = tree.sentence.tokens
    for label in tree.root.children[:1]:
        following = tokens[label.core[-1].index + 1 :][:1]
        is_label = any(t.form in _COLONS for t in following) and label.main_relation != "nsubj"
        if is_label and not (label.entity or label.lemma.casefold() in tree.language.calls):
            label.relation = "orphan"


def _take_over(tree: Tree, clause: Phrase, later: list[Phrase]) -> None:
    opener = tree.root
    clause.detach()
    clause.relation, clause.marker, tree.root = "root", "", clause
    opener.relation, opener.under_root = "discourse", False
    for phrase in (opener, *later):
        if phrase is not clause:
            phrase.attach(clause)


def _is_main_clause(phrase: Phrase) -> bool:
    is_linked = phrase.helpers("cc", "mark") or phrase.relation in {"acl:relcl", "advcl"}
    return is_finite(phrase) and not (is_linked or relative_path(phrase))
