"""Decide which phrases each punctuation mark is printed with.

Parsers attach punctuation loosely, so their heads are ignored. A pair of quotes or brackets goes
with what it encloses, a comma or dash with what it sets off, and the closing mark with no phrase.
"""

from itertools import dropwhile, groupby, pairwise, takewhile

from graphfuse.analysis.grammar import is_relative
from graphfuse.analysis.tree import Phrase, Tree, is_mark
from graphfuse.languages import Language
from graphfuse.syntax.glued_marks import BRACKETS as BRACKETS
from graphfuse.syntax.sentence import Sentence, Token

#: Each opening quote, and the marks that can close it.
QUOTES = {
    '"': {'"', "”", "“", "''"}, "“": {"”", '"', "“"}, "„": {"“", "”", '"', "''"},
    "``": {"''", '"'}, "''": {"''"}, "'": {"'", "’"}, "‘": {"’", "'"}, "‚": {"‘", "’"},
    "`": {"'"}, "”": {"“", "”"}, "«": {"»"}, "»": {"«"}, "「": {"」"}, "『": {"』"},
}  # fmt: skip
ENCLOSING = frozenset({*BRACKETS, *BRACKETS.values(), *QUOTES}.union(*QUOTES.values()))

# Dependents that belong to their head too closely to be what a comma sets off.
_CLOSE = frozenset({"nsubj", "obj", "iobj", "xcomp", "compound", "nummod"})


def pairs(sentence: Sentence) -> list[tuple[Token, Token]]:
    """The opening and closing marks of each quotation and bracket."""
    found: list[tuple[Token, Token]] = []
    unclosed: list[Token] = []
    for token in sentence.tokens:
        if token.form not in ENCLOSING or not is_mark(token):
            continue
        opener = next((mark for mark in reversed(unclosed) if _closes(token, mark)), None)
        if opener and not (token.form == opener.form and _starts_word(token, sentence)):
            found.append((opener, token))
            del unclosed[unclosed.index(opener) :]
        elif token.form in BRACKETS or (token.form in QUOTES and not _ends_word(token, sentence)):
            unclosed.append(token)
    return found


def closing_marks(sentence: Sentence) -> list[Token]:
    """The marks that end the sentence, but for quotes and brackets."""
    found: list[Token] = []
    for token in reversed(sentence.tokens):
        # In `He sang "Help!".` the first of the two belongs to the quotation.
        if not is_mark(token) or (found and token.form in ENCLOSING):
            break
        if token.form in BRACKETS.values() and not _closes(token, sentence.tokens[0]):
            break  # And in "He left (why?)" the only one belongs to the remark.
        if token.form not in ENCLOSING:
            found.append(token)
    return found[::-1]


def question_marks(sentence: Sentence, word: Token) -> list[Token]:
    """The marks that make a question of the stretch that this word stands in; else none."""
    apart = {
        at
        for opener, closer in pairs(sentence)
        if opener.index > word.index
        for at in range(opener.index, closer.index)
    }
    later = (token for token in sentence.tokens[word.index :] if token.index not in apart)
    ends = takewhile(_is_stop, dropwhile(lambda token: not _is_stop(token), later))
    marks = list(ends)
    asks = any(set(mark.form) & set("?？") for mark in marks)
    return marks if asks and not _precedes_question(sentence, word) else []


def _precedes_question(sentence: Sentence, word: Token) -> bool:
    """Whether it is in the statement of "The offer ends soon, so why wait?"."""
    runs = [list(run) for is_pause, run in groupby(sentence.tokens, is_mark) if not is_pause]
    for before, run in pairwise(runs):
        is_linked = run[0].upos in {"CCONJ", "ADV", "SCONJ"} and len(run) > 2
        if is_linked and is_relative(run[1]) and word.index <= before[-1].index:
            openers = (t for each in runs[: runs.index(run)] for t in each[:1])
            is_statement = not any(t.upos == "AUX" or is_relative(t) for t in openers)
            return is_statement and sentence.root.index < run[0].index
    return False


def _is_stop(token: Token) -> bool:
    return is_mark(token) and set(token.form) <= set(".!?。！？")


def assign_marks(tree: Tree) -> None:
    phrases = tree.phrases
    owner = {
        token.index: phrase for phrase in phrases for token in phrase.core + phrase.function_words
    }
    placed = {token.index for token in closing_marks(tree.sentence)} | owner.keys()
    for opener, closer in pairs(tree.sentence):
        inside = dict.fromkeys(owner[at] for at in range(opener.index, closer.index) if at in owner)
        for phrase in inside:
            if phrase.head not in inside:
                phrase.marks += [opener, closer]
                placed |= {opener.index, closer.index}

    extents = _extents(phrases)
    left: int | None = None
    waiting: list[Token] = []
    opened: set[Phrase] = set()
    for token in tree.sentence.tokens:
        if token.index in owner:
            if waiting:
                ending = [] if left is None else _edge(owner[left], left, 1, extents)
                starting = _edge(owner[token.index], token.index, 0, extents)
                inner = left is not None and owner[left] is owner[token.index]
                set_off = [] if inner else _set_off(ending, starting, opened, tree.language)
                for phrase in set_off or [owner[token.index]]:
                    phrase.marks += waiting
            left, waiting = token.index, []
        elif token.index not in placed and is_mark(token):
            waiting.append(token)
    tree.root.marks += waiting


def _starts_word(mark: Token, sentence: Sentence) -> bool:
    return _spaces_around(mark, sentence) == (True, False)


def _ends_word(mark: Token, sentence: Sentence) -> bool:
    return _spaces_around(mark, sentence) == (False, True)


def _spaces_around(mark: Token, sentence: Sentence) -> tuple[bool, bool]:
    before, after = sentence.plain(0, mark.start)[-1:], sentence.plain(mark.end)[:1]
    return not before.strip(), not after.strip()


def _closes(token: Token, opener: Token) -> bool:
    return token.form == BRACKETS.get(opener.form) or token.form in QUOTES.get(opener.form, ())


def _extents(phrases: list[Phrase]) -> dict[Phrase, tuple[int, int]]:
    """The first and last word of each phrase's subtree."""
    extents: dict[Phrase, tuple[int, int]] = {}
    for phrase in reversed(phrases):
        reach = [token.index for token in phrase.core + phrase.function_words]
        reach += [end for child in phrase.children for end in extents[child]]
        extents[phrase] = min(reach), max(reach)
    return extents


def _edge(
    phrase: Phrase, index: int, side: int, extents: dict[Phrase, tuple[int, int]]
) -> list[Phrase]:
    """The subtrees that start (side 0) or end (side 1) at a word, smallest first."""
    found = []
    for candidate in (phrase, *phrase.ancestors()):
        if extents[candidate][side] != index:
            break
        found.append(candidate)
    return found


def _set_off(
    ending: list[Phrase], starting: list[Phrase], opened: set[Phrase], language: Language
) -> list[Phrase]:
    """The phrases that a mark sets off, of those that end before it or start after it."""
    owners = [phrase for phrase in ending if phrase in opened and not phrase.leader]
    following = starting[-1] if starting else None
    preceding = ending[-1] if ending else None
    needs_no_comma = {"obl", "nmod"} if language.sets_off_clauses else {"obl", "nmod", "ccomp"}
    if owners and following and not following.leader and following.main_relation in needs_no_comma:
        return owners
    if owners and language.sets_off_clauses and not (following or ending[-1].is_clause):
        return owners  # The second comma of "Wegen der Flut, die kam, bleiben ..."
    if following and _is_detachable(following) and not _precedes_head(following):
        owners.append(following)
        opened.add(following)
    elif preceding and _is_detachable(preceding) and _precedes_head(preceding):
        owners.append(preceding)
    elif following and not owners:
        owners.append(following)
        if _is_detachable(following):
            opened.add(following)
    elif preceding and not owners:
        owners.append(preceding)
    return list(dict.fromkeys(owners))


def _is_detachable(phrase: Phrase) -> bool:
    return phrase.leader is not None or phrase.main_relation not in _CLOSE


def _precedes_head(phrase: Phrase) -> bool:
    if phrase.leader or not phrase.head:
        return False
    return phrase.word.index < phrase.head.word.index
