"""A transform for compression, which mends trees in which a cut would take the wrong words."""

from itertools import pairwise

from graphfuse.analysis.grammar import is_finite, is_name, is_time, relative_path
from graphfuse.analysis.scope import ASSERTED, is_past, stance_of
from graphfuse.analysis.tree import Phrase, Tree, is_mark, position

_COLONS = frozenset(":：")


def repair(tree: Tree) -> None:
    steps = _openers, _preambles, _labels, _determiners, _descriptions, _parts_of_times, _links
    for step in steps:
        step(tree)


def _openers(tree: Tree) -> None:
    """After "Reminder:", "Listen," or "Thank you;", the clause is the root, and the opener idle."""
    opener, language = tree.root, tree.language
    mark = next(filter(is_mark, tree.sentence.tokens[opener.word.index :]), None)
    if not mark or opener.dependents("nsubj", "csubj"):
        return
    lemma = opener.lemma.casefold()
    is_label = mark.form in _COLONS and not (opener.helpers("aux") or opener.dependents("obj"))
    is_call = mark.index == 1 and lemma in language.calls
    is_courtesy = mark.form == ";" and lemma in language.courtesies
    later = [child for child in opener.children if child.word.index > mark.index]
    clause = next(filter(_is_main_clause, later), None)
    if clause and (is_label or is_call or is_courtesy):
        _take_over(tree, clause, later)


def _preambles(tree: Tree) -> None:
    """So too after "This is a reminder that", whose "that" stays with the reminder."""
    noun, language = tree.root, tree.language
    is_call = noun.upos == "NOUN" and noun.lemma.casefold() in language.calls
    is_own = all(each.word.features.get("PronType") == "Dem" for each in noun.dependents("nsubj"))
    if not (is_call and is_own and stance_of(noun, language) == ASSERTED) or is_past(noun):
        return
    for clause in noun.dependents("acl", "ccomp")[:1]:
        if clause.marker in language.optional_markers and is_finite(clause):
            [link, *_] = clause.helpers("mark")
            clause.function_words.remove(link)
            noun.function_words.append(link)
            _take_over(tree, clause, [c for c in noun.children if c.word.index > link.index])


def _labels(tree: Tree) -> None:
    """A label that is no mere call may be a speaker or a doubt, and stays: "Police:", "Myth:"."""
    tokens = tree.sentence.tokens
    for label in tree.root.children[:1]:
        following = tokens[label.core[-1].index + 1 :][:1]
        is_label = any(t.form in _COLONS for t in following) and label.main_relation != "nsubj"
        if is_label and not (label.entity or label.lemma.casefold() in tree.language.calls):
            label.relation = "orphan"


def _determiners(tree: Tree) -> None:
    """In "your front door alarm", the "your" goes from "door" to "alarm"."""
    for phrase in reversed(tree.phrases):
        noun = phrase.head
        if not noun or phrase.relation != "compound" or noun.helpers("det", "nmod"):
            continue
        if phrase is noun.children[0] and noun.upos == "NOUN":
            for token in phrase.helpers("det", "nmod"):
                phrase.function_words.remove(token)
                noun.function_words = sorted([*noun.function_words, token], key=position)


def _descriptions(tree: Tree) -> None:
    """In "its smaller rival Acme", all that stands before "rival" goes or stays with it."""
    for name in filter(is_name, tree.phrases):
        before = [c for c in name.children if c.word.index < name.core[0].index]
        nouns = [c for c in before if c.upos == "NOUN" and c.relation in {"compound", "amod"}]
        determiners = [t for t in name.helpers("det", "nmod") if t.index < name.core[0].index]
        if not (nouns and determiners) or name.is_clause:
            continue
        title = nouns[-1]
        for modifier in before[: before.index(title)]:
            if modifier.word.index > determiners[0].index:
                modifier.attach(title)
        name.function_words = [t for t in name.function_words if t not in determiners]
        title.function_words = sorted([*title.function_words, *determiners], key=position)


def _parts_of_times(tree: Tree) -> None:
    """In "agreed late on Friday to sell", the "late" goes from the verb to "Friday"."""
    language = tree.language
    for verb in tree.phrases:
        goals = [each for each in verb.dependents("advcl") if each.marker in language.goal_markers]
        if not (goals or verb.dependents("obj", "xcomp", "ccomp")):
            continue  # The adverb may be the point: "arrived late on Friday".
        for adverb, time in pairwise(list(verb.children)):
            is_part = adverb.word.form.casefold() in language.time_adverbs and not adverb.children
            is_next = adverb.word.index + 1 in map(position, time.helpers("case"))
            if is_part and is_next and is_time(time, language):
                adverb.attach(time)


def _links(tree: Tree) -> None:
    """The "instead of" of "runs hourly instead of daily" goes from the verb to what it opens."""
    for head in tree.phrases:
        for link in head.helpers("cc", "mark"):
            words = [link, *(t for t in head.helpers("fixed") if t.head == link.index)]
            after = max(map(position, words)) + 1
            opened = next((each for each in head.children if _start(each) == after), None)
            is_late = link.relation == "cc" and link.index > head.word.index and len(words) > 1
            # So too the "so" of "Just so you know, it rains".
            is_idle = head is tree.root and link.relation == "mark"
            if not opened or not (is_late or (is_idle and opened.relation == "parataxis")):
                continue
            head.function_words = [token for token in head.function_words if token not in words]
            opened.function_words = sorted([*opened.function_words, *words], key=position)
            if is_late:
                opened.relation, opened.marker = "obl", tree.text(words).casefold()


def _start(phrase: Phrase) -> int:
    return min(token.index for each in phrase.subtree() for token in each.tokens)


def _take_over(tree: Tree, clause: Phrase, later: list[Phrase]) -> None:
    opener = tree.root
    clause.detach()
    clause.relation, clause.marker, tree.root = "root", "", clause
    opener.relation, opener.under_root = "discourse", False
    for phrase in (opener, *later):
        if phrase is not clause:
            phrase.attach(clause)


def _is_main_clause(phrase: Phrase) -> bool:
    is_linked = phrase.helpers("cc", "mark") or phrase.relation in {"acl:relcl", "advcl"}
    return is_finite(phrase) and not (is_linked or relative_path(phrase))
