"""English."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from graphfuse.languages.base import Language, words
from graphfuse.languages.closed_words import NEGATORS
from graphfuse.languages.order import ClauseOrder, Unit
from graphfuse.syntax.sentence import Token

_PLURAL_VERBS = {"is": "are", "was": "were", "has": "have", "does": "do"}
_POSSESSIVES = {"his": "person", "her": "person", "its": "thing", "their": "plural"}
_COMPLETING = words("to into onto from off as toward towards")
_SMALL_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_TENS = "thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_VOWEL_SOUND = re.compile(
    r"(?i:(?!uni(?![dmn])|u[bcklrst][aeiou]|ukr|eu|one\b|once)[aeiou]|hour|hon[eo]|heir)"
    r"|8|1[18](?!\d)"
)
_NEGATIVE_PART = re.compile(r"(?i)^(?:non|no|not|anti)-|-(?:free|negative)$")
_VOWEL_LETTER_NAMES = "AEFHILMNORSX"


class English(Language):
    code = "en"

    conjunction = "and"
    clause_joiner = (",", "and")
    predicate_joiner = ("and",)
    contrast_joiner = (",", "but")
    restrictive_relative = "that"
    clause_relative = "which"
    shares = words("all both each many most some")
    share_marker = "of"
    has_apposition = True
    has_gapping = True
    has_participle_clauses = True

    stop_words = words("""
        a about after again all also an and another any as at be because before between both but by
        can could do during each for from have he her here him his how i if in into it its just
        may me might more most much must my no nor not now of off on one only or other our out over
        own same shall she should so some such than that the their them then there these they this
        those through to too under until up very we what when where which while who whom whose why
        will with would you your 's
    """)
    pronouns: ClassVar[Mapping[str, str]] = {
        "he": "person", "him": "person", "she": "person", "her": "person",
        "it": "thing", "they": "plural", "them": "plural",
    }  # fmt: skip
    additive_conjunctions = words("and & as_well_as plus")
    disjunctions = words("or nor and/or")
    negations = NEGATORS["en"] | words("""
        n't none nobody nothing nowhere hardly scarcely barely rarely seldom no_longer
    """)
    modals = words("can could may might must shall should will would ought 'll 'd")
    futures = words("will 'll")
    permissions = words("may")
    conditionals = words("would 'd")
    obligations = words("must shall")
    guesses = words("could might")
    emphatics = words("actually really ever honestly")
    negative_prefixes = ("un", "non", "non-")
    noun_prefixes = ("co-", "ex-", "grand", "half-", "non-", "step", "sub", "sub-", "vice-")
    negative_markers = words("without instead_of rather_than")
    hedges = words("""
        ex vice shadow all_but few fewer little in_theory on_paper at_times in_effect in_part
        initially originally at_first
    """)
    plain_words = words("next else unknown unidentified unprecedented unfortunately unexpectedly")
    universals = words("all every each any no only solely exclusively most few")
    organization = "organization"
    committee = "committee"
    drug = "drug"
    artifact = "artifact"
    firm = "company"
    plain_people = words("man woman person people boy girl child teenager")
    age_endings = ("-old",)
    legal_forms = words("ltd inc llc llp plc corp co")
    others = words("another other previous former further additional separate different")
    quantifiers = words("many few several most more numerous various other certain")
    contrasting_words = words("other same opposite next last previous left right")
    partitives = words("some certain rare at_least")
    thresholds = words("over under above below than least exceed")
    frequencies = words("once twice thrice")
    rate_words = words("per every daily nightly weekly monthly")
    deadline_markers = words("within before prior_to")
    condition_markers = words("""
        if unless provided providing assuming supposing whether until once whenever wherever
        as_long_as so_long_as as_far_as so_far_as insofar_as to_the_extent in_case in_event
        every_time each_time any_time
        in_the_event on_condition subject_to depending_on barring pending absent failing
        except excepting excluding other_than apart_from aside_from but_for save_for
    """)
    concession_markers = words("even_if")
    background_markers = words("as follow following amid despite")
    occasion_markers = words("when where")
    optional_markers = words("that")
    factive_markers = words("because although though after since while whereas when as")
    causal_markers = words("because although though")
    attribution_markers = words("according_to according in_opinion in_view")
    source_markers = words("per")
    reporting_verbs = words("""
        say tell report announce state add note confirm write explain reveal show declare disclose
        find learn
    """)
    informing_verbs = words("inform advise notify note remind remember tell announce confirm")
    courtesies = words(
        "thank regret write want like sorry pleased happy glad delighted proud excited"
    )
    knowing_words = words("know aware")
    telling_verbs = words("say mean tell")
    copulas = words("be")
    calls = words("listen look wait note reminder update alert warning notice attention news")
    announcing_verbs = words("announce")
    fillers = words("you_know you_see i_mean i_honest i_frank thing_be truth_be point_be fact_be")
    comparison_markers = words("than as")
    equatives = words("as")
    degree_words = words("more less most least so too as enough how much far")
    discourse_words = words("""
        however also meanwhile nevertheless nonetheless moreover furthermore additionally therefore
        thus instead still yet likewise similarly indeed besides consequently so anyway too though
    """)
    contrast_words = words("however nevertheless nonetheless though")
    predicate_adverbs = words("already still yet away back home up down out off ahead apart aside")
    time_adverbs = words("early earlier late later sometime")
    cause_markers = words("because because_of due_to due owing_to thanks_to")
    implied_cause_markers = words("after over amid follow following for as since to")
    particles = words("up down out off away back over aside apart ahead through")
    adverbial_markers = words("""
        after amid because_of before despite due_to during following for since thanks_to throughout
        until without
    """)
    governed_markers = words("of as")
    goal_markers = words("to into")
    gerund_markers = words("of from into against")
    genitive_markers = words("of")
    collective_words = words("between among both combine compare merge mix link meet marry")
    relational_nouns = words("""
        part kind sort type form number amount lot couple series variety range majority minority
        half rest percent % dozen hundred thousand million billion end beginning start top bottom
        middle front side edge member result cause source case sign lack loss use level rate
        piece pair set group total count possibility risk chance effect impact role way means
        behalf wake course favor favour face midst verge brink charge term aftermath head sense
    """)
    light_verbs = words("""
        be put place set keep take bring get turn make leave send lay throw give hold come go
        describe regard see view treat name refer compare
    """)
    having_verbs = words("have")
    extent_markers = frozenset({"", "by"})
    range_markers = words("from_to")
    idioms = words("""
        take_place take_part take_care take_advantage make_sure make_use pay_attention give_rise
        give_birth catch_fire open_fire lose_track kick_bucket break_ice spill_bean pull_leg
        minister_prime school_high war_civil estate_real right_human gas_natural house_white
        service_secret court_supreme attack_heart penalty_death warming_global change_climate
        well_as ago_long far_so
    """)
    occurrence_verbs = words("occur happen come take_place")
    performing_verbs = words("perform conduct carry_out undertake hold make do")
    staging_verbs = words("""
        begin start launch stage hold conduct perform carry_out undergo have set impose hand give
        receive hit suffer record post secure claim take make
    """)
    implicatives = words("manage force vote come")
    result_verbs = words("beat clinch retain win")
    deciding_verbs = words("agree decide vote")
    once_only_verbs = words("bear die bury found crash sink kill murder occur happen explode")
    opposites = words("""
        rise_fall rise_drop increase_decrease increase_decline grow_shrink raise_lower win_lose
        gain_lose accept_reject approve_reject confirm_deny admit_deny pass_fail succeed_fail
        support_oppose survive_die convict_acquit allow_ban improve_worsen
    """)
    locating_markers = words("in on at")
    free_markers = words("""
        in at from near outside inside beside behind beneath along across off around aboard as
    """)
    agent_marker = "by"
    opposed_markers = words("from against without before after below above until since")
    name_markers = words("of")
    manner_endings = ("ly",)
    adjectives: ClassVar[Mapping[str, frozenset[str]]] = {
        "size": words("big large huge giant massive small little tiny tall short long wide narrow"),
        "age": words("old new young elderly ancient modern teenage"),
        "colour": words("black white red green blue yellow brown grey gray orange pink purple"),
    }
    months = words(
        "january february march april may june july august september october november december"
    )
    weekdays = words("monday tuesday wednesday thursday friday saturday sunday")
    time_words = words("today yesterday tomorrow tonight")
    numerals: ClassVar[Mapping[str, int]] = {
        **{word: value for value, word in enumerate(_SMALL_NUMBERS.split())},
        **{word: 10 * tens for tens, word in enumerate(_TENS.split(), 3)},
        "dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9,
    }  # fmt: skip
    ordinals: ClassVar[Mapping[str, int]] = {w: n for n, w in enumerate(_ORDINALS.split(), 1)}
    day_halves: ClassVar[Mapping[str, str]] = {"am": "am", "a.m.": "am", "pm": "pm", "p.m.": "pm"}
    question_words: ClassVar[Mapping[str, str]] = {
        "when": "time", "where": "place", "who": "PERSON", "whom": "PERSON", "what": "obj",
        "why": "advcl", "many": "nummod", "much": "MONEY",
    }  # fmt: skip

    concord: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "nummod": ("Number", "Determiner"),
        "acl": ("Number",),
    }

    def has_negative_part(self, word: str) -> bool:
        return bool(_NEGATIVE_PART.search(word))

    def shows_number(self, verb: Token) -> bool:
        lemma = verb.lemma.casefold()
        return lemma == "be" or (verb.features.get("Tense") != "Past" and lemma not in self.modals)

    def plural_verb(self, verb: Token) -> str | None:
        if verb.form in _PLURAL_VERBS:
            return _PLURAL_VERBS[verb.form]
        return verb.lemma if verb.upos == "VERB" and verb.form.endswith("s") else None

    def relative_pronoun(self, noun: Token, *, is_person: bool) -> str | None:
        return "who" if is_person else "which"

    def inflected_relative(self, noun: Token, case: str, *, is_person: bool) -> str | None:
        return "whose" if case == "Gen" else "whom" if is_person else "which"

    def owners(self, possessive: Token) -> tuple[tuple[str, str], ...]:
        kind = _POSSESSIVES.get(possessive.form.casefold())
        return ((kind, ""),) if kind else ()

    def can_mean_future(self, verb: Token) -> bool:
        return verb.form.endswith("ing")

    def personal_pronoun(self, noun: Token, *, is_person: bool, is_subject: bool) -> str | None:
        if noun.features.get("Number") == "Plur":
            return "they" if is_subject else "them"
        return None if is_person else "it"

    def possessive_pronoun(self, thing: Token) -> str | None:
        is_plural = thing.features.get("Number") == "Plur" and thing.upos == "NOUN"
        return "their" if is_plural else "its"

    def definite_article(self, article: Token) -> str | None:
        return "the" if article.form.casefold() in {"a", "an", "'s", "’s"} else None

    def indefinite_article(self, following: str) -> str:
        return self.fit_to_next("a", following)

    def present_participle(self, verb: Token) -> str | None:
        lemma, form = verb.lemma.casefold(), verb.form.casefold()
        if form.endswith("ied"):
            return lemma.removesuffix("ie") + ("ying" if lemma.endswith("ie") else "ing")
        if form.endswith("ed") and not lemma.endswith(("ee", "ed")):
            return form[:-2] + "ing"  # The past tense shows whether a consonant doubles.
        if re.search(r"[^aeiou][aeiou][^aeiouwxy]$|ie$", lemma) or lemma == "be":
            return None
        return re.sub(r"(?<!e)e$", "", lemma) + "ing"

    def keeps_capital(self, token: Token) -> bool:
        return token.form == "I" or super().keeps_capital(token)

    def rank(self, unit: Unit, order: ClauseOrder | None) -> float:
        if unit.role == "conj":  # A phrase after a second verb would be read as that verb's.
            return self.ranks_after["conj"]
        if unit.relation in {"obl", "advcl"} and order != "statement":
            unit = replace(unit, before_head=False)
        if unit.relation == "advmod" and unit.before_head is False:
            return self.ranks_after["other"] - 0.8
        if unit.relation == "obl" and not unit.before_head:
            return self._rank_of_adverbial(unit.role)
        return super().rank(unit, order)

    def _rank_of_adverbial(self, role: str) -> float:
        """A time or place after "because of an outage" would be read as the outage's."""
        marker = role.partition(":")[2]
        if marker in _COMPLETING or marker == "unmarked" or role == "agent":
            return self.ranks_after["other"] - 0.6
        lateness = {"place": -0.4, "time": -0.2}.get(role, 0.5 * (marker in self.adverbial_markers))
        return self.ranks_after["other"] + lateness

    def fit_to_next(self, form: str, following: str) -> str:
        if form.lower() not in {"a", "an"}:
            return form
        is_spelled_out = following[:2].isupper() and len(following.replace(".", "")) <= 3
        if is_spelled_out:
            return form[0] + "n" * (following[0] in _VOWEL_LETTER_NAMES)
        return form[0] + "n" * bool(_VOWEL_SOUND.match(following))
