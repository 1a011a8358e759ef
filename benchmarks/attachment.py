"""How well the converted trees match the UD treebanks, and what the work around spaCy costs.

    python benchmarks/attachment.py --data DATA [--split test] [--lang de]

DATA holds en/ud-ewt, de/ud-gsd and zh/ud-gsdsimp. Attachment is scored given the gold tokens and
sentence breaks, on main labels, without punctuation. Word F starts from the raw text.
"""

import argparse
import re
import textwrap
import time
import warnings
from functools import partial
from itertools import pairwise
from pathlib import Path

from spacy.tokens import Doc

from graphfuse.syntax.conll import read_conllu
from graphfuse.syntax.docs import from_doc
from graphfuse.syntax.parsing import parse, split_sentences
from graphfuse.syntax.pipelines import DEFAULT_MODELS, load_pipeline
from graphfuse.syntax.text.language_check import LanguageWarning

PUNCTUATED = re.compile(r'\w.*[.!?。！？]["”)]?')


def read_treebank(data, lang, split):
    (path,) = data.glob(f"{lang}/ud-*/*-{split}.conllu")
    with path.open(encoding="utf-8") as lines:
        return [sentence for sentence, _ in read_conllu(lines, str(path))]


def with_gold_tokens(sentence, nlp):
    tokens = sentence.tokens
    return Doc(
        nlp.vocab,
        words=[token.form for token in tokens],
        spaces=[*(left.end != right.start for left, right in pairwise(tokens)), False],
        sent_starts=[token.index == 0 for token in tokens],
    )


def attachment(gold, nlp):
    """Unlabelled and labelled attachment scores."""
    # Not `parse`, which would cut a bracket out of a gold token.
    parsed = map(from_doc, nlp.pipe(with_gold_tokens(sentence, nlp) for sentence in gold))
    pairs = [
        (right, guess)
        for truth, sentence in zip(gold, parsed, strict=True)
        for right, guess in zip(truth.tokens, sentence.tokens, strict=True)
        if right.upos != "PUNCT"
    ]
    attached = [(right, guess) for right, guess in pairs if right.head == guess.head]
    labelled = sum(right.main_relation == guess.main_relation for right, guess in attached)
    return 100 * len(attached) / len(pairs), 100 * labelled / len(pairs)


def spans(sentences):
    return {
        (number, token.start, token.end)
        for number, sentence in enumerate(sentences)
        for token in sentence.tokens
    }


def word_f(gold, sentences):
    right, guessed = spans(gold), spans(sentences)
    return 200 * len(right & guessed) / (len(right) + len(guessed))


def sentences_found(gold, lang):
    """The share of sentences that come back whole from paragraphs of six: plain, then wrapped."""
    texts = [
        each.text for each in gold if PUNCTUATED.fullmatch(each.text) and not each.text[0].islower()
    ]
    space, width = ("", 36) if lang == "zh" else (" ", 72)
    for lay_out in (str, partial(textwrap.fill, width=width, break_on_hyphens=False)):
        found = 0
        for group in (texts[at : at + 6] for at in range(0, len(texts), 6)):
            split = split_sentences(lay_out(space.join(group)), lang=lang)
            squeezed = {"".join(text.split()) for text in split}
            found += sum("".join(text.split()) in squeezed for text in group)
        yield 100 * found / len(texts)


def timed(function):
    start = time.process_time()
    result = function()
    return result, time.process_time() - start


def measure(gold, lang):
    nlp = load_pipeline(lang)
    unlabelled, labelled = attachment(gold, nlp)
    worded = [sentence for sentence in gold if any(map(str.isalnum, sentence.text))]
    texts = [sentence.text for sentence in worded]
    parse(texts, lang=lang)  # Fills the caches that either timed run would otherwise pay for.
    docs, spacy_seconds = timed(lambda: list(nlp.pipe(texts)))
    ours, our_seconds = timed(lambda: parse(texts, lang=lang))
    scores = unlabelled, labelled, word_f(worded, parse(docs)), word_f(worded, ours)
    scores += tuple(sentences_found(gold, lang))
    return [*(f"{score:.1f}" for score in scores), f"{our_seconds / spacy_seconds:.2f}"]


def main():
    options = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    options.add_argument("--data", type=Path, required=True)
    options.add_argument("--split", choices=["dev", "test"], default="dev")
    options.add_argument("--lang", choices=DEFAULT_MODELS, action="append")
    arguments = options.parse_args()
    warnings.simplefilter("ignore", LanguageWarning)
    print("| language | UAS | LAS | word F, spaCy | word F, `parse` |", end=" ")
    print("sentences, plain | sentences, wrapped | time, `parse` / spaCy |")
    print("|---" * 8 + "|")
    for lang in arguments.lang or DEFAULT_MODELS:
        cells = measure(read_treebank(arguments.data, lang, arguments.split), lang)
        print(f"| {lang} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
