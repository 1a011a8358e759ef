"""The causes for which a word stays or goes, and how each is put in plain words."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto
from typing import Any, Self

from graphfuse.graph.schema import Conflict, Graph
from graphfuse.model.choices import Choice
from graphfuse.model.clashes import label, listing
from graphfuse.model.constraints.catalog import RULES
from graphfuse.model.rules import Applied

# Stands for the word in a clause. An input may well have a brace or a "%", but not a noncharacter.
IT = "\ufdd0"
# An ending that is worth saying only once another word has taken the place of `IT`.
_AS_IT = f" as {IT}"
_LIMITS = {
    "max_words": "the {words}-word limit",
    "max_chars": "the {characters}-character limit",
    "rate": "the limit of {share:.0%} of the words",
    "tree_size": "the limit on the number of edges",
}
# What a built-in rule guards against, by its name or else its family.
_HARMS = {
    "said_once": "repeat itself",
    "one_paraphrase": "tell one event twice",
    "second_mentions": "name something twice, or refer to what it has not named",
    "clean_grafts": "hang a phrase on another input's word, which it does not fit",
    "one_source": "switch between inputs once more",
    "whole_phrases": "have a phrase cut short",
    "shared_phrases": "lose a phrase that the inputs share",
    "articles": "lack an article",
    "negation": "lose or misplace a negation",
    "restrictions": "claim more than its input does",
    "modality": "state as a fact what is only supposed",
    "conditions": "lose or misplace a condition",
    "attribution": "lose or change who said it",
    "fixed_roles": "confuse who does what",
    "same_referent": "give a detail to the wrong person or thing",
    "one_value": "contradict itself",
    "truth": "claim what no input does",
    "grammar": "be ungrammatical",
    "syntax": "be ungrammatical",
    "semantics": "list things that do not go together",
}


class Ground(IntEnum):
    """Of several causes that hold, the first of these decides."""

    REQUEST = auto()
    CONFLICT = auto()
    OWN_RULE = auto()
    SAID = auto()
    RULE = auto()
    SHAPE = auto()
    SCORE = auto()
    #: The word would be printed, were there room.
    LIMIT = auto()


@dataclass(frozen=True, slots=True)
class Cause:
    """Why something is printed, or is not.

    Attributes:
        clause: The deciding cause, with `IT` for the word.
        rules: The rules behind it, each with its description.
        links: The clauses that lead from the cause to the word, if it bears on another.
        is_inherited: Whether it is the cause of a word further up.
    """

    ground: Ground
    clause: str
    rules: Mapping[str, str] = field(default_factory=dict)
    links: tuple[str, ...] = ()
    is_inherited: bool = False

    @property
    def continuation(self) -> str:
        """As it reads after a colon."""
        clauses = self.clause.removesuffix(_AS_IT), *self.links
        first, *others = (each.replace(IT, "it") for each in clauses)
        return ". ".join([first, *map(_capitalized, others)]) + "."

    @property
    def text(self) -> str:
        return _capitalized(self.continuation)

    def through(self, other: Choice, link: str) -> Self:
        """This cause of another word, as the cause of one that is tied to it by the verb `link`."""
        name = _owned(other) if quoted(other) in self.clause else quoted(other)
        clause, *links = (each.replace(IT, name) for each in (self.clause, *self.links))
        return replace(self, clause=clause, links=(*links, f"{IT} {link} {quoted(other)}"))

    def handed_down(self, head: Choice) -> Self:
        """This cause of a head, as that of its dependent. Only the topmost head is named."""
        if self.is_inherited:
            return self
        return replace(self.through(head, "depends on"), is_inherited=True)

    def citing(self, rules: Iterable[Any]) -> Self:
        """With these Pyomo constraints among its rules."""
        return replace(self, rules={**self.rules, **{label(r): _description(r) for r in rules}})


def quoted(choice: Choice) -> str:
    return f"“{form_of(choice)}”"


def form_of(choice: Choice) -> str:
    """The main word as this input has it; of a name, all its words."""
    graph = _graph(choice)
    whole: str = graph.nodes[choice.node]["form"]
    variant, main = choice.variant, choice.variant.main_token
    if main.form in whole and whole in graph.graph["sentences"][variant.sentence].text:
        return whole
    particles = (t for t in variant.tokens if (t.head, t.relation) == (main.index, "compound:prt"))
    return " ".join(token.form for token in (main, *particles))


def said_by(printed: Choice) -> Cause:
    return Cause(Ground.SAID, f"{_owned(printed)} says the same{_AS_IT}")


def built_on(main: Choice) -> Cause:
    name = _owned(main) if len(_graph(main).graph["sentences"]) > 1 else quoted(main)
    return Cause(Ground.SHAPE, f"the sentence is built on {name}, which leaves no place for {IT}")


def unshared(choice: Choice) -> Cause:
    return Cause(Ground.SCORE, f"only input {choice.variant.sentence + 1} has {IT}")


def kept_apart(first: Choice, second: Choice, rules: Iterable[Any]) -> Cause:
    clause = f"{quoted(first)} and {quoted(second)} may tell of different events"
    return Cause(Ground.RULE, clause).citing(rules)


def worthless(choice: Choice) -> Cause:
    """The word would break no rule, and earn nothing."""
    if _graph(choice).graph.get("query"):
        return Cause(Ground.SCORE, f"{IT} has too little to do with the query")
    return Cause(Ground.SCORE, f"{IT} adds too little to be worth its words")


def disagreement(conflict: Conflict) -> Cause:
    values = " or ".join(dict.fromkeys(conflict.values))
    return Cause(Ground.CONFLICT, f"the inputs disagree: {values}")


def forbidden_by(rule: Any, form: str, rivals: Sequence[Choice] = ()) -> Cause:
    """A hard rule that the word `form` would break, perhaps only beside these printed words."""
    if limit := _limit(rule):
        cause = Cause(Ground.LIMIT, f"{limit} left no room for {IT}")
    elif request := _request(rule, form):
        cause = Cause(Ground.REQUEST, request)
    elif _is_own(rule):
        cause = Cause(Ground.OWN_RULE, f"{_own(rule)} forbids {IT}")
    elif rivals:
        others = listing(list(dict.fromkeys(map(quoted, rivals))))
        cause = Cause(Ground.RULE, f"{IT} cannot stand beside {others}")
    else:
        cause = Cause(Ground.RULE, f"with {IT}, the sentence would {_harm(rule)}")
    return cause.citing([rule])


def required_by(rule: Any, form: str) -> Cause:
    """A hard rule that leaving out the word `form` would break."""
    if request := _request(rule, form):
        cause = Cause(Ground.REQUEST, request)
    elif limit := _limit(rule):
        cause = Cause(Ground.LIMIT, f"no sentence without {IT} meets {limit}")
    elif _is_own(rule):
        cause = Cause(Ground.OWN_RULE, f"{_own(rule)} needs {IT}")
    else:
        cause = Cause(Ground.RULE, f"without {IT}, the sentence would {_harm(rule)}")
    return cause.citing([rule])


def outweighed_by(rule: Any) -> Cause:
    """A soft rule that costs more than the word earns."""
    if _is_own(rule):
        return Cause(Ground.SCORE, f"{_own(rule)} costs more than {IT} adds").citing([rule])
    return Cause(Ground.SCORE, f"with {IT}, the sentence would {_harm(rule)}").citing([rule])


def is_limit(rule: Any) -> bool:
    return bool(_limit(rule))


def _graph(choice: Choice) -> Graph:
    graph: Graph = choice.var.parent_block().graph
    return graph


def _owned(choice: Choice) -> str:
    return f"input {choice.variant.sentence + 1}'s {quoted(choice)}"


def _applied(rule: Any) -> Applied:
    """What the model remembers of a rule. A component that was added by hand has only its doc."""
    known: dict[str, Applied] = getattr(rule.parent_block(), "applied_rules", {})
    name = rule.local_name
    return known.get(name) or Applied(name, "constraint", "custom", None, {}, rule.doc)


def _description(rule: Any) -> str:
    return _applied(rule).summary


def _is_own(rule: Any) -> bool:
    applied = _applied(rule)
    return applied.family != "request" and applied.name not in RULES


def _own(rule: Any) -> str:
    description = _description(rule).removesuffix(".")
    return f"your rule “{description}”" if description else f"your rule {label(rule)}"


def _harm(rule: Any) -> str:
    applied = _applied(rule)
    return _HARMS.get(applied.name) or _HARMS.get(applied.family, "read badly")


def _limit(rule: Any) -> str:
    applied = _applied(rule)
    return "" if _is_own(rule) else _LIMITS.get(applied.name, "").format_map(applied.arguments)


def _request(rule: Any, form: str) -> str:
    applied = _applied(rule)
    match applied.family, applied.name.partition("_")[0], applied.arguments:
        case "request", "keep" | "drop" as verb, {"phrase": str(phrase)}:
            is_same = phrase.casefold() == form.casefold()
            return f"you asked to {verb} {IT if is_same else f'“{phrase}”'}"
        case "request", "min", {"words": words}:
            return f"you asked for {words} words or more"
        case "request", "rate", {"share": 1}:
            return "you asked for the whole input"
    return ""


def _capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]
