"""Has the multilingual encoder read a language's common words, and keeps their vectors.

python -m graphfuse.training.vectors LANG vectors-LANG.zip [--spellings TEXT]
"""

import argparse
import re
from collections.abc import Iterable, Sequence
from heapq import nlargest
from itertools import chain
from pathlib import Path

import numpy as np

from graphfuse.encoders import MULTILINGUAL, locate_model
from graphfuse.lexicon.vectors import DIMENSIONS, Array, write_vectors
from graphfuse.tables import SHIPPED, Archive, fold
from graphfuse.training.corpus import read_text

#: A word is read in a phrase. Alone, the German "Brand" would be taken for the English one.
FRAMES = {
    "en": {"NOUN": "a {}", "VERB": "They {} it.", "ADJ": "It is {}.", "ADV": "It went {}."},
    "de": {"NOUN": "der {}", "VERB": "Sie wollen es {}.", "ADJ": "Es ist {}."},
    "zh": {"NOUN": "这个{}", "VERB": "他们{}了", "ADJ": "很{}"},
}
ENTRIES = 24_000
#: How much rarer a phrasal verb is taken to be than the rarest of its words.
PHRASE_RARITY = 100
BATCH = 256


def common_entries(lang: str) -> list[tuple[str, str]]:
    """The commonest words of the shipped lexicon, each with a part of speech."""
    from wordfreq import get_frequency_dict

    frequencies = get_frequency_dict(lang)
    found = {}
    for key, _ in Archive(SHIPPED / f"lexicon-{lang}.zip", "lexicon").table("shares"):
        *parts, upos = key.split()
        if upos in FRAMES[lang] and len(parts) <= (2 if upos == "VERB" else 1):
            rarest = min(frequencies.get(part, 0) for part in parts)
            found[" ".join(parts), upos] = rarest / PHRASE_RARITY ** (len(parts) - 1)
    return nlargest(ENTRIES, filter(found.get, found), key=found.__getitem__)


def framed(entries: Iterable[tuple[str, str]], lang: str, text: Iterable[str]) -> list[str]:
    """Each word in its phrase, with the capital and the ß that it has in the text."""
    words = chain.from_iterable(re.findall(r"\w+", line) for line in text)
    spellings = {(fold(word), word.istitle()): word for word in words}
    return [FRAMES[lang][upos].format(spellings.get((w, upos == "NOUN"), w)) for w, upos in entries]


def read_phrases(phrases: Sequence[str]) -> Array:
    """The encoder's vector of each phrase. PyTorch reads them in batches, which is far faster."""
    import torch
    from tokenizers import Tokenizer
    from transformers import AutoModel

    folder = locate_model(MULTILINGUAL)
    network = AutoModel.from_pretrained(folder, dtype=torch.bfloat16)
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    pieces = [tokenizer.encode(phrase).ids for phrase in phrases]
    lengths = np.array(list(map(len, pieces)))
    vectors = np.zeros((len(pieces), network.config.hidden_size), np.float32)
    with torch.inference_mode():
        for length in set(lengths):
            (alike,) = np.nonzero(lengths == length)
            for batch in np.split(alike, range(BATCH, len(alike), BATCH)):
                states = network(torch.tensor([pieces[at] for at in batch])).last_hidden_state
                vectors[batch] = states.float().mean(1).numpy()
    return vectors


def condensed(vectors: Array, tags: Sequence[str]) -> Array:
    """Without what the words of one frame share, and along their principal axes only."""
    centred = vectors.copy()
    for tag in set(tags):
        own = np.array(tags) == tag
        centred[own] -= vectors[own].mean(0)
    _, axes = np.linalg.eigh(centred.T @ centred)
    # A random turn spreads the variance evenly, so that one scale suits every coordinate.
    turn, _ = np.linalg.qr(np.random.default_rng(0).normal(size=(DIMENSIONS, DIMENSIONS)))
    return np.asarray(centred @ axes[:, -DIMENSIONS:] @ turn, np.float32)


def main() -> None:
    options = argparse.ArgumentParser(description="Build a language's table of word vectors.")
    options.add_argument("lang", choices=FRAMES)
    options.add_argument("output", type=Path)
    options.add_argument("--spellings", type=Path, help="A text that has the words as printed.")
    arguments = options.parse_args()
    entries = common_entries(arguments.lang)
    text = read_text(arguments.spellings) if arguments.spellings else ()
    vectors = read_phrases(framed(entries, arguments.lang, text))
    vectors = condensed(vectors, [upos for _, upos in entries])
    write_vectors(dict(zip(entries, vectors, strict=True)), arguments.output)


if __name__ == "__main__":
    main()
