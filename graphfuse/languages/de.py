"""German."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from graphfuse.languages.base import Language, words
from graphfuse.languages.closed_words import NEGATORS
from graphfuse.languages.order import ClauseOrder, Unit
from graphfuse.syntax.sentence import Token

_SMALL_NUMBERS = "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf"
_TENS = "zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig"
_ORDINALS = "erster zweiter dritter vierter fünfter sechster siebter achter neunter zehnter"
_RELATIVE_PRONOUNS = {"Masc": "der", "Fem": "die", "Neut": "das"}
_INFLECTED_RELATIVES = {
    "Acc": {"Masc": "den", "Fem": "die", "Neut": "das", "Plur": "die"},
    "Dat": {"Masc": "dem", "Fem": "der", "Neut": "dem", "Plur": "denen"},
    "Gen": {"Masc": "dessen", "Fem": "deren", "Neut": "dessen", "Plur": "deren"},
}
_ADJECTIVE_STEM = re.compile(r"(.{3,}?)e[mnrs]?")
_WEAK = dict.fromkeys(
    [("Nom", "Masc"), ("Nom", "Fem"), ("Nom", "Neut"), ("Acc", "Fem"), ("Acc", "Neut")], "e"
)
_MIXED = _WEAK | {("Nom", "Masc"): "er", ("Nom", "Neut"): "es", ("Acc", "Neut"): "es"}
# By the kind of article. Every other form ends in "en".
_SINGULAR_ENDINGS = {"definite": _WEAK, "indefinite": _MIXED, "possessive": _MIXED}
_SEPARABLE_PREFIX = re.compile(
    r"(?!antwort|angel|anker|analy|anim|beiß|beicht|einig|herrsch|hinder|hinter|hink|zuck|zuti)"
    r"(zurück|zusammen|weiter|heraus|herein|hervor|hinaus|hinzu|voraus|voran|vorbei|statt|teil"
    r"|fest|fort|nach|auf|aus|bei|dar|ein|her|hin|los|mit|vor|weg|ab|an|zu)(?=\w{4})"
)

# The fields of a clause: the front, the finite verb, the middle, the other verbs, the rest.
_FRONT, _SECOND, _VERB_LAST = -17, -16, 0.8
_MIDDLE_FIELD = {
    "expl": -15.5, "nsubj": -15, "time": -13, "iobj": -12, "advmod": -11, "obj": -10,
    "obl": -9, "negation": -8, "xcomp": -6,
}  # fmt: skip
_PRONOUNS_IN_MIDDLE = -15.2
_OUTSIDE_FIELDS = frozenset({"cc", "punct"})


class German(Language):
    code = "de"

    conjunction = "und"
    clause_joiner = (",", "und")
    predicate_joiner = ("und",)
    contrast_joiner = (",", "aber")
    clause_relative = "was"
    moves_verbs = True
    closes_compounds = True
    has_gapping = True
    sets_off_clauses = True

    stop_words = words("""
        aber alle als also am an auch auf aus bei bis da dann das dass dem den der des die dies
        dieser doch dort du durch ein eine er es für haben hier ich ihr im in ja jener kein können
        man mehr mit müssen nach nicht noch nun nur ob oder schon sehr sein sich sie so sollen
        über um und unter vom von vor was weil welcher wenn wer werden wie wir wo wollen zu zum zur
    """)
    pronouns: ClassVar[Mapping[str, str]] = {
        "er": "any", "ihn": "any", "ihm": "any", "sie": "any", "ihr": "any", "ihnen": "plural",
        "es": "any",
    }  # fmt: skip
    additive_conjunctions = words("und sowie &")
    disjunctions = words("oder noch bzw. beziehungsweise")
    negations = NEGATORS["de"] | words("""
        nimmer kein keiner keinerlei mitnichten nichts niemand nirgendwo kaum
    """)
    negative_prefixes = ("un", "nicht", "nicht-")
    noun_prefixes = ("be", "ent", "er", "gegen", "miss", "nach", "un", "unter", "ver", "vor")
    negative_markers = words("ohne statt anstatt")
    modals = words("können dürfen mögen müssen sollen wollen")
    permissions = words("dürfen")
    hedges = words("wohl früher meist wenig vorerst zunächst anfangs ursprünglich")
    denials = words("verbot aufhören unterbleiben wegfallen")
    plain_words = words("""
        alt erst letzt zweit dritt besonderer zwar mittlerweile zuvor vorher davor unmittelbar
        unbedingt online
    """)
    universals = words(
        "alle aller jeder jede kein keiner nur lediglich ausschließlich sämtlich meist"
    )
    organization = "Organisation"
    committee = "Ausschuss"
    firm = "Firma"
    plain_people = words("mann frau person junge mädchen kind jugendlicher")
    age_endings = ("jährig", "jährige", "jährigen", "jähriger")
    legal_forms = words("gmbh ag kg se ohg eg e.v.")
    polite_pronouns = frozenset({"Sie", "Ihnen"})
    others = words("anderer ander weiterer weit zusätzlich")
    quantifiers = words("viel vieler wenig mehrere zahlreich verschieden anderer")
    contrasting_words = words("anderer gleich nächster letzter vorig linker rechter")
    partitives = words("manch mancher einige einiger bestimmt selten zumindest")
    thresholds = words("über unter ab oberhalb unterhalb als mindestens höchstens")
    frequencies = words("einmal zweimal dreimal viermal")
    rate_words = words("pro je täglich wöchentlich monatlich jährlich")
    deadline_markers = words("innerhalb binnen bevor")
    condition_markers = words("""
        wenn falls sofern soweit solange sobald ob außer in_fall in_falle im_fall im_falle
        unter_voraussetzung unter_bedingung
        vorausgesetzt vorbehaltlich ausgenommen abgesehen
    """)
    factive_markers = words("weil da obwohl obgleich nachdem während als seit seitdem")
    causal_markers = words("weil da obwohl obgleich")
    attribution_markers = words(
        "laut zufolge gemäß nach_angabe nach_ansicht nach_meinung nach_aussage"
    )
    source_markers = words("nach")
    reporting_verbs = words("""
        sagen berichten erklären mitteilen melden bestätigen schreiben betonen ankündigen zeigen
        hinzufügen feststellen
    """)
    informing_verbs = words("informieren mitteilen hinweisen erinnern")
    comparison_markers = words("als wie")
    equatives = words("so")
    degree_words = words("mehr weniger so zu genauso ebenso genug wie viel")
    discourse_words = words("""
        jedoch auch außerdem zudem dennoch trotzdem allerdings daher deshalb also somit aber doch
        ferner ebenfalls hingegen dagegen unterdessen
    """)
    contrast_words = words("jedoch dennoch trotzdem allerdings")
    predicate_adverbs = words("schon bereits noch mehr davon fort weg zurück")
    adverbial_markers = words("angesichts aufgrund dank für infolge ohne seit trotz wegen während")
    governed_markers = words("als")
    genitive_markers = frozenset({"", "von"})
    collective_words = words("zwischen beide verbinden vergleichen treffen heiraten")
    relational_nouns = words("""
        teil art form zahl anzahl menge reihe mehrheit hälfte rest prozent ende anfang beginn
        mitte seite rand mitglied folge ergebnis grund ursache fall rahmen laufe lauf zuge zug
        verbot sohn tochter name höhe bereich hand sinn hilfe bezug hinblick
    """)
    light_verbs = words("""
        sein werden bringen kommen stellen setzen legen nehmen ziehen geraten stehen halten machen
        gehen liegen bleiben bezeichnen gelten führen
    """)
    having_verbs = words("haben")
    extent_markers = frozenset({"", "um"})
    range_markers = words("von_auf von_bis")
    idioms = words("""
        bringen_ausdruck stellen_verfügung stehen_verfügung nehmen_kauf nehmen_anspruch
        kommen_leben treten_kraft spielen_rolle stellen_frage ziehen_betracht kommen_welt
        krieg_kalt nation_vereint staat_vereinigt weltkrieg_erster weltkrieg_zweiter
    """)
    occurrence_verbs = words(
        "ereignen geschehen passieren erfolgen stattfinden auftreten fallen ausbrechen"
    )
    performing_verbs = words("durchführen vornehmen")
    once_only_verbs = words("gebären geboren sterben begraben gründen abstürzen sinken töten")
    opposites = words("""
        steigen_fallen steigen_sinken wachsen_schrumpfen erhöhen_senken gewinnen_verlieren
        bestätigen_bestreiten bestätigen_dementieren überleben_sterben erlauben_verbieten
    """)
    cause_markers = words("weil da denn wegen aufgrund infolge dank")
    implied_cause_markers = words("nach nachdem angesichts um")
    opposed_markers = words("aus von gegen ohne vor nach unter über bis seit")
    free_markers = words("in im bei beim vor mit aus neben hinter zwischen als")
    locating_markers = words("in an um auf im am")
    adjectives: ClassVar[Mapping[str, frozenset[str]]] = {
        "size": words("groß riesig klein winzig hoch niedrig lang kurz breit schmal"),
        "age": words("alt neu jung modern antik"),
        "colour": words("schwarz weiß rot grün blau gelb braun grau"),
    }
    months = words(
        "januar februar märz april mai juni juli august september oktober november dezember"
    )
    weekdays = words("montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag")
    time_words = words("heute gestern morgen jahr monat woche tag uhr jahrhundert")
    day_parts = ("morgen", "mittag", "abend", "nacht")
    numerals: ClassVar[Mapping[str, int]] = {
        **{word: value for value, word in enumerate(_SMALL_NUMBERS.split())},
        **{word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)},
        "dutzend": 12, "hundert": 100,
        "tausend": 10**3, "million": 10**6, "milliarde": 10**9,
    }  # fmt: skip
    ordinals: ClassVar[Mapping[str, int]] = {w: n for n, w in enumerate(_ORDINALS.split(), 1)}
    day_halves: ClassVar[Mapping[str, str]] = {
        "morgens": "am", "vormittags": "am", "nachmittags": "pm", "abends": "pm",
    }  # fmt: skip
    contractions = words("am ans aufs beim durchs fürs im ins übers ums unterm vom vorm zum zur")
    question_words: ClassVar[Mapping[str, str]] = {
        "wann": "time", "wo": "place", "wer": "PERSON", "was": "obj", "warum": "advcl",
        "viele": "nummod",
    }  # fmt: skip

    concord: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "amod": ("Number", "Gender", "Case", "Determiner"),
        "nummod": ("Number", "Determiner"),
        "acl": ("Number", "Gender"),
        "appos": ("Case",),
    }

    def plural_verb(self, verb: Token) -> str | None:
        if verb.features.get("Tense") == "Past":
            return verb.form + ("n" if verb.form.endswith("e") else "en")
        if verb.form == "ist":
            return "sind"
        return verb.lemma if verb.lemma.endswith("n") and verb.lemma != "sein" else None

    def relative_pronoun(self, noun: Token, *, is_person: bool) -> str | None:
        if noun.features.get("Number") == "Plur":
            return "die"
        return _RELATIVE_PRONOUNS.get(noun.features.get("Gender", ""))

    def inflected_relative(self, noun: Token, case: str, *, is_person: bool) -> str | None:
        kind = "Plur" if noun.features.get("Number") == "Plur" else noun.features.get("Gender", "")
        return _INFLECTED_RELATIVES.get(case, {}).get(kind)

    def owners(self, possessive: Token) -> tuple[tuple[str, str], ...]:
        form = possessive.form.casefold()
        if form.startswith("sein"):
            return ("any", "Masc"), ("any", "Neut")
        return (("any", "Fem"), ("plural", "")) if form.startswith("ihr") else ()

    def personal_pronoun(self, noun: Token, *, is_person: bool, is_subject: bool) -> str | None:
        relative = is_subject and self.relative_pronoun(noun, is_person=is_person)
        return {"der": "er", "die": "sie", "das": "es"}.get(relative or "")

    def adjective_form(self, adjective: Token, noun: Mapping[str, str]) -> str | None:
        """Only after an article, which shows that the case and gender are no guess."""
        stem = _ADJECTIVE_STEM.fullmatch(adjective.form)
        endings = _SINGULAR_ENDINGS.get(noun.get("Determiner", ""))
        if not (stem and endings and adjective.form[0] == adjective.form[0].lower()):
            return None
        if not {"Case", "Gender", "Number"} <= noun.keys():
            return None
        is_plural = noun["Number"] == "Plur"
        return stem[1] + ("en" if is_plural else endings.get((noun["Case"], noun["Gender"]), "en"))

    def split_for_main_clause(self, token: Token) -> tuple[Token, ...]:
        """Part a separable verb: "ankam" gives "an" and "kam"."""
        prefix = _SEPARABLE_PREFIX.match(token.lemma)
        if token.upos != "VERB" or not prefix or not token.form.startswith(prefix[0]):
            return (token,)
        cut = token.start + prefix.end()
        particle = replace(
            token, form=prefix[0], upos="ADP", relation="compound:prt", end=cut, features={}
        )
        return particle, replace(token, form=token.form[prefix.end() :], start=cut)

    def keeps_capital(self, token: Token) -> bool:
        is_polite = token.form in self.polite_pronouns and token.features.get("Person") == "2"
        if token.upos == "ADJ" and not token.form.endswith("er"):  # But "Wiener".
            return token.form[1:] != token.form[1:].lower()
        return token.upos in {"NOUN", "X"} or is_polite or super().keeps_capital(token)

    def rank(self, unit: Unit, order: ClauseOrder | None) -> float:
        if unit.is_finite_verb:
            return _VERB_LAST if order == "subordinate" else _SECOND
        if unit.relation in {"aux", "cop"}:
            return _VERB_LAST / 2
        middle = _MIDDLE_FIELD.get(unit.role, _MIDDLE_FIELD.get(unit.relation))
        if middle is not None:
            return min(middle, _PRONOUNS_IN_MIDDLE) if unit.is_pronoun else middle
        if unit.relation == "advcl" and unit.before_head and order == "statement":
            return self.ranks_after["advcl"]
        return super().rank(unit, order)

    def arrange(self, units: Sequence[Unit], order: ClauseOrder) -> Sequence[Unit]:
        verb = next((unit for unit in units if unit.is_finite_verb), None)
        if verb is None or order == "free":
            return units
        rest = [unit for unit in units if unit is not verb]
        opening = next(at for at, unit in enumerate(units) if unit.relation not in _OUTSIDE_FIELDS)
        lead, body = rest[:opening], rest[opening:]
        if order != "statement":
            body = _pronouns_first(body)
        if order == "predicate":
            return [*lead, verb, *body]
        if order == "subordinate":
            end = len(body)
            while end and (
                self.rank(body[end - 1], order) > 7 or body[end - 1].relation == "punct"
            ):
                end -= 1
            return [*lead, *body[:end], verb, *body[end:]]
        front = _front_field(body, units.index(verb) - opening)
        return [*lead, *front, verb, *(unit for unit in body if unit not in front)]


def _pronouns_first(body: Sequence[Unit]) -> list[Unit]:
    """What stood in front of the verb now follows the weak pronouns: "machte sich 2015"."""
    if any(unit.role == "nsubj" or unit.relation in {"mark", "relative"} for unit in body):
        return list(body)
    weak = [u for u in body if u.relation == "expl" or (u.is_pronoun and u.role in {"obj", "iobj"})]
    return [*weak, *(unit for unit in body if unit not in weak)]


def _front_field(body: Sequence[Unit], before_verb: int) -> list[Unit]:
    """The one constituent that stands before a statement's finite verb."""
    if before_verb == 1 and body[0].relation not in {"head", "compound", "negation", "expl"}:
        return [body[0]]
    subjects = [unit for unit in body if unit.role == "nsubj"]
    has_placeholder = any(unit.relation == "expl" for unit in body)
    if subjects and not (has_placeholder and subjects[0].relation == "csubj"):
        return subjects
    return [unit for unit in body if unit.relation in {"obl", "advmod", "obj", "expl"}][:1]
