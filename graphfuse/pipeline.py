"""The whole flow: parse, merge, weigh, build the model, solve it, and read the sentence out."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from numbers import Integral
from os import PathLike
from pathlib import Path
from typing import Any, Unpack

from graphfuse.alignment.own_matches import OwnMatches
from graphfuse.alignment.second_opinion import SecondOpinion
from graphfuse.alignment.similarity import get_similarity
from graphfuse.alternatives import realize_best
from graphfuse.analysis.transforms import transform
from graphfuse.analysis.tree import Tree
from graphfuse.careful import insist_on_inputs
from graphfuse.encoders import get_entailment
from graphfuse.errors import InputError, OptionError
from graphfuse.fusion import Fusion
from graphfuse.graph.schema import Graph
from graphfuse.idle import warn_of_idle_options
from graphfuse.languages import Language, get_language
from graphfuse.languages.en import English
from graphfuse.lexicon import Lexicon, get_lexicon
from graphfuse.limits import Limits
from graphfuse.model.building import build_model
from graphfuse.model.rules import Model
from graphfuse.model.solving import solve
from graphfuse.modes import Mode, choose_mode
from graphfuse.options import Options
from graphfuse.plugins import Aligner, Scorer, Transform
from graphfuse.scoring.query import focus
from graphfuse.scoring.statistics import Statistics, get_statistics
from graphfuse.scoring.trigrams import Trigrams
from graphfuse.scoring.weighing import Knowledge, set_probabilities, set_weights
from graphfuse.scoring.weight_files import Weights, load_weights
from graphfuse.stages import Stages, as_plugins, check_transforms, split_options
from graphfuse.syntax.parsing import check_parsed, parse


def fuse(sentences: Iterable[Any], **options: Unpack[Options]) -> Fusion:
    """Fuse related sentences into one.

    Takes the options of `build_graph`, `build_model` and `solve`, and `n_best` and `rerank`.
    """
    if isinstance(sentences, Sequence):
        _check_language(sentences, options)
    return run("fuse", sentences, options)


def compress(sentence: Any, **options: Unpack[Options]) -> Fusion:
    """Shorten one sentence. Takes the same options as `fuse`."""
    _check_language([sentence], options)
    return run("compress", [sentence], options)


def _check_language(sentences: Sequence[Any], options: Options) -> None:
    lang = options.get("lang", "en")
    check_parsed(sentences, lang.code if isinstance(lang, Language) else lang)


def run(task: str, sentences: Iterable[Any], options: Options) -> Fusion:
    """`fuse` or `compress`, for a caller that has checked the language."""
    stages = split_options(options)
    graph = build_graph(sentences, task=task, **stages.graph)
    model = build_model(graph, **stages.model)
    warn_of_idle_options(options, model)
    return finish(model, stages)


def finish(model: Model, stages: Stages) -> Fusion:
    """Solve a model as the options of its call say, and read the sentence out."""
    solve(model, **stages.solve)
    if stages.graph.get("careful"):
        insist_on_inputs(model.graph, model, get_entailment(), **stages.solve)
    return realize_best(model.graph, model, **stages.rank)


def build_graph(
    sentences: Iterable[Any],
    *,
    lang: str | Language = "en",
    task: str = "fuse",
    mode: str | None = None,
    query: str | None = None,
    person: str | None = None,
    parser: Any = None,
    meta: Mapping[str, Any] | None = None,
    lexicon: Lexicon | None = None,
    similarity: Any = "encoder",
    aligner: Callable[..., Iterable[tuple[Any, ...]]] | None = None,
    careful: bool = False,
    max_sentences: int = 1,
    transforms: Iterable[Callable[[Tree], None]] = (),
    scorers: Iterable[Callable[[Graph], None]] = (),
    without: Iterable[str] = (),
    weights: str | PathLike[str] | None = None,
    statistics: str | PathLike[str] | None = None,
    limits: Limits | None = None,
) -> Graph:
    """Parse, transform, align and merge the sentences, and weigh the edges.

    Args:
        sentences: Strings, parsed sentences, or spaCy, conllu or NLTK objects.
        task, mode: "fuse" (union, intersection) or "compress" (gist, skeleton); or filippova.
        query: Words or a question; what bears on it is kept, and the rest pruned.
        person: Whom the text is about. Their names and pronouns become one node.
        parser: A spaCy pipeline, its name or its folder, in place of the language's default.
        meta: Anything; constraints find it in `graph.graph["meta"]`.
        similarity: What tells alike words: "encoder", "lexicon" (no download), an encoder's name
            or folder, or an object whose `scores(first, second)` rates each pair of tokens.
        aligner: Your own matches between two inputs' tokens; see `aligner`.
        careful: Ask an entailment model about doubtful events, and in `fuse` about the result.
        max_sentences: How many sentences a union may be printed as.
        transforms, scorers: Your own, which run after the built-in ones.
        without: Built-in transforms to switch off.
        weights, statistics: Files from `graphfuse train`, in place of the shipped ones. With
            `weights="zero"`, only your own scorers and objectives give the sentence a score.
    """
    language = lang if isinstance(lang, Language) else get_language(lang)
    chosen, skipped = choose_mode(task, mode, language), check_transforms(without)
    _check_union_options(chosen, language, aligner, careful, max_sentences)
    group = _group(sentences, task, limits or Limits())
    extra: list[Callable[[Tree], None]] = [*chosen.transforms, *as_plugins(Transform, transforms)]
    trees = [
        transform(sentence, language, person=person, without=skipped, extra=extra)
        for sentence in parse(group, lang=language.code, parser=parser)
    ]
    words = lexicon or get_lexicon(language.code)
    measure = get_similarity(similarity, language, words)
    matches = OwnMatches(as_plugins(Aligner, [aligner])[0]) if aligner else measure
    if careful and not aligner:
        matches = SecondOpinion(matches, get_entailment())
    graph = chosen.merge(trees, words, matches, may_split=max_sentences > 1)
    if max_sentences > 1:
        graph.graph["max_sentences"] = max_sentences
    graph.graph.update(task=task, mode=chosen.name, meta=dict(meta or {}))
    if lang is language:
        graph.graph["language"] = language
    if lexicon:
        graph.graph["lexicon"] = lexicon
    if statistics:
        graph.graph["trigrams"] = Trigrams.load(statistics)

    counts = Statistics.load(statistics) if statistics else get_statistics(language.code)
    set_probabilities(graph, counts)
    if weights == "zero":
        graph.graph["weights"] = weights
        set_weights(graph, lambda *_: 0.0)
    else:
        own = None if weights is None else _own_network(Path(weights), task, chosen)
        chosen.weigh(graph, Knowledge(counts, measure, own))
    if query is not None:
        graph.graph["query"] = query
        focus(graph, query, words, counts_facts=chosen.joins and weights != "zero")
    for scorer in as_plugins(Scorer, scorers):
        scorer(graph)
    return graph


def _check_union_options(
    mode: Mode, language: Language, aligner: object, careful: bool, max_sentences: int
) -> None:
    if not isinstance(max_sentences, Integral) or max_sentences < 1:
        raise OptionError(f"max_sentences must be a whole number, 1 or more, not {max_sentences!r}")
    if (careful or max_sentences > 1) and not mode.joins:
        name = "careful" if careful else "max_sentences"
        raise OptionError(f"{name} is an option of the union mode, not of {mode.name}")
    if careful and language.code != English.code:
        raise OptionError(f"careful needs English; the entailment model reads no {language.code}")
    if aligner and mode.tasks != ("fuse",):
        raise OptionError(f"the {mode.name} mode takes no aligner; use union or intersection")


def _own_network(path: Path, task: str, mode: Mode) -> Weights:
    if not mode.learns:
        raise OptionError(
            f"the {mode.name} mode has no learned weights; choose another mode for {path}"
        )
    network = load_weights(path)
    if network.task != task:
        raise InputError(f"{path} holds weights for {network.task}, not for {task}")
    return network


def _group(sentences: Iterable[Any], task: str, limits: Limits) -> list[Any]:
    if isinstance(sentences, str) or not isinstance(sentences, Iterable):
        raise InputError("expected a list of sentences; to shorten a single one, use compress")
    group = list(sentences)
    if not group or (task == "compress" and len(group) > 1):
        needed = "one sentence" if task == "compress" else "at least one sentence"
        raise InputError(f"{task} takes {needed}, but got {len(group)}")
    limits.check(group)
    return group
