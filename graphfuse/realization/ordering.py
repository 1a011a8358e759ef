"""Put the chosen tokens in order.

Tokens that hang together in one source keep that source's order, crossing branches and all. A
graft from another source is one block, placed by `Placer`. The language then moves what a
clause's new place demands, such as a German finite verb.
"""

from graphfuse.analysis.grammar import SETTING
from graphfuse.analysis.names import Feature
from graphfuse.graph.schema import Graph
from graphfuse.languages import Language
from graphfuse.realization.constituents import Constituent, Piece
from graphfuse.realization.placement import PLACES, Placer, clause_order
from graphfuse.realization.units import runs

_ON_NOUNS = frozenset({"relative", "participle"})
_JOINS = ("apposition", "participle", "relative", "gapped", "shared_subject", "clause", "sentence")


def order(
    root: Constituent, graph: Graph, language: Language, *, precedence: bool = True
) -> list[Piece]:
    placer = Placer(graph, language, precedence=precedence)
    tree = root.subtree()
    top_of: dict[Constituent, Constituent] = {}
    fragments: dict[Constituent, list[Constituent]] = {}
    for constituent in tree:
        head = constituent.head
        top = top_of[head] if head and precedence and constituent.is_native else constituent
        top_of[constituent] = top
        fragments.setdefault(top, []).append(constituent)

    blocks: dict[Constituent, list[Piece]] = {}
    for top, members in reversed(fragments.items()):
        line = _in_source_order(members)
        for host in reversed(members):
            grafts = [child for child in host.children if child in blocks]
            for graft in sorted(grafts, key=turn):
                placer.insert(line, host, graft, blocks.pop(graft))
            if language.moves_verbs:
                _arrange(line, host, language, as_written=precedence)
        blocks[top] = [Piece(form, top) for form in top.variant.connectives] + line
    return _without_stranded_adverbial(blocks[root], root, language)


def _without_stranded_adverbial(
    line: list[Piece], root: Constituent, language: Language
) -> list[Piece]:
    """Open with a time or place that a joined relative clause would cut off from its verb."""
    last = next((child for child in root.children if line[-1].owner in child.subtree()), None)
    if not last or last.relation != "obl" or language.moves_verbs or language.nouns_come_last:
        return line
    marker, moved = last.variant.role.partition(":")[2], set(last.subtree())
    is_free = last.variant.role in SETTING or marker in (
        language.locating_markers | language.adverbial_markers - language.extent_markers
    )
    rest = [piece for piece in line if piece.owner not in moved]
    joined = (each for each in root.subtree() if each.variant.kind in _ON_NOUNS)
    is_cut_off = any(rest[-1].owner in each.subtree() for each in joined)
    has_opener = not any(
        rest[0].owner in child.subtree() for child in root.children if child.variant.role == "nsubj"
    )
    if not is_free or not is_cut_off or has_opener or last.variant.place != "first":
        return line
    return [*(p for p in line if p.owner in moved), Piece(language.comma, last), *rest]


def turn(graft: Constituent) -> tuple[int, bool, int, int]:
    """The looser a clause is joined, the later it goes."""
    variant = graft.variant
    looseness = _JOINS.index(variant.kind) if variant.kind in _JOINS else -1
    place = PLACES.index(variant.place)
    return looseness, graft.relation == "parataxis", place, variant.sentence


def _in_source_order(members: list[Constituent]) -> list[Piece]:
    # A mark can have several owners, and a parted verb gives two tokens with one index.
    pieces: dict[tuple[int, int], Piece] = {}
    for member in members:
        for token in member.variant.tokens:
            pieces.setdefault((token.index, token.start), Piece(token.form, member, token))
    return [pieces[key] for key in sorted(pieces)]


def _arrange(
    line: list[Piece], clause: Constituent, language: Language, *, as_written: bool
) -> None:
    target = clause_order(clause)
    if target is None:
        return
    is_in_place = as_written and target == clause.variant.features[Feature.ORDER]
    if is_in_place and target != "statement":
        return
    start, found = runs(line, clause, language)
    opening = next((run for run in found if run.unit.relation not in {"cc", "punct"}), found[0])
    if is_in_place and not opening.unit.is_finite_verb:
        return
    pieces = {run.unit: run.pieces for run in found}
    arranged = [piece for unit in language.arrange(list(pieces), target) for piece in pieces[unit]]
    line[start : start + len(arranged)] = arranged
