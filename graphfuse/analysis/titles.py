"""A transform for compression, which may keep the name of "President Obama" and drop the title."""

from itertools import takewhile

from graphfuse.analysis.tree import Phrase, Tree, position


def titles(tree: Tree) -> None:
    """A title becomes a modifier of the name that it stands before."""
    for phrase in tree.phrases:
        if phrase.entity == "PERSON" and phrase.upos == "PROPN":
            _part_title(phrase)
        elif name := _name_after(phrase, tree):
            _give_way(phrase, name)


def _part_title(name: Phrase) -> None:
    """Undo APP where it took a capitalised title for a part of the name."""
    title = list(takewhile(lambda token: token.entity != "PERSON", name.core))
    if 0 < len(title) < len(name.core):
        word = title[-1]
        name.core = name.core[len(title) :]
        name.lemma = name.lemma.partition(f"{word.form} ")[2] or name.lemma
        Phrase(word, word.lemma, word.upos, word.entity, "compound", title).attach(name)


def _name_after(title: Phrase, tree: Tree) -> Phrase | None:
    """The person's name that follows a noun with no comma, if it can stand in the noun's place."""
    if title.upos not in {"NOUN", "PART"} or not title.head or title.is_clause:
        return None
    is_coordinated = title.leader or any(
        phrase.leader is title or (phrase.leader and phrase.head is title)
        for phrase in tree.phrases
    )
    is_contracted = any(t.form.casefold() in tree.language.contractions for t in title.tokens)
    if is_coordinated or is_contracted or title.main_relation == "nmod":
        return None
    has_entities = any(token.entity for token in tree.sentence.tokens)
    for name in title.dependents("appos"):
        is_person = name.entity == "PERSON" if has_entities else name.upos == "PROPN"
        if is_person and name.core[0].index == title.core[-1].index + 1:
            return name
    return None


def _give_way(title: Phrase, name: Phrase) -> None:
    """The name takes the title's place, its prepositions and what follows them both."""
    assert title.head
    name.attach(title.head)
    name.relation, name.marker = title.relation, title.marker
    links = title.helpers("case", "cc", "fixed")
    name.function_words = sorted([*name.function_words, *links], key=position)
    title.function_words = [token for token in title.function_words if token not in links]
    for child in [child for child in title.children if child.word.index > name.word.index]:
        child.attach(name)
    title.relation, title.marker = "compound", ""
    title.attach(name)
