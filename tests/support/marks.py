"""Pruning a sentence at random, and judging the marks and spacing of the text alone."""

import re
from itertools import pairwise

import graphfuse as gf

PAIRS = ("()", "[]", "{}", "（）", "【】", "《》", "「」", "『』")
QUOTES = ('"“”„', "«»")
# Each is a fault unless the input has it too.
BLEMISHES = {
    "two separators": r"[,;:，、；：] ?[,;:.!?，、；：。！？)）]",
    "a separator after an opening mark": r"[(（\[「] ?[,;:，、；：]",
    "a separator at the start": r"^\W*[,;:，、；：)）]",
    "a separator at the end": r"[,，、]$",
    "empty brackets": r"[(（\[《「“] ?[)）\]》」”]",
    "a space before a mark": r"\s[,;.?!)）](?:\s|$)",
    "a space after an opening bracket": r"[(（]\s",
    "no space after a separator": r"[a-zäöü][,;][a-zA-Z]",
    "no space around brackets": r"[a-zäöü]\(|\)[a-zA-Z]",
    "two spaces": r"\s\s",
}


def prune(sentence, lang, random):
    """A compression under random weights, with a word dropped or a length set, or neither."""

    def weigh(graph):
        for *_, edge in graph.edges(data=True):
            edge["weight"] = random.uniform(-1, 1)

    words = [token.form for token in sentence.tokens if token.form.isalpha()] or [None]
    limits = random.choice(
        [{}, {"max_words": random.randint(1, len(words))}, {"drop": [random.choice(words)]}]
    )
    options = {"mode": random.choice(["gist", "skeleton"]), "weights": "zero", "scorers": [weigh]}
    try:
        return gf.compress(sentence, lang=lang, **options, **limits if words[0] else {})
    except (gf.InfeasibleError, gf.InputError):
        if not limits:
            raise
        return gf.compress(sentence, lang=lang, **options)


def faults(fusion, source):
    """What is wrong with the marks and spaces of a compression of `source`."""
    text = fusion.text
    found = [
        f"unpaired {pair}" for pair in PAIRS if _is_paired(source, pair) > _is_paired(text, pair)
    ]
    found += [f"unpaired {kind}" for kind in QUOTES if _is_odd(text, kind) > _is_odd(source, kind)]
    found += [
        name
        for name, pattern in BLEMISHES.items()
        if re.search(pattern, text) and not re.search(pattern, source)
    ]
    if _is_one_sentence(source) and _asks(source) != _asks(text):
        found.append("a question made or unmade")
    found += [f"{a.form} runs into {b.form}" for a, b in pairwise(fusion.words) if _run_on(a, b)]
    try:
        fusion.verify()
    except gf.GraphfuseError as error:
        found.append(str(error))
    return found


def _is_paired(text, pair):
    depth = 0
    for mark in text:
        depth += (mark == pair[0]) - (mark == pair[1])
        if depth < 0:
            return False
    return not depth


def _is_odd(text, marks):
    return sum(map(text.count, marks)) % 2 == 1


def _is_one_sentence(text):
    """Whether no stop, colon or quotation within it could bound a question."""
    return not re.search(r"[.!?。！？:：\"“”„「(（].*\w|[(（]\?", text)


def _asks(text):
    return bool(re.search(r"[?？]\W*$", text))


def _run_on(left, right):
    touch = left.start + len(left.form) == right.start
    are_spelled = re.fullmatch(r"[^\W\u3400-\u9fff]{2}", left.form[-1] + right.form[0])
    touched = left.sources and right.sources and left.sources[0].end == right.sources[0].start
    return bool(touch and are_spelled and not touched)
