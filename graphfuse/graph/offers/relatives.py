"""Joining edges, by which a main clause becomes a relative clause on another input's noun."""

from collections.abc import Iterator
from typing import Any

from graphfuse.alignment.noun_phrases import is_ambiguous, is_event, is_person, possessive
from graphfuse.alignment.roles import is_mention, names_of
from graphfuse.analysis.clause_shapes import (
    can_be_relative,
    can_host,
    can_share_subject,
    lone_subject,
    opening_phrase,
    what_follows,
)
from graphfuse.analysis.grammar import SETTING, is_name, is_pronoun, is_relative
from graphfuse.analysis.names import Determiner, Feature
from graphfuse.analysis.scope import REPORTED, qualification
from graphfuse.analysis.tree import Phrase
from graphfuse.graph.merging import Merger
from graphfuse.graph.offers.joins import keeps_thread, statements
from graphfuse.graph.offers.modifiers import (
    holds_clause,
    hosts_of,
    offer_in_place_of,
    offer_modifier,
    subordinated,
)
from graphfuse.graph.schema import Variant
from graphfuse.graph.wording import outer_separators
from graphfuse.syntax.sentence import Token

_MEASURES = frozenset({"DATE", "MONEY", "PERCENT", "QUANTITY"})
_SINGULARS = frozenset({"person", "thing"})


def offer_relatives(merger: Merger) -> None:
    for clause in statements(merger):
        if merger.language.has_topic_chains:
            _offer_in_topic_chain(merger, clause)
        elif can_be_relative(clause, merger.language):
            _Relatives(merger, clause).offer_all()


class _Relatives:
    """The ways to make one clause relative: by its subject, object, adverbial or a possessor."""

    def __init__(self, merger: Merger, clause: Phrase) -> None:
        self._merger, self._language, self._clause = merger, merger.language, clause

    def offer_all(self) -> None:
        clause = self._clause
        if subject := lone_subject(clause):
            self._on_subject(subject)
            self._after_own_relative(subject)
        for noun in filter(self._can_be_fronted, clause.children):
            self._on_fronted(noun)
        if owned := opening_phrase(clause):
            self._on_owner(owned)

    def _on_subject(self, subject: Phrase) -> None:
        language = self._language
        for host in hosts_of(self._merger, self._clause, subject):
            pronoun = language.relative_pronoun(self._word(host), is_person=self._is_person(host))
            earlier = (e for e in self._merger.members[host.node] if e.sentence < subject.sentence)
            if pronoun and self._is_sure(host) and not any(map(holds_clause, (host, *earlier))):
                self._offer(host, (language.comma, pronoun), supplies=("nsubj",))

    def _after_own_relative(self, subject: Phrase) -> None:
        """ "A mosaic, which shows dolphins and dates from 200", since a noun takes only one."""
        merger, language = self._merger, self._language
        mentions = merger.members[merger.referent(subject)]
        for noun in (each for each in mentions if keeps_thread(merger, each, self._clause)):
            for host in (each for each in noun.children if self._is_extendable(each, noun)):
                variant = self._variant(
                    kind="shared_subject", role="conj", place="last", supplies=("nsubj",),
                    connectives=language.predicate_joiner, governor=None,
                )  # fmt: skip
                marker = language.predicate_joiner[-1]
                merger.offer(
                    host.node, self._clause, variant,
                    label=f"conj:{marker}", relation="conj", marker=marker, is_join=True,
                )  # fmt: skip

    def _is_extendable(self, relative: Phrase, noun: Phrase) -> bool:
        subject = lone_subject(relative)
        if relative.relation != "acl:relcl" or not subject or not is_relative(subject.word):
            return False
        is_aside = relative.marks or noun.features.get(Feature.DETERMINER) == Determiner.INDEFINITE
        is_plain = not noun.scope - REPORTED and not relative.dependents("conj", "ccomp")
        return bool(is_aside) and is_plain and relative.node != self._clause.node

    def _can_be_fronted(self, noun: Phrase) -> bool:
        clause = self._clause
        is_alone = len(clause.fillers(noun.role)) == 1 and not clause.fillers("conj")
        if not is_mention(noun) or not is_alone or qualification(noun, self._language):
            return False
        if any(each.start == clause.start for each in clause.dependents("advcl")):
            return False
        if noun.role == "obj":
            return not clause.dependents("xcomp", "ccomp", "iobj")
        # Not "two days after it".
        is_plain = [each.index for each in noun.helpers("case")] == [
            noun.start
        ] and noun.marker.isalpha()
        is_setting = noun.marker in self._language.locating_markers or is_name(noun)
        is_topic = noun is opening_phrase(clause)
        return noun.main_relation in {"obl", "nmod"} and is_plain and (is_topic or not is_setting)

    def _on_fronted(self, noun: Phrase) -> None:
        """ "..., which she bought" and "..., under which staff must come in"."""
        case = "Acc" if noun.role == "obj" else noun.features.get(Feature.CASE, "")
        if case == "Gen":
            return
        for host in hosts_of(self._merger, self._clause, noun):
            is_human = self._is_person(host)
            pronoun = self._language.inflected_relative(self._word(host), case, is_person=is_human)
            if pronoun and self._is_sure(host) and self._can_stand_for(host, noun):
                link = (noun.marker, pronoun) if noun.marker else (pronoun,)
                connectives = (self._language.comma, *link)
                is_fuller = noun.sentence < host.sentence and noun.key != host.key
                elided = () if is_fuller else (noun.word,)
                self._offer(host, connectives, supplies=(noun.role,), elided=elided)
                if is_fuller:
                    offer_in_place_of(self._merger, noun, host)

    def _can_stand_for(self, host: Phrase, noun: Phrase) -> bool:
        if holds_clause(host):
            return False
        # "The depot, which the council approved, will open in May."
        if noun.sentence < host.sentence:
            is_whole = noun.key == host.key or (is_name(noun) and is_name(host))
            is_plain = can_host(noun) and not (holds_clause(noun) or possessive(host))
            return noun.role == "obj" and is_whole and is_plain
        is_parallel = host.role == noun.role != "obj" or host.role in SETTING
        return not is_parallel and noun.content <= host.content

    def _on_owner(self, owned: Phrase) -> None:
        """ "..., whose motor is quiet", from "its motor" or "the desk's motor"."""
        merger, language = self._merger, self._language
        is_inflected = "amod" in language.concord and owned.dependents("amod")
        if not is_mention(owned) or is_inflected or (owned.role != "nsubj" and not owned.marker):
            return
        if len(self._clause.fillers(owned.role)) > 1 or qualification(owned, language):
            return
        if owned.marker and is_event(owned, merger.lexicon):
            return  # "Since whose release".
        for owner, roles in self._owners(owned):
            for host in hosts_of(merger, self._clause, owner):
                pronoun = language.inflected_relative(self._word(host), "Gen", is_person=False)
                if not pronoun or holds_clause(host):
                    continue
                link = (owned.marker, pronoun) if owned.marker else (pronoun,)
                self._offer(host, (language.comma, *link), marks={Feature.OWNED: "Yes"})
                bare = merger.wordings[owned.sentence].adapt(
                    owned, without=[*owned.function_words, *outer_separators(owned)],
                    kind="reworded", supplies=roles, elided=(possessive(owned) or owner.word,),
                    features=owned.features | {Feature.OWNED: "Yes"},
                )  # fmt: skip
                merger.offer_in_place(owned, bare)

    def _owners(self, owned: Phrase) -> Iterator[tuple[Phrase, tuple[str, ...]]]:
        """Each with the role that it has under the noun, if it is more than a pronoun."""
        if possessive(owned):
            yield from ((b, ()) for a, b in self._merger.alignment.owners if a is owned)
            return
        is_definite = owned.features.get(Feature.DETERMINER) == Determiner.DEFINITE
        for child in owned.dependents("nmod"):
            is_of = child.marker in self._language.name_markers or (
                not child.marker and child.features.get(Feature.CASE) == "Gen"
            )
            is_alone = len(owned.fillers(child.role)) == 1
            if is_alone and (child.relation == "nmod:poss" or (is_of and is_definite)):
                yield child, (child.role,)

    def _word(self, noun: Phrase) -> Token:
        """Its word where the gender shows best: "das Hallenbad", not "des Hallenbads"."""
        mentions = [each for each in self._merger.members[noun.node] if each.key == noun.key]
        titles = (t for each in mentions if is_name(each) for t in each.dependents("compound"))
        if title := next((each for each in titles if each.upos == "NOUN"), None):
            return title.word  # "Frau Kurz".
        return min(mentions, key=_hides_gender).word

    def _is_person(self, noun: Phrase) -> bool:
        """A pronoun or a common noun tells it more surely than a parser's guess at a name."""
        mentions = self._merger.members[noun.node]
        if kinds := {self._language.pronouns.get(each.key) for each in mentions} & _SINGULARS:
            return "person" in kinds
        is_unsure = all(len(each.core) == 1 for each in mentions)
        named = [n for each in mentions for n in names_of(each)] if is_unsure else mentions
        common = [each for each in named if each.upos == "NOUN"]
        are_people = (is_person(each, self._merger.lexicon) for each in common or mentions)
        return all(are_people) if common else any(are_people)

    def _is_sure(self, noun: Phrase) -> bool:
        """Whether "who" or "which" is known to fit. A parser often mistakes a one-word name."""
        language, mentions = self._language, self._merger.members[noun.node]
        forms = {language.relative_pronoun(noun.word, is_person=each) for each in (True, False)}
        if len(forms) == 1 or any(map(is_pronoun, mentions)):
            return True
        if not all(map(is_name, mentions)):
            lexicon = self._merger.lexicon
            is_either = all(is_ambiguous(each, language, lexicon) for each in mentions)
            return not (is_either and self._is_person(noun))
        kinds = {language.pronouns.get(each.key) for each in self._clause.subtree()}
        if "thing" in kinds and self._is_person(noun):
            return False
        is_full = any(
            len(each.core) > 1 or each.children or each.helpers("det") for each in mentions
        )
        is_team = noun.features.get(Feature.NUMBER) == "Plur"
        return is_full and not is_team and len({each.entity for each in mentions}) == 1

    def _offer(self, host: Phrase, connectives: tuple[str, ...], **changes: Any) -> None:
        changes |= subordinated(self._clause, self._language)
        offer_modifier(
            self._merger, host, self._clause, "acl:relcl", connectives[-1],
            kind="relative", connectives=connectives, **changes,
        )  # fmt: skip

    def _variant(self, **changes: Any) -> Variant:
        wording = self._merger.wordings[self._clause.sentence]
        return wording.adapt(self._clause, **changes, **subordinated(self._clause, self._language))


def _hides_gender(noun: Phrase) -> tuple[bool, bool]:
    return not noun.helpers("det"), noun.features.get(Feature.CASE) in {"Gen", "Dat"}


def _offer_in_topic_chain(merger: Merger, clause: Phrase) -> None:
    """Offer 发生了火灾，造成3人受伤 for 火灾造成3人受伤."""
    language, subject = merger.language, lone_subject(clause)
    if not subject or not can_share_subject(clause, language):
        return
    for host in merger.members[subject.node]:
        # After any other verb, a bare predicate would be read as what its subject did next.
        has_occurred = host.head and host.head.key in language.occurrence_verbs
        is_new = has_occurred or (host.fillers("nummod") and _is_measured(clause))
        if (
            host.role == "obj"
            and is_new
            and host.sentence == clause.sentence - 1
            and not what_follows(host)
        ):
            offer_modifier(
                merger, host, clause, "acl:relcl",
                kind="relative", connectives=(language.comma,), supplies=("nsubj",),
            )  # fmt: skip


def _is_measured(clause: Phrase) -> bool:
    """Whether it gives a size or an age, as no one would take the earlier subject to have."""
    parts = [each for each in clause.dependents("obj", "obl", "xcomp") if not each.marker]
    return bool(parts) and all(each.entity in _MEASURES for each in parts)
