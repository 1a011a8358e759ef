"""The names under which analysis hands on what it finds. Each equals its stored string."""

from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias

Place: TypeAlias = Literal["first", "middle", "last"]


class _Name(StrEnum):
    __repr__ = str.__repr__


class Reason(_Name):
    """Why a phrase cannot do without a word."""

    ARGUMENT = "argument"
    COMPARATIVE = "comparative"
    COORDINATION = "coordination"
    IDIOM = "idiom"
    NAME = "name"
    NUMBER = "number"
    QUOTATION = "quotation"
    RELATIVE = "relative"
    WORD = "word"

    ATTRIBUTION = "attribution"
    CONDITION = "condition"
    MODALITY = "modality"
    NEGATION = "negation"
    REFERENT = "referent"
    RESTRICTION = "restriction"


class Scope(_Name):
    """Why a source does not assert a phrase."""

    #: Under a verb that may cast doubt on it: "denied that X".
    ATTRIBUTION = "attribution"
    CONDITION = "condition"
    #: Only supposed, wanted or the like: "plans to X".
    EMBEDDING = "embedding"
    #: After a plain reporting clause: "police said that X".
    REPORT = "report"
    #: Before one: "X, police said".
    TAG = "tag"


class Feature(_Name):
    """What a phrase as a whole is like. The first five are those of Universal Dependencies."""

    ANIMACY = "Animacy"
    CASE = "Case"
    GENDER = "Gender"
    NUMBER = "Number"
    PERSON = "Person"
    #: On a noun: a `Determiner`, or the lemma of a quantifier.
    DETERMINER = "Determiner"
    #: On a clause: "Act", "Pass", or "Mid" for "it sank" beside "they sank it".
    VOICE = "Voice"
    #: On a finite clause: its `ClauseOrder` in the source.
    ORDER = "Order"
    #: On a clause whose verb shows them.
    SUBJECT_NUMBER = "SubjectNumber"
    SUBJECT_PERSON = "SubjectPerson"
    #: It takes no modifier: a pronoun, or a noun that modifies another.
    BARE = "Bare"
    #: It makes sense only where it stands.
    ANCHORED = "Anchored"
    #: It can stand beside another input's filler of its role.
    ADDITION = "Addition"
    #: Other inputs say all that it and the phrases below it say.
    REPEATED = "Repeated"
    #: Another input has its word somewhere below their shared head, so it can only replace that.
    ECHO = "Echo"
    #: It opens a later input with what an earlier one is about, and can be left to be understood.
    TOPIC = "Topic"
    #: A wording that fits only after another mention: a `Mention`.
    SECOND_MENTION = "SecondMention"
    #: A joined clause that stands in the middle of its host.
    INTERRUPTS = "Interrupts"
    #: A relative clause that opens with "whose", or the wording of the noun after that word.
    OWNED = "Owned"
    #: A subject that has become "a strike" after the last clause, or the clause that follows it.
    SUMS_UP = "SumsUp"
    #: A word such as "however": a `Position`.
    DISCOURSE = "Discourse"
    #: An active clause's subject, as the agent of another input's passive.
    DEMOTED = "Demoted"
    #: A wording whose verb was made plural.
    INFLECTED = "Inflected"
    #: An adjective with the ending for another mention of its noun, whose features it has.
    DECLINED = "Declined"
    #: A wording without its article, as in a headline.
    STYLE = "Style"


class Determiner(_Name):
    NONE = "none"
    DEFINITE = "definite"
    INDEFINITE = "indefinite"
    #: "her car"
    POSSESSIVE = "possessive"
    #: "Ann's car"
    POSSESSOR = "possessor"


class Position(_Name):
    OPENING = "Opening"
    INNER = "Inner"


class Mention(_Name):
    PRONOUN = "pronoun"
    SHORT = "short"


class Bond(NamedTuple):
    """A wording cannot do without token `word` of its source."""

    reason: Reason
    word: int
