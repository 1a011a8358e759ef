"""How many gold trees come back character for character when nothing is pruned.

    python benchmarks/round_trip.py --data DATA [--lang de] [--every 10] [--show]

DATA holds treebanks as LANG/ud-NAME/*.conllu. Each sentence takes the whole flow twice: it is
compressed at rate 1, and it is fused with itself. The target is 99% of each file, both ways.
"""

import argparse
from pathlib import Path

import graphfuse as gf
from graphfuse.syntax.conll import read_conllu

ROUTES = {
    "compress, rate 1": lambda sentence, lang: gf.compress(sentence, lang=lang, rate=1),
    "fused with itself": lambda sentence, lang: gf.fuse([sentence, sentence], lang=lang),
}


def read_treebank(path):
    with path.open(encoding="utf-8") as lines:
        return [sentence for sentence, _ in read_conllu(lines, str(path))]


def changed(sentences, lang, route):
    """Each text that does not come back, with what came instead."""
    for sentence in sentences:
        try:
            printed = ROUTES[route](sentence, lang).text
        except gf.GraphfuseError as error:
            printed = repr(error)
        if printed != sentence.text:
            yield sentence.text, printed


def main():
    options = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    options.add_argument("--data", type=Path, required=True)
    options.add_argument("--lang", default="*")
    options.add_argument("--every", type=int, default=1, help="take one sentence in so many")
    options.add_argument("--show", action="store_true", help="list the sentences that changed")
    arguments = options.parse_args()
    print(f"| treebank | sentences | {' | '.join(ROUTES)} |")
    print("|---|---|---|---|")
    failures = []
    for path in sorted(arguments.data.glob(f"{arguments.lang}/ud-*/*.conllu")):
        sentences = read_treebank(path)[:: arguments.every]
        by_route = [list(changed(sentences, path.parents[1].name, route)) for route in ROUTES]
        shares = [f"{1 - len(found) / len(sentences):.2%}" for found in by_route]
        print(f"| {path.stem} | {len(sentences):,} | {' | '.join(shares)} |", flush=True)
        failures += [pair for found in by_route for pair in found]
    for text, printed in failures if arguments.show else ():
        print(f"\n- {text}\n+ {printed}")


if __name__ == "__main__":
    main()
