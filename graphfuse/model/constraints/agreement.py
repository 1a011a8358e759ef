"""The rules of grammar that make a dependent fit the wording of its head.

A dependent always fits its own source's wording. Each rule has the form
v(dependent) ≤ Σ v(wordings of its head that it fits).
"""

from functools import cache

from graphfuse.analysis.grammar import CORE_ROLES, SETTING
from graphfuse.analysis.names import Bond, Determiner, Feature, Position, Reason
from graphfuse.graph.schema import Graph
from graphfuse.languages import language_of
from graphfuse.model.choices import Choice, Choices, total
from graphfuse.model.constraints.patterns import grafts_need
from graphfuse.model.rules import Model, Rows, constraint


@constraint(family="grammar")
def voice_agreement(model: Model, graph: Graph) -> Rows:
    """The arguments of an active clause do not go with a passive verb, nor the other way round.

    v(argument) ≤ Σ v(wordings of its head in the same voice)
    """
    choices = model.choices

    def fits(dependent: Choice, wording: Choice) -> bool:
        variant = dependent.variant
        # "..., looking for evidence" is understood of the subject.
        is_controlled = dependent.relation in {"advcl", "conj"} and variant.is_clause
        is_controlled &= all(c.variant.role != "nsubj" for c in choices.own_dependents(dependent))
        return not (variant.role in CORE_ROLES or is_controlled) or _heads_agree(
            choices, dependent, wording, Feature.VOICE
        )

    yield from grafts_need(choices, fits)
    for agent in (each for each in choices if Feature.DEMOTED in each.variant.features):
        wordings = choices.into[agent.head]
        yield agent.var <= total(c for c in wordings if c.variant.features[Feature.VOICE] == "Pass")


@constraint(family="grammar")
def subject_agreement(model: Model, graph: Graph) -> Rows:
    """A verb agrees with its subject in number and person, and is plural after "A and B".

    v(subject) ≤ Σ v(wordings of the verb that agree with it)
    """
    choices = model.choices

    def fits(dependent: Choice, wording: Choice) -> bool:
        subject, verb = dependent.variant, wording.variant.features
        if subject.role != "nsubj" or Feature.SUBJECT_NUMBER not in verb or subject.connectives:
            return True
        number = (
            "Plur" if subject.leader is not None else subject.features.get(Feature.NUMBER, "Sing")
        )
        person = subject.features.get(Feature.PERSON, "3")
        return (number, person) == (verb[Feature.SUBJECT_NUMBER], verb[Feature.SUBJECT_PERSON])

    yield from grafts_need(choices, fits)
    for head in choices.shared_heads:
        slot, wordings = choices.slots.get((head, "nsubj"), []), choices.into[head]
        added = [c for c in slot if c.variant.connectives and c.variant.place == "last"]
        plural = [c for c in wordings if c.variant.features.get(Feature.SUBJECT_NUMBER) != "Sing"]
        if added:
            yield total(added) <= total(plural)
        if inflected := [c for c in wordings if Feature.INFLECTED in c.variant.features]:
            yield total(inflected) <= total(added)


@constraint(family="grammar")
def case_agreement(model: Model, graph: Graph) -> Rows:
    """An argument has the case that the verb gives its role, and conjuncts share a case.

    v(argument) ≤ Σ v(wordings of its head whose own filler of the role has that case)
    """
    choices = model.choices

    @cache
    def cases(wording: Choice, label: str) -> set[str | None]:
        return {_case(each) for each in choices.own_dependents(wording) if each.label == label}

    def fits(dependent: Choice, wording: Choice) -> bool:
        if dependent.variant.role == "nsubj" or not (case := _case(dependent)):
            return True
        return cases(wording, dependent.label) <= {case, None}

    yield from grafts_need(choices, fits)


@constraint(family="grammar")
def modifier_agreement(model: Model, graph: Graph) -> Rows:
    """A modifier goes only with a wording like its own head's: in number, gender, case and article.

    v(modifier) ≤ Σ v(wordings of its head with the features that it depends on)
    """
    choices, language = model.choices, language_of(graph.graph)
    roles_of_names = {"place", *(f"nmod:{marker}" for marker in language.name_markers)}
    free_markers = language.adverbial_markers | language.free_markers

    def fits(dependent: Choice, wording: Choice) -> bool:
        relation = dependent.relation.partition(":")[0]
        if Feature.BARE in wording.variant.features and not _heads_agree(
            choices, dependent, wording, Feature.BARE
        ):
            return False
        is_free = dependent.label.partition(":")[2] in free_markers
        is_governed = not is_free and _is_governed(choices, dependent)
        if is_governed and not _is_same_lemma(choices, dependent, wording):
            return False
        # A name needs nothing to single it out, so such a phrase is likely a parser's slip.
        if relation == "nmod" and wording.variant.main_token.upos == "PROPN":
            return dependent.variant.role in roles_of_names
        # "Very clean", but not "very spotless".
        if relation == "advmod" and wording.variant.main_token.upos == "ADJ":
            return _is_same_lemma(choices, dependent, wording)
        if relation in {"conj", "parataxis"}:
            is_like = _heads_agree(
                choices, dependent, wording, Feature.ORDER, Feature.SUBJECT_NUMBER
            )
            return is_like and dependent.variant.is_finite
        if relation == "nummod" and wording.variant.main_token.lemma in language.numerals:
            return False  # "30 dozens".
        concord = language.concord.get(relation, ())
        if relation == "nummod" and _is_definite_plural(wording):
            concord = (Feature.NUMBER,)  # "The two plaques".
        is_declined = Feature.DECLINED in dependent.variant.features
        return is_declined or _heads_agree(choices, dependent, wording, *concord)

    yield from grafts_need(choices, fits)
    for adjective in (each for each in choices if Feature.DECLINED in each.variant.features):
        own, concord = adjective.variant.features, language.concord["amod"]
        wordings = choices.into[adjective.head]
        yield adjective.var <= total(
            each
            for each in wordings
            if all(each.variant.features.get(f) == own[f] for f in concord)
        )


@constraint(family="grammar")
def discourse_words(model: Model, graph: Graph) -> Rows:
    """A word such as "however" stays with its own clause, and does not open a joined one.

    v(discourse word) ≤ Σ v(its own source's wordings of the head)
    """
    choices, but = model.choices, language_of(graph.graph).contrast_joiner
    for choice in choices:
        if position := choice.variant.features.get(Feature.DISCOURSE):
            own = choices.own_heads(choice)
            fitting = [
                each
                for each in own
                if each.variant.kind == "written"
                or (position == Position.INNER and (not but or each.variant.connectives != but))
            ]
            if own and len(fitting) < len(choices.into[choice.head]):
                yield choice.var <= total(fitting)


def _is_definite_plural(noun: Choice) -> bool:
    features = noun.variant.features
    is_definite = features.get(Feature.DETERMINER) == Determiner.DEFINITE
    return is_definite and features.get(Feature.NUMBER) == "Plur"


def _heads_agree(choices: Choices, dependent: Choice, wording: Choice, *features: str) -> bool:
    """Whether a wording has these features as the dependent's own head has them."""
    theirs = wording.variant.features
    return all(
        own.variant.features.get(feature) == theirs.get(feature)
        for own in choices.own_heads(dependent)[:1]
        for feature in features
    )


def _is_governed(choices: Choices, dependent: Choice) -> bool:
    """Whether its own head chose its preposition: "depends on", "an act of"."""
    if not dependent.relation.startswith(("obl", "nmod")) or dependent.variant.role in SETTING:
        return False
    needed = Bond(Reason.ARGUMENT, dependent.variant.word)
    return any(needed in head.variant.bonds for head in choices.own_heads(dependent))


def _is_same_lemma(choices: Choices, dependent: Choice, wording: Choice) -> bool:
    """Or whether the wording has a phrase with that preposition too."""
    lemmas = {head.variant.main_token.lemma for head in choices.own_heads(dependent)}
    has_like = any(each.label == dependent.label for each in choices.own_dependents(wording))
    return has_like or wording.variant.main_token.lemma in lemmas


def _case(choice: Choice) -> str | None:
    # Taggers guess the case of a bare noun, where it does not show either.
    features = choice.variant.features
    shows = features.get(Feature.DETERMINER) != Determiner.NONE or Feature.BARE in features
    return features.get(Feature.CASE) if shows else None
