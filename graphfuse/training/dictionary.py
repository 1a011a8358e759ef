"""Chinese words from CC-CEDICT, placed among WordNet's senses by their English glosses."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from graphfuse.errors import InputError
from graphfuse.lexicon import WordNetLexicon
from graphfuse.scripts import simplified
from graphfuse.tables import fold
from graphfuse.training.translation import Shares

ROW = re.compile(r"\S+ (?P<word>[\u3400-\u9fff]{1,7}) \[(?P<reading>[^]]*)\] /(?P<glosses>.*)/")
ALIAS = re.compile(r"(?:abbr\. (?:for|to)|also (?:called|known as)) (?:\w+\|)?([\u3400-\u9fff]+)")
#: What follows a verb and leaves it true: "die (of illness)", "sign (a contract)".
COMPLEMENT = re.compile(r" (?:an?|the|one's|sb|sth|of|in|from|to|for|at|with|by|as)\b.*| \w+ly$")
#: The weight of a gloss that is cut to its verb, and of each gloss against the one before.
PARTIAL, LATER = 0.6, 0.85
#: A verb with more senses, such as "take", says nothing without its complement.
MOST_VERB_SENSES = 20
#: The least weight of a sense against a word's strongest.
RAREST = 0.1


class Dictionary(NamedTuple):
    """The English glosses by word and whether it is a name, and pairs of names for one thing."""

    glosses: Mapping[tuple[str, bool], list[str]]
    aliases: list[tuple[str, str]]


def read_dictionary(lines: Iterable[str]) -> Dictionary:
    """Rows such as `辭職 辞职 [ci2 zhi2] /to resign/`. A name's reading has a capital."""
    glosses: defaultdict[tuple[str, bool], list[str]] = defaultdict(list)
    aliases = []
    for row in filter(None, map(ROW.match, lines)):
        word, is_name = simplified(row["word"]), row["reading"][:1].isupper()
        aliases += [(word, simplified(alias)) for alias in ALIAS.findall(row["glosses"])]
        plain = re.sub(r"\([^()]*\)|\b(?:fig|lit)\. ", "", row["glosses"])
        glosses[word, is_name] += [fold(g.partition(",")[0]) for g in re.split("[/;]", plain)]
    if not glosses:
        raise InputError("the dictionary has no rows such as 辭職 辞职 [ci2 zhi2] /to resign/")
    return Dictionary(glosses, [pair for pair in aliases if min(map(len, pair)) > 1])


def glossed_senses(wordnet: WordNetLexicon, dictionary: Dictionary) -> Shares:
    """Each word's senses, the strongest weighing 1. One that several glosses have is likeliest."""
    english = cache(wordnet.sense_shares)
    votes: Shares = defaultdict(lambda: defaultdict(float))
    for (word, is_name), glosses in dictionary.glosses.items():
        for rank, gloss in enumerate(glosses):
            placed = set()
            for entry, upos, weight in _readings(wordnet, gloss, is_name):
                if upos not in placed and (shares := english(entry, upos)):
                    placed.add(upos)
                    most, own = max(shares.values()), votes[word, upos.replace("PROPN", "NOUN")]
                    for sense, share in shares.items():
                        own[sense] += weight * LATER**rank * (share / most) ** 0.5
    return {key: _leading(own) for key, own in votes.items()}


def _readings(
    wordnet: WordNetLexicon, gloss: str, is_name: bool
) -> Iterator[tuple[str, str, float]]:
    """The entries of WordNet that a gloss may stand for, the better first."""
    if is_name:
        yield gloss, "PROPN", 1
    elif not gloss.startswith("to "):
        yield from ((gloss, upos, 1) for upos in ("NOUN", "ADJ", "ADV"))
    else:
        phrase = gloss.removeprefix("to ")
        yield phrase, "VERB", 1
        verb = COMPLEMENT.sub("", phrase)
        if (
            verb != "be"
            and len(wordnet.reader.lemmas(verb.replace(" ", "_"), "v")) <= MOST_VERB_SENSES
        ):
            yield verb, "VERB", PARTIAL


def _leading(votes: Mapping[str, float]) -> dict[str, float]:
    most = max(votes.values())
    weights = {sense: (vote / most) ** 2 for sense, vote in votes.items()}
    return {sense: weight for sense, weight in weights.items() if weight >= RAREST}
