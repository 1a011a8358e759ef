"""Wordings for what is named twice: short at the second mention, and full at the first."""

from collections.abc import Iterator
from dataclasses import replace

from graphfuse.alignment.noun_phrases import is_person
from graphfuse.alignment.roles import is_mention
from graphfuse.analysis.clause_shapes import lone_subject
from graphfuse.analysis.grammar import (
    finite_verb,
    is_coordinated,
    is_name,
    is_pronoun,
    is_reflexive,
    is_time,
)
from graphfuse.analysis.names import Determiner, Feature, Mention, Reason
from graphfuse.analysis.tree import Phrase
from graphfuse.graph.facts import keeps_topic
from graphfuse.graph.merging import Merger
from graphfuse.graph.schema import Variant


def offer_second_mentions(merger: Merger) -> None:
    for phrase, node in merger.second_mentions.items():
        if is_mention(phrase) and not is_pronoun(phrase) and not phrase.leader:
            for wordings in (_shortened, _as_pronoun, _as_possessive):
                for variant in wordings(merger, phrase):
                    merger.offer_in_place(phrase, variant, only=node)


def offer_undated(merger: Merger) -> None:
    """Offer "the blast" for "Monday's blast", once the day has been given."""
    language = merger.language
    for date in (each for source in merger.sources[1:] for each in source):
        is_told = date.relation == "nmod:poss" and Feature.REPEATED in date.features
        if not (date.head and is_told and is_time(date, language)):
            continue
        for ending in date.helpers("case"):
            if form := language.definite_article(ending):
                wording, noun = merger.wordings[date.sentence], date.head
                article = replace(ending, form=form, upos="DET", relation="det")
                variant = wording.adapt(
                    noun, adding=[article], words=noun.words + 1, kind="reworded",
                    supplies=(date.role,),
                )  # fmt: skip
                merger.offer_in_place(noun, variant)


def offer_understood_topics(merger: Merger) -> None:
    """Offer 登陆时 for 台风登陆时, if the last input was about the typhoon too."""
    for source in merger.sources[1:]:
        for topic in (each for each in source if Feature.TOPIC in each.features):
            clause, mentions = topic.head, merger.members[topic.node]
            if clause and clause.head and topic.role == "nsubj" and keeps_topic(topic, mentions):
                wording = merger.wordings[topic.sentence]
                variant = wording.adapt(clause, kind="reworded", supplies=("nsubj",))
                merger.offer_in_place(clause, variant)


def _shortened(merger: Merger, phrase: Phrase) -> Iterator[Variant]:
    """ "The bus" for "a bus", and "Bohr" for "Niels Bohr"."""
    wording = merger.wordings[phrase.sentence]
    features = phrase.features | {Feature.SECOND_MENTION: Mention.SHORT}
    surname, first = phrase.core[-1].form, merger.members[phrase.node][0]
    is_noun = merger.lexicon.category(surname.rstrip("s").lower(), "NOUN") is not None
    is_common = is_noun or not surname.isalpha() or surname.lower() in merger.language.legal_forms
    is_known = {t.form for t in phrase.core} <= {t.form for t in first.core}
    given = tuple(phrase.core[:-1]) if is_known and not is_common else ()
    if given and is_name(phrase) and phrase.entity == "PERSON" and merger.language.shortens_names:
        yield wording.adapt(phrase, without=given, elided=given, kind="reworded", features=features)
    for article in phrase.helpers("det"):
        if form := merger.language.definite_article(article):
            yield wording.adapt(
                phrase, without=[article], adding=[replace(article, form=form)], kind="reworded",
                features=features | {Feature.DETERMINER: Determiner.DEFINITE},
            )  # fmt: skip


def _as_pronoun(merger: Merger, phrase: Phrase) -> Iterator[Variant]:
    mentions = merger.members[phrase.node]
    if not _is_unmistakable(phrase, mentions[0]) or _needs_noun(phrase, mentions[0]):
        return
    is_human = any(is_person(each, merger.lexicon) for each in mentions)
    is_subject = phrase.role == "nsubj"
    if form := merger.language.personal_pronoun(
        phrase.word, is_person=is_human, is_subject=is_subject
    ):
        yield _replaced(merger, phrase, form)


def _is_unmistakable(phrase: Phrase, first: Phrase) -> bool:
    """Whether it has its first mention's role, in a main clause or that clause's own adverbial."""
    clause, told = phrase.head, first.head
    if not clause or not told:
        return False
    if clause.main_relation == "advcl" and clause.head:
        is_near = clause.head.node == told.node and clause.start > clause.head.word.index
    else:
        is_near = not (clause.head or told.head)
    if first.role == "obj" and phrase.main_relation == "obl":
        return is_near and _share_subject(clause, told)  # "Bought two shops and paid for them".
    return is_near and first.role == phrase.role in {"nsubj", "obj"}


def _needs_noun(phrase: Phrase, first: Phrase) -> bool:
    assert phrase.head
    has_news = any(child.marker and child.content - first.content for child in phrase.children)
    # "Turned off it" is no English, and "sich sie" no German.
    is_parted = phrase.role == "obj" and phrase.head.helpers("compound")
    follows_reflexive = any(is_reflexive(e) and e.end < phrase.start for e in phrase.head.children)
    verb = finite_verb(phrase.head.tokens) if phrase.role == "nsubj" else None
    is_team = verb and verb.form == verb.lemma  # "United have".
    is_unknown_name = is_name(phrase) and (phrase.entity != "ORG" or is_team)
    return bool(
        has_news or is_parted or follows_reflexive or is_unknown_name or is_coordinated(phrase)
    )


def _share_subject(first: Phrase, second: Phrase) -> bool:
    ours, theirs = (lone_subject(each) for each in (first, second))
    return bool(ours and theirs and ours.node == theirs.node)


def _as_possessive(merger: Merger, phrase: Phrase) -> Iterator[Variant]:
    """ "Acme's sales rose, and its profit fell", where the last input opened with the owner too."""
    first = merger.members[phrase.node][0]
    if phrase.relation != "nmod:poss" or not all(each.start <= 1 for each in (first, phrase)):
        return
    if is_time(phrase, merger.language):
        return
    is_thing = not any(is_person(each, merger.lexicon) for each in merger.members[phrase.node])
    if is_thing and (form := merger.language.possessive_pronoun(phrase.word)):
        yield _replaced(merger, phrase, form)


def _replaced(merger: Merger, phrase: Phrase, pronoun: str) -> Variant:
    links = phrase.helpers("case") if phrase.marker else []
    spared = [token for token in phrase.tokens if token is not phrase.word and token not in links]
    word = replace(phrase.word, form=pronoun, upos="PRON", entity="")
    return merger.wordings[phrase.sentence].adapt(
        phrase, without=phrase.tokens, adding=[*links, word], elided=tuple(spared),
        bonds=tuple(bond for bond in phrase.bonds if bond.reason == Reason.WORD),
        kind="reworded", words=1 + len(links),
        features=phrase.features | {Feature.SECOND_MENTION: Mention.PRONOUN},
    )  # fmt: skip
