"""How often a pattern, filled with words from the whole lexicon, gives a false sentence.

    python benchmarks/truth.py [--lang de] [--task fuse] [--count 20] [--seed 0] [--show]

A compression fails if the rules allow any sentence that has the claim without its qualifier.
A union fails if its best sentence is false, or loses a fact with no conflict, or fails `verify`.
Chinese patterns take turns in Simplified and in Traditional characters.
"""

import argparse
import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from patterns import COMPRESSIONS, UNIONS, Needs, Union, generate

import graphfuse as gf
from graphfuse.scripts import simplified
from graphfuse.syntax.sentence import Sentence

PATTERNS = {"compress": COMPRESSIONS, "fuse": UNIONS}


@cache
def _traditional() -> dict[int, str]:
    """A Traditional form for each Simplified character that Big5 lacks."""
    forms = [char for char in map(chr, range(0x4E00, 0xA000)) if char.encode("big5", "ignore")]
    return {
        ord(simplified(char)): char
        for char in reversed(forms)
        if not simplified(char).encode("big5", "ignore")
    }


def false_compression(case: Needs, sentence: Sentence, lang: str) -> str | None:
    """A sentence that the rules allow and the case forbids."""
    text = simplified(sentence.text)

    def token_at(word: str) -> int:
        found = re.search(word if lang == "zh" else rf"\b{word}\b", text)
        assert found
        return next(token.index for token in sentence.tokens if token.end > found.start())

    @gf.constraint
    def unqualified(model, graph):
        yield model.token[0, token_at(case.said)] == 1
        yield model.token[0, token_at(case.needed)] == 0

    try:
        return gf.compress(sentence, lang=lang, weights="zero", constraints=[unqualified]).text
    except gf.InfeasibleError:
        return None


def false_union(case: Union, sentences: list[Sentence], lang: str) -> str | None:
    fusion = gf.fuse(sentences, lang=lang)
    try:
        fusion.verify()
    except gf.GraphfuseError as error:
        return f"{fusion.text} ({error})"
    text = simplified(fusion.text)
    is_whole = fusion.conflicts or all(re.search(each, text) for each in case.true)
    is_false = any(re.search(each, text) for each in case.false)
    return fusion.text if is_false or not is_whole else None


def failures(pattern: Needs | Union, lang: str, count: int, seed: int = 0) -> Iterator[str]:
    for number, case in enumerate(islice(generate(pattern, lang, seed), count)):
        text = case.text.translate(_traditional()) if lang == "zh" and number % 2 else case.text
        sentences = gf.parse(text.split(" + "), lang=lang)
        if isinstance(case, Needs):
            printed = false_compression(case, sentences[0], lang)
        else:
            printed = false_union(case, sentences, lang)
        if printed:
            yield f"{text}\n  -> {printed}"


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    options.add_argument("--lang", choices=list(UNIONS))
    options.add_argument("--task", choices=list(PATTERNS))
    options.add_argument("--count", type=int, default=20, help="fillings of each pattern")
    options.add_argument("--seed", type=int, default=0)
    options.add_argument("--show", action="store_true", help="list the failures")
    arguments = options.parse_args()
    print("| task | language | cases | failed | by pattern |\n|---|---|---|---|---|")
    shown = []
    for task in [arguments.task] if arguments.task else PATTERNS:
        for lang in [arguments.lang] if arguments.lang else PATTERNS[task]:
            found = {
                name: list(failures(pattern, lang, arguments.count, arguments.seed))
                for name, pattern in PATTERNS[task][lang].items()
            }
            failed = [each for own in found.values() for each in own]
            kinds = ", ".join(f"{name} {len(own)}" for name, own in found.items() if own)
            cases = len(found) * arguments.count
            print(f"| {task} | {lang} | {cases} | {len(failed)} | {kinds} |", flush=True)
            shown += failed
    print(*shown if arguments.show else (), sep="\n")


if __name__ == "__main__":
    main()
