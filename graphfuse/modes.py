"""One record a mode: how its inputs are aligned, what it offers, how it weighs, and its rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal, TypeAlias

from graphfuse.alignment import Alignment, align_by_context, align_by_lemma
from graphfuse.alignment.own_matches import OwnMatches
from graphfuse.alignment.similarity import Similarity
from graphfuse.alignment.unordered import in_any_order
from graphfuse.analysis.description import describe
from graphfuse.analysis.expressions import fold_expressions
from graphfuse.analysis.false_starts import false_starts
from graphfuse.analysis.particles import particles
from graphfuse.analysis.repairs import repair
from graphfuse.analysis.retagging import retag
from graphfuse.analysis.titles import titles
from graphfuse.analysis.transforms import Transform
from graphfuse.analysis.tree import Source, Tree
from graphfuse.errors import OptionError
from graphfuse.graph.merging import Merger
from graphfuse.graph.offers import (
    coordinations,
    grafts,
    joins,
    lifting,
    mentions,
    modifiers,
    participants,
    partitives,
    promotions,
    relatives,
    shortening,
    summaries,
)
from graphfuse.graph.schema import Graph
from graphfuse.languages import Language
from graphfuse.lexicon import Lexicon
from graphfuse.scoring import filippova, gist, intersection, skeleton, union
from graphfuse.scoring.weighing import Knowledge

Task: TypeAlias = Literal["fuse", "compress"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Mode:
    """All in which the modes differ.

    Attributes:
        transforms: Applied to each tree after the paper's six.
        offers: Each adds edges or wordings to the merged graph.
        rules: The names of its built-in rules, beside those that make a tree.
        settings: Parameters of those rules, as a caller would give them.
        learns: Whether it can use a file from `graphfuse train weights`.
        uses_similarity: Whether the option `similarity` bears on it.
        fills_budget: Whether a cap on the length is to be used up.
        joins: Whether it can print several inputs' clauses, and so name a thing twice.
        is_unordered: Whether it gives one sentence for any order of the inputs.
        frees_claims: Whether a claim that another input makes too may lose its tag.
    """

    name: str
    tasks: tuple[Task, ...]
    transforms: tuple[Transform, ...] = ()
    align: Callable[[Sequence[Tree], Sequence[Source], Lexicon, Similarity | None], Alignment]
    offers: tuple[Callable[[Merger], None], ...]
    weigh: Callable[[Graph, Knowledge], None]
    rules: tuple[str, ...]
    settings: Mapping[str, Any] = field(default_factory=dict)
    learns: bool = False
    uses_similarity: bool = True
    fills_budget: bool = False
    joins: bool = False
    is_unordered: bool = False
    frees_claims: bool = False

    def merge(
        self,
        trees: Sequence[Tree],
        lexicon: Lexicon,
        similarity: Similarity | None = None,
        *,
        may_split: bool = False,
    ) -> Graph:
        """The unweighted graph of transformed trees."""
        if self.joins:
            retag(trees, lexicon)
            fold_expressions(trees)

        def align(inputs: Sequence[Tree]) -> tuple[list[Source], Alignment]:
            described = describe(inputs, lexicon)
            return described, self.align(inputs, described, lexicon, similarity)

        sorts = self.is_unordered and not isinstance(similarity, OwnMatches)
        sources, alignment = in_any_order(trees, align) if sorts else align(trees)
        merger = Merger(trees, sources, alignment, lexicon, mentions=self.joins)
        for offer in (*self.offers, *[joins.offer_new_sentences] * may_split):
            offer(merger)
        return merger.graph


_WORDING = ("whole_words", "one_filler", "well_formed_lists")
_SEMANTICS = ("conjunct_pairs", "no_hyponym_conjuncts", "related_conjuncts")
_SOUND = (
    "required_arguments", *_WORDING, "relative_pronouns", "comparatives", "idioms", "whole_terms",
    "whole_names", "whole_numbers", "whole_quotations", "discourse_words",
    "negation", "modality", "conditions", "fixed_roles",
)  # fmt: skip
_MODIFIERS = ("usual_complements", "restrictions")
_AGREEMENT = ("voice_agreement", "subject_agreement", "case_agreement", "modifier_agreement")
_FUSION = (
    *_SOUND, *_MODIFIERS, *_AGREEMENT, *_SEMANTICS,
    "attribution", "same_referent", "one_value", "one_source",
)  # fmt: skip
_PRUNING = (lifting.lift_statements, coordinations.offer_shortened_coordinations)

UNION = Mode(
    name="union",
    tasks=("fuse",),
    transforms=(titles, particles),
    align=partial(align_by_context, lossless=True),
    offers=(
        *_PRUNING,
        partial(coordinations.offer_new_coordinations, contrasts_only=True),
        grafts.offer_grafts,
        participants.offer_agents,
        participants.offer_other_roles,
        grafts.offer_declined_adjectives,
        grafts.offer_heirs,
        participants.offer_descriptions,
        mentions.offer_second_mentions,
        mentions.offer_undated,
        mentions.offer_understood_topics,
        joins.offer_joins,
        joins.offer_questions,
        modifiers.offer_modifiers,
        relatives.offer_relatives,
        partitives.offer_partitives,
        summaries.offer_summaries,
    ),
    weigh=union.weigh_union,
    rules=(
        *_FUSION, "sound_joins", "second_mentions", "said_once", "whole_phrases", "clean_grafts",
        "one_paraphrase",
    ),
    settings={"one_source.penalty": 0.03, "said_once.penalty": 1.0},
    learns=True,
    joins=True,
)  # fmt: skip
INTERSECTION = Mode(
    name="intersection",
    tasks=("fuse",),
    transforms=(particles,),
    align=partial(align_by_context, lossless=False),
    offers=_PRUNING,
    weigh=intersection.weigh_intersection,
    rules=(*_FUSION, "said_once", "shared_phrases", "clean_grafts"),
    settings={"clean_grafts.additions": False, "one_source.penalty": 5.0},
    frees_claims=True,
    learns=True,
    is_unordered=True,
)
GIST = Mode(
    name="gist",
    tasks=("compress",),
    transforms=(titles, false_starts, repair),
    align=INTERSECTION.align,
    offers=(
        *_PRUNING,
        promotions.promote_relative_clauses,
        promotions.promote_announcements,
        promotions.offer_names,
        shortening.offer_unquoted,
        shortening.offer_terse_wordings,
        shortening.offer_bare_participles,
    ),
    weigh=gist.weigh_gist,
    rules=(*_SOUND, "attribution", *_MODIFIERS, "articles", "one_stretch", "loose_phrases"),
    settings={"attribution.keep_tags": False},
    learns=True,
    fills_budget=True,
)
SKELETON = Mode(
    name="skeleton",
    tasks=("compress",),
    transforms=(titles,),
    align=INTERSECTION.align,
    offers=(*_PRUNING, shortening.offer_unquoted),
    weigh=skeleton.weigh_for_skeleton,
    uses_similarity=False,
    rules=(*_SOUND, "attribution", "restrictions"),
    settings={"attribution.keep_tags": False, "required_arguments.obliques": False},
)
FILIPPOVA = Mode(
    name="filippova",
    tasks=("fuse", "compress"),
    align=lambda _, sources, lexicon, __: align_by_lemma(sources, lexicon),
    offers=(
        lifting.lift_every_verb,
        partial(coordinations.offer_new_coordinations, contrasts_only=False),
        coordinations.offer_shortened_coordinations,
    ),
    weigh=filippova.weigh_as_published,
    uses_similarity=False,
    rules=("tree_size", "subordinators", *_WORDING, *_SEMANTICS, "no_new_verb_conjuncts"),
)

MODES = {mode.name: mode for mode in (UNION, INTERSECTION, GIST, SKELETON, FILIPPOVA)}


def choose_mode(task: str, name: str | None, language: Language) -> Mode:
    """The mode that a caller names, or the task's default."""
    offered = {mode.name: mode for mode in MODES.values() if task in mode.tasks}
    if not offered:
        raise OptionError.unknown("task", task, FILIPPOVA.tasks)
    if name is None:
        return offered.get(UNION.name) or MODES[language.compression_mode]
    if name not in offered:
        raise OptionError.unknown(f"{task} mode", name, offered)
    return offered[name]


def mode_of(graph: Graph) -> Mode:
    return MODES[graph.graph["mode"]]
