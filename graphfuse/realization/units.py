"""Cut the stretch of a line that one constituent covers into the runs that move as one."""

from dataclasses import dataclass
from itertools import groupby

from graphfuse.analysis.grammar import finite_verb, is_relative
from graphfuse.analysis.tree import is_mark
from graphfuse.languages import Language
from graphfuse.languages.order import Unit
from graphfuse.realization.constituents import Constituent, Piece
from graphfuse.syntax.sentence import Token

_FUNCTION_RELATIONS = frozenset({"aux", "case", "cc", "clf", "cop", "det", "expl", "mark"})


@dataclass(slots=True)
class Run:
    """`source` is the head, its dependent, or None for words of some other phrase in between."""

    unit: Unit
    source: Constituent | None
    pieces: list[Piece]


def runs(line: list[Piece], head: Constituent, language: Language) -> tuple[int, list[Run]]:
    """Where in the line the head's subtree starts, and the runs from there to its end."""
    branch = {below: child for child in head.children for below in child.subtree()} | {head: head}
    covered = [at for at, piece in enumerate(line) if piece.owner in branch]
    stretch = line[covered[0] : covered[-1] + 1]
    kinds = _own_kinds([piece for piece in stretch if piece.owner is head], head, language)
    verb = finite_verb(head.variant.tokens)
    found, before_head = [], True
    for (source, kind, is_verb), group in groupby(
        stretch, lambda p: (branch.get(p.owner), kinds.get(p), verb is not None and p.token is verb)
    ):
        before_head = before_head and kind != "head"
        if source is head:
            unit = Unit(kind or "", before_head=before_head, is_finite_verb=is_verb)
        else:
            unit = (
                unit_of(source, before_head) if source else Unit("other", before_head=before_head)
            )
        found.append(Run(unit, source, list(group)))
    return covered[0], found


def unit_of(dependent: Constituent, before_head: bool | None) -> Unit:
    variant = dependent.variant
    token = variant.main_token
    relation = dependent.relation.partition(":")[0]
    if before_head is not False and not variant.is_finite and is_relative(token):
        relation = "relative"
    if (
        relation == "conj"
        and variant.is_clause
        and not variant.is_finite
        and not variant.connectives
    ):
        relation = "head"  # It shares the finite verb, and so is part of the predicate.
    role = variant.role if relation != "relative" else ""
    if relation == "xcomp" and any(each.relation == "mark" for each in variant.tokens):
        relation = role = "ccomp"  # What follows "to move" would be read as part of it.
    if relation == "compound" and any(each.upos == "NUM" for each in variant.tokens):
        role = "compound:measure"  # "A new two-mile rail line", not "a new rail two-mile line".
    if relation == "appos" and not (variant.connectives or any(map(is_mark, variant.tokens))):
        role = "flat"  # Nothing comes between "die Firma" and its name.
    return Unit(relation, role, before_head, is_pronoun=token.upos == "PRON")


def _own_kinds(own: list[Piece], head: Constituent, language: Language) -> dict[Piece, str]:
    kinds: list[str] = []
    for piece in own:
        token = piece.token
        if token and token.relation == "fixed" and kinds:
            kinds.append(kinds[-1])
        else:
            kinds.append(_kind(token, head.variant.word, language) if token else "punct")
    # Whatever stands within a name belongs to it.
    heads = [at for at, kind in enumerate(kinds) if kind == "head"]
    if heads and not head.variant.is_clause:
        kinds[heads[0] : heads[-1]] = ["head"] * (heads[-1] - heads[0])
    return dict(zip(own, kinds, strict=True))


def _kind(token: Token, main_word: int, language: Language) -> str:
    if token.relation == "compound:prt":
        return "compound"
    if token.index == main_word:
        return "head"
    if is_mark(token):
        return "punct"
    if token.main_relation in _FUNCTION_RELATIONS:
        return token.main_relation
    if token.relation == "nmod:poss":
        return "det"
    return "negation" if language.is_negation(token) else "head"
