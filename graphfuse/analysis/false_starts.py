"""A transform for compression, which may drop what a speaker says twice: "I was, uh, I was"."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from graphfuse.analysis.tree import Phrase, Tree, is_mark, position
from graphfuse.syntax.sentence import Token

FALSE_START = "reparandum"
_OPENERS = frozenset({"AUX", "DET", "PRON"})


def false_starts(tree: Tree) -> None:
    """Words that are broken off and said again become one phrase, under the first one repeated."""
    for abandoned, again in _repetitions(tree):
        owners = {token: p for p in tree.phrases for token in p.core + p.function_words}
        if any(not set(owners[t].core) <= {*abandoned} for t in abandoned if t in owners[t].core):
            continue  # It is part of a name.
        for token, twin in zip(abandoned, again, strict=False):
            owner = owners[token]
            if token in owner.function_words:
                owner.function_words.remove(token)
            elif token is owner.word:
                _hand_over(tree, owner, owners[twin], abandoned)
        word = abandoned[-1]
        Phrase(word, word.lemma, "X", "", FALSE_START, abandoned).attach(owners[again[0]])


def _repetitions(tree: Tree) -> Iterator[tuple[list[Token], list[Token]]]:
    """Each stretch between marks that the next one, fillers aside, begins with."""
    runs = [list(run) for is_pause, run in groupby(tree.sentence.tokens, is_mark) if not is_pause]
    runs = [run for run in runs if any(token.upos != "INTJ" for token in run)]
    for first, second in pairwise(runs):
        forms = [[token.form.casefold() for token in run[: len(first)]] for run in (first, second)]
        is_subject = first[0].relation == "nsubj" and all(t.upos == "ADV" for t in first[1:])
        said_again = 1 if is_subject else len(first)  # "We just, we need time."
        if first[0].upos in _OPENERS and forms[0][:said_again] == forms[1][:said_again]:
            yield first, second


def _hand_over(tree: Tree, phrase: Phrase, heir: Phrase, abandoned: list[Token]) -> None:
    """Take a phrase out of the tree. What hung on it goes to the one that says it again."""
    if phrase in heir.ancestors():
        top = next(each for each in (heir, *heir.ancestors()) if each.head is phrase)
        top.relation, top.marker = phrase.relation, phrase.marker
        if phrase.head:
            top.attach(phrase.head)
        else:
            top.detach()
            tree.root = top
    phrase.detach()
    for child in list(phrase.children):
        child.attach(heir)
    others = [token for token in phrase.function_words if token not in abandoned]
    heir.function_words = sorted([*heir.function_words, *others], key=position)
