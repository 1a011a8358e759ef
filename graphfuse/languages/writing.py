"""How each language is written: what it takes to cut raw text into sentences and words."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

Words = frozenset[str]


def _words(listing: str) -> Words:
    return frozenset(listing.split())


# spaCy's tokenizers list further abbreviations.
_TITLES = _words("""
    Mr Mrs Ms Messrs Dr Prof St Mt Gen Gov Sen Rep Rev Adm Capt Cmdr Col Cpl Det Insp Lt Maj Pvt Sgt
    Spc Supt Pres Hon Fr vs v ca e.g i.e cf
""")
_ABBREVIATIONS = _words("""
    No Nos Vol Fig Art Ave Blvd Rd Ft Rs Rt Sr Jr Dept Univ Assn Nr Tel al approx est etc pp ed op
    vol no
""")


class Hint(NamedTuple):
    """An adverb that can stand beside any finite verb, and the side on which it finds that verb."""

    adverb: str
    side: int


@dataclass(frozen=True, kw_only=True)
class Writing:
    """The conventions of a written language. The defaults suit most that use the Latin script."""

    #: Frequent words that are no common word in the other languages here.
    telltales: Words = frozenset()
    #: Whether spaces part its words. If not, it is in Chinese characters, with full-width marks.
    spaced: bool = True
    full_stop: str = "."
    #: Whether writers often leave out the last stop, so that its lack marks no headline.
    omits_full_stop: bool = False

    #: Whether a line in capitals throughout is one that has lost its case.
    cased: bool = True
    capitalizes_nouns: bool = False
    #: The words that stay small in Title Case; none if the language has no such style.
    small_in_titles: Words = frozenset()

    #: Abbreviations that never end a sentence, and those that may.
    titles: Words = _TITLES
    abbreviations: Words = _ABBREVIATIONS
    #: Whether "3." can be "third".
    dots_ordinals: bool = False
    #: Words before which a line's first number is an ordinal, and no list marker.
    ranked_nouns: Words = frozenset()
    #: Words after which a citation mark is a noun: "as shown in [3]".
    cites_after: Words = frozenset()

    #: Whether a compound is written as one word, where English has a hyphen.
    closes_compounds: bool = False
    #: Conjunctions before which a hyphen stands for the rest of a word: "pre- and postwar".
    suspends_before: Words = frozenset()

    #: What makes the parser look again for the verb of a short sentence.
    hint: Hint | None = None
    #: The article that makes the parser read an opening word as a plain noun.
    article: str = ""
    #: Whether a sentence that opens with a modifier, such as "Great place.", is a mere fragment.
    subject_comes_first: bool = False
    #: Whether an adjective or a noun can be a predicate with no verb.
    has_verbless_predicates: bool = False
    #: Whether its parser would read a remark in brackets as part of the sentence around it.
    parses_remarks_apart: bool = False


WRITINGS: Mapping[str, Writing] = {
    "en": Writing(
        telltales=_words("""
            the and of to is are were has have had been that this with from for which who not it he
            she they his their its by at on be would said you we
        """),
        small_in_titles=_words("a an and as at but by for from in of on or the to with 's n't"),
        cites_after=_words("in by see of from to with than unlike and or"),
        suspends_before=_words("and or to"),
        hint=Hint("also", 1),
        article="the",
        subject_comes_first=True,
    ),
    "de": Writing(
        telltales=_words("""
            der das und ist sind nicht ein eine einen einem einer mit zu zum zur für auf dem im
            sich auch wurde wurden wird werden er sie ich wir nach bei aus über dass haben hatte
        """),
        capitalizes_nouns=True,
        titles=_TITLES | _words("Hr Hl Dipl Ing bzw vgl sog geb gest z.B d.h u.a"),
        abbreviations=_ABBREVIATIONS | _words("""
            Abb Abs Aufl Bd Chr Hrsg Jh Mio Mrd Str ehem engl evtl frz ggf griech inkl ital lat rd
            russ usw verh
        """),
        dots_ordinals=True,
        ranked_nouns=_words("""
            Januar Jänner Februar März April Mai Juni Juli August September Oktober November
            Dezember Jahrhundert Weltkrieg Platz Klasse Auflage Liga Bundesliga Spieltag FC
        """),
        cites_after=_words("in bei siehe von laut gemäß und oder"),
        closes_compounds=True,
        suspends_before=_words("und oder bis bzw sowie als wie"),
        hint=Hint("dann", -1),
    ),
    "zh": Writing(
        spaced=False,
        full_stop="。",
        omits_full_stop=True,
        cased=False,
        hint=Hint("也", 1),
        has_verbless_predicates=True,
        parses_remarks_apart=True,
    ),
    "fr": Writing(
        telltales=_words("""
            le les la et est sont une dans pour qui que pas sur au aux avec il elle été
        """)
    ),
    "es": Writing(
        telltales=_words("el los las la y que una por con para del está fue se como pero muy su")
    ),
    "it": Writing(
        telltales=_words("il gli la che della di è sono una per con non nel alla più anche")
    ),
    "nl": Writing(telltales=_words("het een van en niet zijn op voor dat werd naar hij ook")),
    "pt": Writing(telltales=_words("os uma não que com para em foi são ao é na")),
    **dict.fromkeys(_words("cs da et fi hr hu nb pl sk sl tr"), Writing(dots_ordinals=True)),
}  # fmt: skip


def writing_of(code: str) -> Writing:
    return WRITINGS.get(code) or Writing()
