"""The steps of `repairs` that move a word to the phrase that it belongs to."""

from itertools import pairwise

from graphfuse.analysis.grammar import is_name, is_time
from graphfuse.analysis.tree import Phrase, Tree, position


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


def _close_names(tree: Tree) -> None:
    """In "the owner of the café Roma", the name goes from "owner" to the noun just before it."""
    nouns = {each.core[-1].index: each for each in tree.phrases if each.upos == "NOUN"}
    for name in filter(is_name, tree.phrases):
        noun = nouns.get(name.core[0].index - 1)
        above = list(noun.ancestors()) if noun else []
        if not noun or name.leader or name in above:
            continue
        is_too_high = name.relation == "appos" and name.head in above
        is_second_subject = name.main_relation == "nsubj" and any(
            (each.head, each.relation) == (name.head, name.relation) for each in above
        )
        if is_too_high or is_second_subject:
            name.relation = "appos"
            name.attach(noun)


def _delays(tree: Tree) -> None:
    """In "a day late this week", the "late" goes from "week" to "day"."""
    for verb in tree.phrases:
        for measure, time in pairwise(verb.children):
            adverb = time.core[0]
            is_next = adverb.index == measure.core[-1].index + 1 and adverb is not time.word
            is_bare = measure.relation == "obl:unmarked" and measure.upos == "NOUN"
            if is_next and is_bare and adverb.form in tree.language.time_adverbs:
                measure.core, time.core = [*measure.core, adverb], time.core[1:]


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


STEPS = _determiners, _descriptions, _parts_of_times, _close_names, _delays, _links
