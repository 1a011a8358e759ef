"""Builds the benchmark library from the corpora, and finds its best values with two solvers.

An instance that the output file has already is kept as it is, so an interrupted run resumes.
"""

import argparse
import json
import math
import signal
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import asdict, replace
from functools import cache, partial
from itertools import cycle, islice, pairwise
from pathlib import Path
from typing import Any, NamedTuple

from anonymous import Anonymiser

import graphfuse as gf
from graphfuse.documents.summary import Draft
from graphfuse.evaluation.library import LIBRARY, Entry, Library, read_graph
from graphfuse.evaluation.library.frozen import Programme, freeze, thaw
from graphfuse.syntax.parsing import split_sentences
from graphfuse.tables import write_archive
from graphfuse_solvers import compile_model, solve
from graphfuse_solvers.bench.comparing import relaxation_gap
from graphfuse_solvers.bench.measuring import shape

# Programs that share no code with HiGHS, each with its share of the time limit.
WITNESSES = {"glpk": 0.25, "scip": 1.0}
AGREEMENT = 1e-6
BIGRAM_WEIGHT = 0.2


class Source(NamedTuple):
    name: str
    texts: tuple[str, ...]
    lang: str = "en"
    mode: str = "union"


class Corpora:
    """Each method takes the next item of its corpus."""

    def __init__(self, data: Path) -> None:
        def read(name: str) -> list[dict[str, Any]]:
            with (data / name / "dev.jsonl").open(encoding="utf-8") as lines:
                return [json.loads(line) for line in lines]

        self._splits = enumerate(read("en/wiki-split")[::10])
        self._topics = cycle(enumerate(each["documents"] for each in read("en/opinosis")))
        self._lives = cycle(enumerate(each["documents"] for each in read("de/biographies")))

    def wiki(self) -> Source:
        number, item = next(self._splits)
        return Source(f"wiki{number}", tuple(item["sentences"]))

    def reviews(self, size: int, mode: str = "union") -> Source:
        number, topic = next(each for each in self._topics if len(each[1]) >= size)
        return Source(f"reviews{number}-s{size}", tuple(topic[:size]), mode=mode)

    def lives(self, size: int, mode: str = "union") -> Source:
        """The opening sentences of two biographies of one person, in turns."""
        number, documents = next(self._lives)
        openings = [split_sentences(text[: 200 * size], lang="de") for text in documents]
        texts = (each for pair in zip(*openings, strict=False) for each in pair)
        return Source(f"lives{number}-s{size}", tuple(islice(texts, size)), "de", mode)


@gf.objective
def bigrams(model: Any, graph: Any) -> Iterator[Any]:
    """Two tokens in a row earn by how often the inputs have those words or tags in a row."""
    sentences = graph.graph["sentences"]
    tokens = {(at, t.index): t for at, each in enumerate(sentences) for t in each.tokens}
    neighbours = [pair for each in sentences for pair in pairwise(each.tokens)]
    words = Counter((first.form, second.form) for first, second in neighbours)
    tags = Counter((first.upos, second.upos) for first, second in neighbours)
    for pair in model.follows:
        first, second = (tokens[each] for each in pair)
        if seen := words[first.form, second.form] + tags[first.upos, second.upos] / 2:
            yield BIGRAM_WEIGHT * math.log1p(seen) * model.follows[pair]


@cache
def graph_of(source: Source) -> Any:
    return gf.build_graph(source.texts, lang=source.lang, mode=source.mode)


def fusion(source: Source, max_words: int | None, **options: Any) -> Any:
    return gf.build_model(graph_of(source), max_words=max_words, **options)


def summary(source: Source, max_words: int | None) -> Any:
    """The texts are dealt out to two documents."""
    documents = [list(source.texts[::2]), list(source.texts[1::2])]
    return Draft(documents, lang=source.lang, max_words=max_words).model


MODELS: dict[str, Callable[[Source, int | None], Any]] = {
    "order": partial(fusion, order=True, constraints=[bigrams]),
    "summaries": summary,
}


def recipes(corpora: Corpora) -> Iterator[tuple[str, Source, int | None]]:
    """The family, the source and the `max_words` of each instance."""
    wiki, reviews, lives = corpora.wiki, corpora.reviews, corpora.lives
    pairs = [*(wiki() for _ in range(16)), *(lives(2) for _ in range(8))]
    yield from (("pairs", each, None) for each in pairs)
    groups = [
        *map(reviews, (5, 5, 8, 10, 10, 15, 15, 20, 20, 30, 30, 50, 50, 50, 100)),
        *map(lives, (6, 8, 10, 20, 30)),
    ]
    yield from (("unions", each, None) for each in groups)
    yield from (("budgets", each, 40) for each in groups)
    yield from (("budgets", each, 20) for each in pairs[:4])
    for source in (
        *(reviews(size, "filippova") for size in (6, 8, 10, 12, 15, 20, 30, 50)),
        *(lives(size, "filippova") for size in (6, 10, 20, 30)),
    ):
        yield "filippova", source, 40
    for source in (*(wiki() for _ in range(5)), lives(2), lives(2), *map(reviews, (2, 2, 3))):
        yield "order", source, 25
    for source in (*map(reviews, (10, 20, 30, 40, 50, 70)), *map(lives, (10, 20, 30, 40))):
        yield "summaries", source, 60 if len(source.texts) <= 30 else 250


def measured(entry: Entry, model: Any) -> Entry:
    figures = shape(compile_model(model))
    sizes = {name: figures[name] for name in ("columns", "rows", "nonzeros")}
    return replace(entry, relaxation=round(figures["relaxation"], 7), **sizes)


def valued(entry: Entry, model: Any, time_limit: float) -> Entry:
    """The entry with its best value. A second solver proves it too, or at least confirms it."""
    integers = [each for each in compile_model(model).variables if each.is_integer()]
    proofs, best, leader = dict.fromkeys(entry.proved_by, entry.best), entry.best, None
    for solver, share in {"highs": 1.0, **WITNESSES}.items():
        if solver in proofs or len(proofs) == 2:
            continue
        result = solve(model, solver, time_limit=share * time_limit)
        if result.status == "optimal":
            proofs[solver] = result.objective
        if result.solved and result.objective > best + AGREEMENT:
            best, leader = result.objective, (solver, [each.value for each in integers])
    if best == -math.inf:
        raise SystemExit(f"no solver has found a solution of {entry.name}; give them more time")
    claims = list(proofs.values())
    if leader and len(proofs) < 2:
        for variable, value in zip(integers, leader[1], strict=True):
            variable.fix(value)
        claims.append(solve(model, "scip" if leader[0] == "highs" else "highs").objective)
    if not all(math.isclose(each, best, abs_tol=AGREEMENT) for each in claims):
        raise SystemExit(f"the solvers disagree on {entry.name}: {best} and {claims}")
    gap = round(relaxation_gap(best, entry.relaxation), 6)
    return replace(entry, best=round(best, 9), relaxation_gap=gap, proved_by=list(proofs))


def instance(entry: Entry, model: Any, time_limit: float) -> tuple[Entry, list[str], str]:
    """The entry, with the figures of the model as it is read back; and the texts to store."""
    graphs, programme = freeze(model)
    texts, rules = [*map(Anonymiser(), graphs)], json.dumps(programme, separators=(",", ":"))
    thawed = thaw([*map(read_graph, texts)], Programme(*json.loads(rules)))
    entry = measured(entry, thawed)
    if not math.isclose(shape(compile_model(model))["relaxation"], entry.relaxation, abs_tol=1e-4):
        raise SystemExit(f"{entry.name} is not the model that was frozen")
    return valued(entry, thawed, time_limit), texts, rules


def save(path: Path, entries: list[Entry], texts: dict[str, list[str]]) -> None:
    tables = {
        name: {f"{number:03}": [text] for number, text in enumerate(texts[name])}
        for entry in entries
        for name in (entry.source, entry.name)
    }
    write_archive(path, "library", {"instances": [*map(asdict, entries)]}, tables)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of corpora")
    parser.add_argument("--time-limit", type=float, default=60, help="seconds for each solver")
    parser.add_argument("--reopen", action="store_true", help="solve the unproven ones again")
    parser.add_argument("--output", type=Path, default=LIBRARY)
    args = parser.parse_args()
    done, texts = {}, {}
    if args.output.exists():
        earlier = Library(args.output)
        done = {each.name: each for each in earlier.entries}
        texts = {n: earlier.texts(n) for each in earlier.entries for n in (each.source, each.name)}
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        for family, source, words in recipes(Corpora(args.data)):
            name = f"{family}-{source.name}" + f"-w{words}" * bool(words)
            if name not in done:
                entry = Entry(name, family, source.name, best=-math.inf)
                model = MODELS.get(family, fusion)(source, words)
                entry, graphs, rules = instance(entry, model, args.time_limit)
                if texts.setdefault(source.name, graphs) != graphs:
                    raise SystemExit(f"the graphs of {source.name} have changed; start afresh")
                done[name], texts[name] = entry, [rules]
            elif args.reopen and not (entry := done[name]).proven:
                thawed = thaw(earlier.graphs(entry), earlier.programme(entry))
                done[name] = valued(entry, thawed, args.time_limit)
            print(name, done[name].nonzeros, done[name].best, *done[name].proved_by, flush=True)
    finally:
        save(args.output, list(done.values()), texts)


if __name__ == "__main__":
    main()
