"""Mend the punctuation at seams, where neighbours in the output were not neighbours in a source."""

from collections import defaultdict
from collections.abc import Sequence

from graphfuse.analysis.names import Feature
from graphfuse.analysis.punctuation import BRACKETS, ENCLOSING, closing_marks, pairs, question_marks
from graphfuse.analysis.tree import is_mark, position
from graphfuse.languages import Language
from graphfuse.languages.base import is_word
from graphfuse.realization.constituents import Constituent, Piece
from graphfuse.syntax.sentence import Sentence, Token


def punctuate(
    line: list[Piece], root: Constituent, sentences: Sequence[Sentence], language: Language
) -> list[Piece]:
    source = sentences[root.variant.sentence]
    own = [piece for piece in line if piece.token and piece.sentence == root.variant.sentence]
    is_intact = len(own) == len(line) == len(source.tokens) - len(closing_marks(source))
    if not is_intact:
        line = _without_strays(line, sentences)
        line = _without_idle_separators(_with_paired_commas(line, root, language), sentences)
    return _with_closing_marks(line, root, sentences, is_intact, language.full_stop)


def is_separator(piece: Piece) -> bool:
    """Whether it is a comma, dash, colon or the like."""
    is_punctuation = is_mark(piece.token) if piece.token else not is_word(piece.form)
    return is_punctuation and piece.form not in ENCLOSING


def _without_strays(line: list[Piece], sentences: Sequence[Sentence]) -> list[Piece]:
    """Drop quotes and brackets that have no partner in their source, and stand at a seam."""
    marks = [p for p in line if p.form in ENCLOSING and p.token and is_mark(p.token)]
    paired = {
        (sentence, mark.index)
        for sentence in {piece.sentence for piece in marks}
        for pair in pairs(sentences[sentence])
        for mark in pair
    }
    strays = {p for p in marks if p.token and (p.sentence, p.token.index) not in paired}
    # Between its own neighbours it may be no stray at all, as in "Leibniz' Tod".
    for left, piece, right in zip(line, line[1:], line[2:], strict=False):
        is_in_place = left.is_followed_by(piece) and piece.is_followed_by(right)
        is_idle_quote = piece.form == '"' and not is_word(left.form)
        if piece in strays and is_in_place and not is_idle_quote:
            strays.remove(piece)
    return [piece for piece in line if piece not in strays]


def _with_paired_commas(line: list[Piece], root: Constituent, language: Language) -> list[Piece]:
    """Give a comma its partner, or drop it, where the phrase that it sets off has moved."""
    added: dict[int, Piece] = {}
    dropped = set()
    for phrase, (start, end) in _extents(line, root).items():
        if start and _is_serial_comma_of_two(line[start - 1], line[start], phrase):
            dropped.add(start)
        if phrase.variant.place != "first" or not phrase.head or end == len(line) - 1:
            continue
        opens, closes = (
            p.owner is phrase and p.form == language.comma for p in (line[start], line[end])
        )
        if opens and _is_restrictive(phrase):
            dropped |= {start, end} if closes else {start}
        elif opens and _needs_comma(line[end], line[end + 1], phrase):
            added[end] = Piece(language.comma, phrase)
        # What stood before a subject that is now shared: "and on Monday left".
        elif (
            closes and not opens and phrase.head.variant.supplies and not language.has_topic_chains
        ):
            if phrase.variant.is_clause:
                added[start - 1] = Piece(language.comma, phrase)
            elif not any(line[end].token in each.variant.tokens for each in phrase.subtree()[1:]):
                dropped.add(end)
    mended = ((None if at in dropped else piece, added.get(at)) for at, piece in enumerate(line))
    return [piece for pair in mended for piece in pair if piece]


def _is_restrictive(phrase: Constituent) -> bool:
    """The aside of "the suit, filed in May," defines "a suit filed in May"."""
    head = phrase.head.variant if phrase.head else None
    return bool(head and Feature.SUMS_UP in head.features and not head.is_clause)


def _is_serial_comma_of_two(left: Piece, piece: Piece, phrase: Constituent) -> bool:
    """The comma of "A, B, and C", once B is gone."""
    variant = phrase.variant
    if variant.place != "last" or variant.leader is None or not phrase.head:
        return False
    has_middle = any(each.variant.place == "middle" for each in phrase.head.children)
    has_conjunction = any(token.relation == "cc" for token in variant.tokens)
    is_seam = piece.owner is phrase and is_separator(piece) and not left.is_followed_by(piece)
    return is_seam and has_conjunction and not has_middle


def _extents(line: list[Piece], root: Constituent) -> dict[Constituent, tuple[int, int]]:
    """Where each constituent's subtree starts and ends in the line."""
    places: dict[Constituent, list[int]] = defaultdict(list)
    for at, piece in enumerate(line):
        places[piece.owner].append(at)
    extents: dict[Constituent, tuple[int, int]] = {}
    for each in reversed(root.subtree()):
        reach = places[each] + [at for child in each.children for at in extents.get(child, ())]
        if reach:
            extents[each] = min(reach), max(reach)
    return extents


def _needs_comma(left: Piece, right: Piece, phrase: Constituent) -> bool:
    is_new_neighbour = right.sentence != phrase.variant.sentence or not right.token or (
        left.token is not None and right.token.index < left.token.index
    )  # fmt: skip
    is_new_neighbour = is_new_neighbour or bool(phrase.variant.connectives)
    return is_new_neighbour and is_word(right.form) and not is_separator(left)


def _without_idle_separators(line: list[Piece], sentences: Sequence[Sentence]) -> list[Piece]:
    """Drop a separator that no longer stands between two words."""
    kept: list[Piece] = []
    last_word = max((at for at, piece in enumerate(line) if is_word(piece.form)), default=0)
    for at, piece in enumerate(line):
        if is_separator(piece):
            left = kept[-1] if kept else None
            right = line[at + 1] if at + 1 < len(line) else None
            if left and right and _is_enclosed_alone(left, piece, right):
                kept.append(piece)
                continue
            if not left or at > last_word:
                continue
            is_idle = awaits_word(left, sentences) if piece.token else is_separator(left)
            if is_idle and not left.is_followed_by(piece):
                continue
            if right and not piece.is_followed_by(right) and right.form in ")]）;:；：":
                continue
        kept.append(piece)
    return kept


def _is_enclosed_alone(left: Piece, piece: Piece, right: Piece) -> bool:
    """As in "(?)" and "[...]"."""
    is_as_written = left.is_followed_by(piece) and piece.is_followed_by(right)
    return is_as_written and BRACKETS.get(left.form) == right.form


def awaits_word(piece: Piece, sentences: Sequence[Sentence]) -> bool:
    """Whether no separator can follow: after another one, a conjunction or an opening mark."""
    if not piece.token or is_separator(piece) or piece.token.main_relation in {"cc", "mark"}:
        return True
    if piece.form not in ENCLOSING:
        return False
    return any(opener is piece.token for opener, _ in pairs(sentences[piece.sentence]))


def _with_closing_marks(
    line: list[Piece], root: Constituent, sentences: Sequence[Sentence], is_intact: bool, stop: str
) -> list[Piece]:
    asks = any(mark.form in "?？" for mark in closing_marks(sentences[root.variant.sentence]))
    for owner in (root,) if asks else (line[-1].owner, root):
        sentence = sentences[owner.variant.sentence]
        if marks := closing_marks(sentence):
            break
    if is_intact:
        return _closed(line, owner, marks)
    # What is left may end in a question that stood inside the source, or before its last one.
    own = [p.token for p in line if p.token and p.sentence == owner.variant.sentence]
    last = max((t for t in own if not is_mark(t)), key=position, default=sentence.root)
    ends_before = marks and not any(token.index > marks[-1].index for token in own)
    if question := question_marks(sentence, last):
        return _closed([piece for piece in line if piece.token not in question], owner, question)
    is_lost_question = ends_before and any(set(mark.form) & set("?？") for mark in marks)
    is_stop = is_lost_question or [mark.form for mark in marks] in ([], ["."])
    if is_stop and line[-1].form.endswith(".") and is_word(line[-1].form):
        return line
    if is_lost_question or (not marks and sentence.plain().rstrip(" )").endswith(".")):
        return line if line[-1].form == stop else [*line, Piece(stop, root)]
    return _closed(line, owner, marks)


def _closed(line: list[Piece], owner: Constituent, marks: list[Token]) -> list[Piece]:
    line = list(line)
    for mark in marks:
        # A full stop goes back inside the quotation that its source had it in.
        at = len(line)
        while (token := line[at - 1].token) and token.index > mark.index and at > 1:
            if line[at - 1].sentence != owner.variant.sentence:
                break
            at -= 1
        line.insert(at, Piece(mark.form, owner, mark))
    return line
