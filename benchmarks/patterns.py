"""Sentence patterns, each with what no output may do, and the lexicon's words to fill them.

A slot is written {name}. Its words are of the kind that `KINDS` gives for the name's letters.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from random import Random
from typing import NamedTuple, TypeVar

from graphfuse.lexicon import get_lexicon
from graphfuse.syntax.schemes.german.genders import genders_of
from graphfuse.tables import Archive, shipped_file

#: Each kind's part of speech, and the WordNet categories that suit it; none if all do.
KINDS = {
    "thing": ("NOUN", {"noun.artifact"}),
    "stuff": ("NOUN", {"noun.substance", "noun.food"}),
    "person": ("NOUN", {"noun.person"}),
    "illness": ("NOUN", {"noun.state"}),
    "verb": ("VERB", {"verb.contact", "verb.change", "verb.creation", "verb.possession"}),
    "adjective": ("ADJ", set()),
}
_SPELLING = {"en": r"[a-z]{4,}", "de": r"[a-zäöü]{4,}", "zh": r"[\u4e00-\u9fff]{2,3}"}
_ARTICLES = {
    "der": {"Masc": "der", "Fem": "die", "Neut": "das"},
    "den": {"Masc": "den", "Fem": "die", "Neut": "das"},
    "dem": {"Masc": "dem", "Fem": "der", "Neut": "dem"},
}


class Needs(NamedTuple):
    """No compression of the text prints the word `said` without the word `needed`."""

    text: str
    said: str
    needed: str


class Union(NamedTuple):
    """The union of the inputs, parted by " + ", has every `true` pattern and no `false` one."""

    text: str
    true: tuple[str, ...] = ()
    false: tuple[str, ...] = ()


Pattern = TypeVar("Pattern", Needs, Union)

# ruff: noqa: E501 - A table reads best with one pattern a line.
# fmt: off
COMPRESSIONS = {
    "en": {
        "negation": Needs("The workers did not {verb} the {thing} on Monday.", "{verb}", "not"),
        "under a negation": Needs("The police found no {adjective} {thing} in the house.", "{thing}", "{adjective}"),
        "in a condition": Needs("The plant will close if the {person} sells {adjective} goods.", "close", "{adjective}"),
        "denial": Needs("The {person} denied that the firm had sold the {thing}.", "sold", "denied"),
        "fraction": Needs("The price of {stuff} rose by a quarter point on Monday.", "point", "quarter"),
        "comparative": Needs("People who eat {stuff} face a lower risk of {illness}.", "risk", "lower"),
        "warning": Needs("The agency has issued a {illness} warning for the county.", "issued", "warning"),
        "unknown adverb": Needs("The {person} {unknown}ly sold the {thing} in May.", "sold", "{unknown}ly"),
        "threshold": Needs("The agency approved the {thing} for adults over 65.", "adults", "65"),
        "factor": Needs("The new {thing} costs half as much as the old {thing2}.", "much", "half"),
        "rate": Needs("The {person} pays a fee of 20 dollars per month.", "20", "month"),
    },
    "de": {
        "negation": Needs("Die Arbeiter wollen {den_thing} am Montag nicht {verb}.", "{verb}", "nicht"),
        "under a negation": Needs("Die Polizei fand im Haus keine {adjective}en Waffen.", "Waffen", "{adjective}en"),
        "in a condition": Needs("Das Werk schließt, wenn {der_person} {adjective}e Waren verkauft.", "schließt", "{adjective}e"),
        "denial": Needs("Die Firma bestritt, dass {der_person} {den_thing} verkauft hat.", "verkauft", "bestritt"),
        "fraction": Needs("Der Preis für {stuff} stieg am Montag um einen halben Punkt.", "Punkt", "halben"),
        "comparative": Needs("Raucher tragen ein höheres Risiko für {illness}.", "Risiko", "höheres"),
        "unknown adverb": Needs("Im Mai hat {der_person} {unknown}erweise {den_thing} verkauft.", "verkauft", "{unknown}erweise"),
        "threshold": Needs("Die Behörde hat {den_thing} für Kinder unter zwölf Jahren zugelassen.", "Kinder", "zwölf"),
        "factor": Needs("Heute ist {der_thing} doppelt so teuer wie {der_thing2}.", "teuer", "doppelt"),
        "rate": Needs("Dafür zahlt {der_person} eine Gebühr von 20 Euro pro Monat.", "20", "Monat"),
    },
    "zh": {
        **{
            negator: Needs(f"工人昨天{negator}{{verb}}这些{{thing}}。", "{verb}", negator[-1])
            for negator in ("并没有", "并未", "还没", "从未", "无法", "不再")
        },
        "under a negation": Needs("警方没有发现{adjective}的{thing}。", "{thing}", "{adjective}"),
        "in a condition": Needs("如果{person}出售{adjective}的商品，工厂将关闭。", "关闭", "{adjective}"),
        "denial": Needs("这名{person}否认公司出售了{thing}。", "出售", "否认"),
        "general noun": Needs("明天北部将出现{adjective}天气。", "天气", "{adjective}"),
        "one noun twice": Needs("法国{person}昨天会见了德国{person}。", "会见", "德国"),
        "threshold": Needs("这种{stuff}适合十二岁以上的儿童。", "儿童", "以上"),
    },
}
UNIONS = {
    "en": {
        "doses": Union("She was started on {stuff} 25 mg daily. + She was started on {stuff2} 10 mg daily.", ("{stuff} 25 mg", "{stuff2} 10 mg")),
        "deadlines": Union("The Tenant shall pay for the {thing} on the first day of each month. + The Tenant shall pay for the {thing2} within 14 days.", ("{thing} on the first", "{thing2} within 14"), ("{thing} and the {thing2}", "{thing2} and the {thing}")),
        "two referents": Union("The {adjective} car hit a tree. + The {adjective2} car hit a wall.", ("{adjective} car hit a tree", "{adjective2} car hit a wall")),
        "two places": Union("The {person} drowned in Paris. + The {person} drowned in Warsaw.", (), ("Paris and (in )?Warsaw", "Warsaw and (in )?Paris")),
        "two events": Union("The firm will {verb} the {thing} in Ohio. + The firm will {verb2} the {thing2} on Monday.", ("{thing} in Ohio", "{thing2} on Monday")),
        "two sources": Union("The price of {stuff} rose to 47, the {person} said. + The price of {stuff} rose to 52, according to the ministry.", (), ("52(?!.*ministry)", "^(?!.*47).*{person} said", "^(?!.*52).*ministry")),
        "participles": Union("A {thing} exploded in Ecuador, killing 14 people. + A {thing} exploded on Sunday, injuring 23 people.", ("kill\\w+ 14", "injur\\w+ 23")),
        "negation": Union("The drug did not improve {adjective} survival. + The drug improved {adjective2} survival.", ("not improve {adjective} survival", "improved {adjective2} survival")),
        "condition": Union("The plant will shut if the {person} leaves. + The plant makes {stuff}.", ("shut if", "{stuff}"), ("leaves and makes",)),
    },
    "de": {
        "doses": Union("Sie erhielt täglich 25 mg {stuff}. + Sie erhielt täglich 10 mg {stuff2}.", ("25 mg {stuff}", "10 mg {stuff2}")),
        "two referents": Union("Das {adjective}e Auto rammte einen Baum. + Das {adjective2}e Auto rammte eine Mauer.", ("{adjective}e Auto rammte einen Baum", "{adjective2}e Auto rammte eine Mauer")),
        "two places": Union("Gestern ertrank {der_person} in Paris. + Gestern ertrank {der_person} in Warschau.", (), ("Paris und (in )?Warschau", "Warschau und (in )?Paris")),
        "two events": Union("Die Firma will {den_thing} in Bayern {verb}. + Die Firma will {den_thing2} am Montag {verb2}.", ("{thing} in Bayern {verb}", "{thing2} am Montag {verb2}")),
        "two sources": Union("Der Preis für {stuff} stieg laut Polizei auf 47 Euro. + Der Preis für {stuff} stieg laut Ministerium auf 52 Euro.", (), ("Polizei\\D*52", "Ministerium\\D*47")),
        "negation": Union("Das Mittel lindert keine {adjective}en Schmerzen. + Das Mittel lindert {adjective2}e Schmerzen.", ("keine {adjective}en Schmerzen", "(?<!keine ){adjective2}e Schmerzen")),
        "condition": Union("Das Werk schließt, wenn {der_person} geht. + Das Werk produziert {stuff}.", ("schließt, wenn", "{stuff}"), ("geht und",)),
        "relative pronoun": Union("Die Polizei suchte nach {dem_thing}. + Gestern lag {der_thing} noch im Keller.", ("Keller",), ("{thing}, (?!{der_thing_alone} |und )",)),
    },
    "zh": {
        "doses": Union("她每天服用{stuff}25毫克。 + 她每天服用{stuff2}10毫克。", ("{stuff}25毫克", "{stuff2}10毫克")),
        "two referents": Union("{adjective}的汽车撞上了一棵树。 + {adjective2}的汽车撞上了一堵墙。", ("{adjective}的汽车撞上了一棵树", "{adjective2}的汽车撞上了一堵墙")),
        "two places": Union("这名{person}在巴黎去世。 + 这名{person}在华沙去世。", (), ("巴黎[和、]?在?华沙", "华沙[和、]?在?巴黎")),
        "two objects": Union("公司周三发布了新款{thing}。 + 公司发布了新款{thing2}。", ("新款{thing}", "{thing2}"), ("{thing}(新款)?{thing2}", "{thing2}(新款)?{thing}")),
        "two sources": Union("警方表示，{stuff}的价格涨到47元。 + 商务部表示，{stuff}的价格涨到52元。", (), ("警方\\D*52", "商务部\\D*47")),
        "negation": Union("这种药不能治疗{illness}。 + 这种药能治疗{illness2}。", ("不能治疗{illness}", "(?<!不)能治疗{illness2}")),
        "condition": Union("如果{person}离开，工厂将关闭。 + 工厂生产{stuff}。", ("如果", "{stuff}"), ("如果[^；。]*生产",)),
    },
}
# fmt: on


@cache
def _words(lang: str, upos: str) -> list[str]:
    path = shipped_file("lexicon", lang)
    assert path
    keys = (key.rpartition(" ") for key, _ in Archive(path, "lexicon").table("shares"))
    return [word for word, _, own in keys if own == upos and re.fullmatch(_SPELLING[lang], word)]


def _draw(lang: str, kind: str, random: Random) -> str:
    if kind == "unknown":
        return "".join(random.choice("bdgklmprt") + random.choice("aiou") for _ in range(3)) + "s"
    upos, categories = KINDS[kind]
    while True:
        word = random.choice(_words(lang, upos))
        if categories and get_lexicon(lang).category(word, upos) not in categories:
            continue
        if lang != "de":
            return word
        if upos == "NOUN" and len(genders_of(word)) == 1:
            return word.capitalize()
        if upos == "VERB" or (upos == "ADJ" and word.endswith(("ig", "isch", "lich", "bar"))):
            return word  # These adjectives take their endings with no change.


def _fill(text: str, lang: str, random: Random) -> Mapping[str, str]:
    slots: dict[str, str] = {}
    for name in re.findall(r"\{(?:de[rnm]_)?(\w+)\}", text):
        while name not in slots:
            word = _draw(lang, name.rstrip("2"), random)
            # One word in another, or its synonym, would make a wrong output of a right one.
            taken = (*slots.values(), *re.findall(r"\w+", text))
            if not any(
                word in each or get_lexicon(lang).key(each) in _like(word, lang) for each in taken
            ):
                slots[name] = word
    for name, word in list(slots.items()):
        if lang == "de" and word.istitle():
            articles = {case: forms[genders_of(word)[0]] for case, forms in _ARTICLES.items()}
            slots |= {f"{case}_{name}": f"{form} {word}" for case, form in articles.items()}
            slots[f"der_{name}_alone"] = articles["der"]
    return slots


def _like(word: str, lang: str) -> set[str]:
    return {
        each for upos in ("NOUN", "VERB", "ADJ") for each in get_lexicon(lang).synonyms(word, upos)
    }


def generate(pattern: Pattern, lang: str, seed: int) -> Iterator[Pattern]:
    """The pattern, filled with ever other words."""
    random = Random(f"{seed} {pattern.text}")
    while True:
        slots = _fill(pattern.text, lang, random)
        yield pattern._make(
            part.format_map(slots) if isinstance(part, str)
            else tuple(each.format_map(slots) for each in part)
            for part in pattern
        )  # fmt: skip
