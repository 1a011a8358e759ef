"""The generic language profile, which knows Universal Dependencies and no vocabulary."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import ClassVar

from graphfuse.languages.classes import WordClass, get_word_classes
from graphfuse.languages.order import ClauseOrder, Unit
from graphfuse.syntax.sentence import Sentence, Token

Words = frozenset[str]


def words(listing: str) -> Words:
    """A word list written with spaces between entries and underscores within them."""
    return frozenset(entry.replace("_", " ") for entry in listing.split())


def is_word(text: str) -> bool:
    return any(map(str.isalnum, text))


class Language:
    """What graphfuse knows of a language. Subclass it and override what differs.

    Word lists hold case-folded lemmas.
    """

    code: str = "und"
    spaced: ClassVar[bool] = True
    compression_mode: ClassVar[str] = "gist"

    # The closed list of what may be printed without a source.
    comma: ClassVar[str] = ","
    semicolon: ClassVar[str] = ";"
    full_stop: ClassVar[str] = "."
    list_comma: ClassVar[str] = ","
    conjunction: ClassVar[str] = ""
    clause_joiner: ClassVar[tuple[str, ...]] = (";",)
    predicate_joiner: ClassVar[tuple[str, ...]] = ()
    #: What joins a clause in place of its "however".
    contrast_joiner: ClassVar[tuple[str, ...]] = ()
    #: What opens a relative clause that no comma sets off, if one word always can.
    restrictive_relative: ClassVar[str] = ""
    #: What opens one that comments on a whole clause.
    clause_relative: ClassVar[str] = ""
    #: What can open a relative clause on some of many, and the word after it: "each", "of" which.
    shares: ClassVar[Words] = frozenset()
    share_marker: ClassVar[str] = ""
    has_apposition: ClassVar[bool] = False
    #: Whether the finite verb stands elsewhere in a subordinate clause than in a main one.
    moves_verbs: ClassVar[bool] = False
    #: Whether every subordinate clause stands between commas.
    sets_off_clauses: ClassVar[bool] = False

    #: Whether all of a noun's modifiers and complements stand before it.
    nouns_come_last: ClassVar[bool] = False
    #: Whether predicates are strung together with no conjunction, none modifying another.
    has_serial_verbs: ClassVar[bool] = False
    #: Whether a phrase that a verb governs follows it as an object, so that others are adverbials.
    governs_only_objects: ClassVar[bool] = False
    #: Whether a comparative shows in the word's form, and not only by the marker of its standard.
    marks_degree: ClassVar[bool] = True
    #: Whether one preposition or auxiliary can serve several conjuncts.
    shares_function_words: ClassVar[bool] = True

    #: Whether a compound noun is written as one word, which ends with what it is a kind of.
    closes_compounds: ClassVar[bool] = False
    #: Whether a joined clause can leave out a verb that its host has: "and 1938 to Rome".
    has_gapping: ClassVar[bool] = False
    #: Whether a clause can leave out a subject that has just been named as an object.
    has_topic_chains: ClassVar[bool] = False
    #: Whether a passive or a result can be added as a bare participle: ", born in Ulm,".
    has_participle_clauses: ClassVar[bool] = False

    #: Whether a person who is named again goes by the last word of their name.
    shortens_names: ClassVar[bool] = True
    #: Whether a singular noun needs an article, or a possessor in its place.
    has_articles: ClassVar[bool] = True

    stop_words: ClassVar[Words] = frozenset()
    #: Third-person pronouns, with what each can stand for: "person", "thing", "any" or "plural".
    pronouns: ClassVar[Mapping[str, str]] = {}
    #: Conjunctions whose conjuncts each hold alone.
    additive_conjunctions: ClassVar[Words] = frozenset()
    disjunctions: ClassVar[Words] = frozenset()
    negations: ClassVar[Words] = frozenset()
    #: Prefixes that deny the rest of an adjective.
    negative_prefixes: ClassVar[tuple[str, ...]] = ()
    #: Prefixes that make another noun, and no kind of the rest: "vice-", "Ver".
    noun_prefixes: ClassVar[tuple[str, ...]] = ()
    #: Prepositions that deny their phrase: "without".
    negative_markers: ClassVar[Words] = frozenset()
    modals: ClassVar[Words] = frozenset()
    #: The modals that foretell, those that allow, and those that only suppose: "would".
    futures: ClassVar[Words] = frozenset()
    permissions: ClassVar[Words] = frozenset()
    conditionals: ClassVar[Words] = frozenset()
    #: The modals that lay down one and the same duty: "shall", "must".
    obligations: ClassVar[Words] = frozenset()
    #: The modals that only guess, and so grant no right: "might".
    guesses: ClassVar[Words] = frozenset()
    #: Adverbs that add stress and nothing else, even after a negation: "actually".
    emphatics: ClassVar[Words] = frozenset()
    #: Modifiers without which the statement claims more than it did: "allegedly", "former". This
    #: list, `doubts` and `relational_nouns` add to the shipped classes of words.
    hedges: ClassVar[Words] = frozenset()
    #: The hedges that leave open, or deny, that the event took place: "allegedly", "almost".
    doubts: ClassVar[Words] = frozenset()
    #: Words that say "not" of their complement, and that the shipped classes lack: "ban".
    denials: ClassVar[Words] = frozenset()
    #: Common words that neither hedge nor deny, though the lexicon lacks them or has such a sense.
    plain_words: ClassVar[Words] = frozenset()
    #: Quantifiers whose noun's modifiers restrict the claim: "every", "no".
    universals: ClassVar[Words] = frozenset()
    #: The nouns under which the lexicon has airlines and clubs, boards and panels, whatever is
    #: made, and medicines.
    organization: ClassVar[str] = ""
    committee: ClassVar[str] = ""
    artifact: ClassVar[str] = ""
    drug: ClassVar[str] = ""
    #: The plainest word for a business, whose synonyms can all stand for one by name.
    firm: ClassVar[str] = ""
    #: Nouns that say of a person little more than age and sex.
    plain_people: ClassVar[Words] = frozenset()
    #: The endings of a noun that calls a person by age: "the 17-year-old".
    age_endings: ClassVar[tuple[str, ...]] = ()
    #: The endings that make a name a firm's: "GmbH".
    legal_forms: ClassVar[Words] = frozenset()
    #: Forms of address that only a capital tells from "they".
    polite_pronouns: ClassVar[Words] = frozenset()
    #: Words by which a noun stands for something not named so far: "another".
    others: ClassVar[Words] = frozenset()
    #: Adjectives that pick out some of a kind, and each time maybe others: "many".
    quantifiers: ClassVar[Words] = frozenset()
    #: Adjectives that tell one of a pair from its fellow: "the other party", "the left lung".
    contrasting_words: ClassVar[Words] = frozenset()
    #: Words that limit a claim to a part of the cases: "in some patients".
    partitives: ClassVar[Words] = frozenset()
    #: Words by which a number picks out some of a kind: "adults over 65".
    thresholds: ClassVar[Words] = frozenset()
    #: Adverbs that count: "twice".
    frequencies: ClassVar[Words] = frozenset()
    #: Words that make a rate of an amount: "per", "every".
    rate_words: ClassVar[Words] = frozenset()
    #: Markers of the time within which a duty or a right holds: "within", "before".
    deadline_markers: ClassVar[Words] = frozenset()
    condition_markers: ClassVar[Words] = frozenset()
    #: What opens a case that makes no difference, and so is no condition: "even if".
    concession_markers: ClassVar[Words] = frozenset()
    #: Prepositions that give the background of one event: "following", "amid".
    background_markers: ClassVar[Words] = frozenset()
    #: Subordinators that date a past event, and else give a condition: "when".
    occasion_markers: ClassVar[Words] = frozenset()
    #: Subordinators that a reported clause can do without: "said (that) she left".
    optional_markers: ClassVar[Words] = frozenset()
    #: Subordinators whose clause is asserted: "because", "although".
    factive_markers: ClassVar[Words] = frozenset()
    causal_markers: ClassVar[Words] = frozenset()
    #: What opens an answer to "why": outright, as "because of", or by implication, as "after".
    cause_markers: ClassVar[Words] = frozenset()
    implied_cause_markers: ClassVar[Words] = frozenset()
    attribution_markers: ClassVar[Words] = frozenset()
    #: Prepositions that attribute if their noun is a source: "nach Schätzungen".
    source_markers: ClassVar[Words] = frozenset()
    #: Verbs that report a statement without doubting it. Any other verb is taken to doubt it.
    reporting_verbs: ClassVar[Words] = frozenset()
    #: Verbs by which a writer tells the reader a fact: "inform", "remind".
    informing_verbs: ClassVar[Words] = frozenset()
    #: What may lead up to one of those: "regret" to inform you.
    courtesies: ClassVar[Words] = frozenset()
    #: What a reader is to do, or to be, once told a fact: "know", "aware".
    knowing_words: ClassVar[Words] = frozenset()
    #: The verbs of "What I mean is", and its copula.
    telling_verbs: ClassVar[Words] = frozenset()
    copulas: ClassVar[Words] = frozenset()
    #: Reporting verbs by which a fact is made public, so that it can stand without them.
    announcing_verbs: ClassVar[Words] = frozenset()
    #: Words that only call for attention: "Listen,", "Reminder:".
    calls: ClassVar[Words] = frozenset()
    #: Clauses that only hold the floor, each written "subject verb": "you know".
    fillers: ClassVar[Words] = frozenset()
    comparison_markers: ClassVar[Words] = frozenset()
    #: The degree word of "as fast as".
    equatives: ClassVar[Words] = frozenset()
    degree_words: ClassVar[Words] = frozenset()
    #: Words that tie a sentence to the one before it: "however".
    discourse_words: ClassVar[Words] = frozenset()
    contrast_words: ClassVar[Words] = frozenset()
    #: Adverbs of aspect and direction, which belong to the predicate: "already", "away".
    predicate_adverbs: ClassVar[Words] = frozenset()
    #: Adverbs that may pick out a part of the time after them: "late on Friday".
    time_adverbs: ClassVar[Words] = frozenset()
    #: Adverbs that make a verb of their own with the one before them: the "down" of "step down".
    particles: ClassVar[Words] = frozenset()
    #: Adverbs that open what follows from a condition, and stay with it: the "then" after "if".
    consequence_adverbs: ClassVar[Words] = frozenset()
    #: Prepositions that give a circumstance, and seldom complete a verb: "despite", "during".
    adverbial_markers: ClassVar[Words] = frozenset()
    #: Prepositions that always complete their verb: "accused of", "identified as".
    governed_markers: ClassVar[Words] = frozenset()
    #: Those that do directly after it, and those that do before a gerund.
    goal_markers: ClassVar[Words] = frozenset()
    gerund_markers: ClassVar[Words] = frozenset()
    #: Prepositions that stand for a genitive, and "" if the case can do without one.
    genitive_markers: ClassVar[Words] = frozenset()
    #: Prepositions and nouns that need all of a coordination: "between".
    collective_words: ClassVar[Words] = frozenset()
    #: Nouns that say nothing without their complement: "part", "kind".
    relational_nouns: ClassVar[Words] = frozenset()
    #: Verbs that take their meaning from a prepositional phrase or adverb: "put", "bringen".
    light_verbs: ClassVar[Words] = frozenset()
    having_verbs: ClassVar[Words] = frozenset()
    #: Prepositions of the amount of a change, "rose by 5%", and "" if it can do without one.
    extent_markers: ClassVar[Words] = frozenset({""})
    #: The prepositions of a first and a last value, each pair written "from to".
    range_markers: ClassVar[Words] = frozenset()
    #: Fixed pairs, each written "head dependent".
    idioms: ClassVar[Words] = frozenset()
    #: Verbs that say of an event no more than that it was: "the blast occurred at noon".
    occurrence_verbs: ClassVar[Words] = frozenset()
    #: Those that do so in the passive: "the test was conducted in May".
    performing_verbs: ClassVar[Words] = frozenset()
    #: Verbs that tell the very event which their object names: "began a strike".
    staging_verbs: ClassVar[Words] = frozenset()
    #: Verbs that assert their infinitive: "managed to escape", "forced him to quit".
    implicatives: ClassVar[Words] = frozenset()
    #: Infinitives that tell an outcome, and no mere aim: "birdied the last hole to win".
    result_verbs: ClassVar[Words] = frozenset()
    #: Verbs that foretell their infinitive: "decided to close".
    deciding_verbs: ClassVar[Words] = frozenset()
    #: Events that happen in one place, so that two places are a conflict.
    once_only_verbs: ClassVar[Words] = frozenset()
    #: Pairs of verbs that cannot both be true of one event: "win lose".
    opposites: ClassVar[Words] = frozenset()
    #: Prepositions that place an event in time or space, and no more.
    locating_markers: ClassVar[Words] = frozenset()
    #: Prepositions of place, means or role, which mean the same with any verb: "near", "as".
    free_markers: ClassVar[Words] = frozenset()
    #: What makes an active clause's subject the agent of a passive, if its case can stay.
    agent_marker: ClassVar[str] = ""
    #: Prepositions that give a phrase a role which no other preposition does: "from", "without".
    opposed_markers: ClassVar[Words] = frozenset()
    #: Prepositions by which a phrase can complete a name: "the Bank of England".
    name_markers: ClassVar[Words] = frozenset()
    #: Endings that make an adverb of manner, which completes no verb.
    manner_endings: ClassVar[tuple[str, ...]] = ()
    #: Adjectives by what they describe: "size", "age" or "colour".
    adjectives: ClassVar[Mapping[str, Words]] = {}
    months: ClassVar[Words] = frozenset()
    weekdays: ClassVar[Words] = frozenset()
    time_words: ClassVar[Words] = frozenset()
    #: What can end a compound with a weekday: the "abend" of "Freitagabend".
    day_parts: ClassVar[tuple[str, ...]] = ()
    numerals: ClassVar[Mapping[str, int]] = {}
    ordinals: ClassVar[Mapping[str, int]] = {}
    #: What tells "5 am" from "5 pm": each word's half of the day.
    day_halves: ClassVar[Mapping[str, str]] = {}
    contractions: ClassVar[Words] = frozenset()
    #: The role or entity type that each question word asks for.
    question_words: ClassVar[Mapping[str, str]] = {}

    #: Features of a noun's wording that a modifier in each relation depends on.
    concord: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "amod": ("Number", "Gender", "Case"),
        "nummod": ("Number", "Determiner"),
        "acl": ("Number", "Gender"),
    }

    #: The usual order of a head's dependents, by relation; the head itself is at 0.
    ranks_before: ClassVar[Mapping[str, float]] = {
        "cc": -20, "mark": -19, "relative": -18, "other": -17, "nsubj": -15, "csubj": -15,
        "expl": -15, "aux": -8, "cop": -8, "negation": -8, "advmod": -7, "case": -5, "det": -4,
        "nmod": -4, "nummod": -3, "amod": -2, "compound": -1, "amod:rank": -3.5,
        "amod:size": -2.4, "amod:age": -1.8, "amod:colour": -1.6, "amod:origin": -1.4,
        "compound:measure": -1.7,
    }  # fmt: skip
    ranks_after: ClassVar[Mapping[str, float]] = {
        "flat": 0, "case": 0.5, "compound": 1, "iobj": 2, "obj": 3, "nmod": 4, "xcomp": 5,
        "other": 6, "appos": 7, "acl": 8, "ccomp": 9, "advcl": 10, "conj": 11, "parataxis": 12,
    }  # fmt: skip

    def __init__(self, code: str | None = None) -> None:
        self.code = code or self.code

    @property
    def has_word_classes(self) -> bool:
        return get_word_classes(self.code) is not None

    def classes(self, word: str, upos: str) -> frozenset[WordClass]:
        """The classes of a lemma as this part of speech; none if it is not known."""
        word, shipped = self.one_script(word.casefold()), get_word_classes(self.code)
        listed = {
            WordClass.HEDGE: word in self.hedges or word in self.doubts,
            WordClass.DOUBT: word in self.doubts,
            WordClass.NEGATIVE: word in self.denials,
            WordClass.RELATIONAL: word in self.relational_nouns and upos != "VERB",
            WordClass.PLAIN: word in self.ordinals or any(word in each for each in self._closed()),
        }
        found = shipped.of(word, upos) if shipped else frozenset()
        if listed[WordClass.PLAIN]:
            found -= {WordClass.HEDGE, WordClass.DOUBT, WordClass.NEGATIVE}
        return found | {kind for kind, is_listed in listed.items() if is_listed}

    def _closed(self) -> tuple[Words, ...]:
        """Common words, whose rare senses should not make hedges of them."""
        return (
            self.stop_words, self.discourse_words, self.predicate_adverbs, self.degree_words,
            self.consequence_adverbs, self.plain_words, self.time_words, self.quantifiers,
            self.light_verbs,
        )  # fmt: skip

    def regularize(self, sentence: Sentence) -> Sentence:
        """The tree that the transforms start from: the same tokens, perhaps attached otherwise."""
        return sentence

    def one_script(self, word: str) -> str:
        """The word in the script of the word lists, if the language is written in several."""
        return word

    def word_starts(self, sentence: Sentence) -> Counter[int]:
        """How many words start in each token. A word has a letter or digit between two spaces."""
        starts: Counter[int] = Counter()
        counted, end = False, 0
        for token in sentence.tokens:
            if not self.spaced or re.search(r"\s", sentence.plain(end, token.start)):
                counted = False
            for at, part in enumerate(token.form.split() if self.spaced else [token.form]):
                counted = counted and not at
                if not counted and is_word(part):
                    starts[token.index] += 1
                    counted = True
            end = token.end
        return starts

    def count_words(self, sentence: Sentence) -> int:
        return self.word_starts(sentence).total()

    def is_negation(self, token: Token) -> bool:
        return token.features.get("Polarity") == "Neg" or token.lemma.casefold() in self.negations

    def has_negative_part(self, word: str) -> bool:
        """Whether a word says "not" of a part of itself: "non-binding", "sugar-free"."""
        return False

    def shows_number(self, verb: Token) -> bool:
        """Whether this finite verb would change with its subject's number or person."""
        return True

    def plural_verb(self, verb: Token) -> str | None:
        """A singular finite verb's form for a plural subject, if it is known."""
        return None

    def relative_pronoun(self, noun: Token, *, is_person: bool) -> str | None:
        """The subject pronoun that opens a relative clause on `noun`, if there is one."""
        return None

    def inflected_relative(self, noun: Token, case: str, *, is_person: bool) -> str | None:
        """The relative pronoun in the case "Acc", "Dat" or "Gen", if there is one."""
        return None

    def owners(self, possessive: Token) -> tuple[tuple[str, str], ...]:
        """What a third-person possessive can stand for, as in `pronouns`, each with a gender."""
        return ()

    def can_mean_future(self, verb: Token) -> bool:
        """Whether this form, in the present tense, can tell of a plan: "is closing"."""
        return False

    def personal_pronoun(self, noun: Token, *, is_person: bool, is_subject: bool) -> str | None:
        """The pronoun that takes up `noun`, if its form tells which."""
        return None

    def possessive_pronoun(self, thing: Token) -> str | None:
        """The pronoun that takes the place of "the thing's", if it needs no ending."""
        return None

    def adjective_form(self, adjective: Token, noun: Mapping[str, str]) -> str | None:
        """Its form before a noun with these features, where that differs and is known."""
        return None

    def definite_article(self, article: Token) -> str | None:
        """What takes the place of an indefinite article, or a possessor, at a second mention."""
        return None

    def indefinite_article(self, following: str) -> str:
        """The one before this word, if the noun has no say in it."""
        return ""

    def present_participle(self, verb: Token) -> str | None:
        return None

    def split_for_main_clause(self, token: Token) -> tuple[Token, ...]:
        """The tokens that a subordinate clause's finite verb becomes in a main clause."""
        return (token,)

    def keeps_capital(self, token: Token) -> bool:
        """Whether a sentence's first word keeps its capital elsewhere."""
        is_name = token.upos == "PROPN" or token.entity in {"PERSON", "ORG", "GPE", "NORP"}
        return (is_name and token.upos != "DET") or token.form[1:] != token.form[1:].lower()

    def fit_to_next(self, form: str, following: str) -> str:
        """The form that a word takes before a new neighbour: "a" or "an"."""
        return form

    def rank(self, unit: Unit, order: ClauseOrder | None) -> float:
        """Where a unit usually stands in a phrase, or in a clause of the given order."""
        if unit.relation == "head":
            return 0
        before = unit.before_head
        if before is None:
            before = unit.relation in self.ranks_before and unit.relation not in self.ranks_after
            before = before or unit.relation in {"case", "compound"} or unit.role == "nmod:poss"
        ranks = self.ranks_before if before else self.ranks_after
        return ranks.get(unit.role, ranks.get(unit.relation, ranks["other"]))

    def arrange(self, units: Sequence[Unit], order: ClauseOrder) -> Sequence[Unit]:
        """Move a finite clause's units as its place in the sentence demands."""
        return units
