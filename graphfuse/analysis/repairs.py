"""Transforms for compression, which mend trees in which a cut would take the wrong words along."""

from graphfuse.analysis.grammar import is_finite, relative_path
from graphfuse.analysis.tree import Phrase, Tree, is_mark, position

_COLONS = frozenset(":：")


def openers(tree: Tree) -> None:
    """After "Reminder:" or "Listen,", the clause is the root and the opener hangs from it."""
    opener, tokens = tree.root, tree.sentence.tokens
    mark = next(filter(is_mark, tokens[opener.word.index :]), None)
    if not mark or opener.dependents("nsubj", "csubj", "obj"):
        return
    is_label = mark.form in _COLONS and not opener.helpers("aux", "cop")
    is_call = mark.index == 1 and opener.lemma.casefold() in tree.language.calls
    later = [child for child in opener.children if child.word.index > mark.index]
    clauses = [each for each in later if _is_main_clause(each)]
    if not ((is_label or is_call) and clauses):
        return
    clause = clauses[0]
    clause.detach()
    clause.relation, clause.marker, tree.root = "root", "", clause
    for child in later:
        if child is not clause:
            child.attach(clause)
    opener.relation = "discourse"
    opener.attach(clause)


def labels(tree: Tree) -> None:
    """A label that is no mere call may be a speaker or a doubt, and stays: "Police:", "Myth:"."""
    tokens = tree.sentence.tokens
    for label in tree.root.children[:1]:
        following = tokens[label.core[-1].index + 1 :][:1]
        is_label = any(t.form in _COLONS for t in following) and label.main_relation != "nsubj"
        if is_label and not (label.entity or label.lemma.casefold() in tree.language.calls):
            label.relation = "orphan"


def determiners(tree: Tree) -> None:
    """In "your front door alarm", the "your" goes from "door" to "alarm"."""
    for phrase in reversed(tree.phrases):
        noun = phrase.head
        if not noun or phrase.relation != "compound" or noun.helpers("det", "nmod"):
            continue
        if phrase is noun.children[0] and noun.upos == "NOUN":
            for token in phrase.helpers("det", "nmod"):
                phrase.function_words.remove(token)
                noun.function_words = sorted([*noun.function_words, token], key=position)


def _is_main_clause(phrase: Phrase) -> bool:
    is_linked = phrase.helpers("cc", "mark") or phrase.relation in {"acl:relcl", "advcl"}
    return is_finite(phrase) and not (is_linked or relative_path(phrase))
