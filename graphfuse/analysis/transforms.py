"""The six tree transforms of Filippova & Strube (2008), section 4.2."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import pairwise

from graphfuse.analysis.punctuation import assign_marks
from graphfuse.analysis.tree import Phrase, Tree
from graphfuse.languages import Language
from graphfuse.syntax.sentence import Sentence, Token

Transform = Callable[[Tree], None]

BIO = "<bio>"
_FUNCTION_RELATIONS = frozenset({"aux", "cc", "clf", "cop", "det", "expl", "mark"})
_NAME_RELATIONS = frozenset({"fixed", "flat", "goeswith"})
_MODIFIER_RELATIONS = frozenset({"amod", "compound", "nmod", "nummod"})
_WORD_INTERNAL = re.compile(r"[\w\-‐‑–/.&'’$€£%]*")


def app(tree: Tree) -> None:
    """APP: a name, date, amount or hyphenated word becomes one node."""
    for phrase in reversed(tree.phrases):
        head = phrase.head
        if head and _continues(tree, phrase, head):
            head.extend(phrase)
    for head in tree.phrases:
        for left, right in pairwise(list(head.children)):
            if _are_one_word(tree, left, right):
                right.extend(left)
    for phrase in tree.phrases:
        if len(phrase.core) > 1:
            phrase.lemma = tree.language.one_script(_name(tree, phrase))


def prep(tree: Tree) -> None:
    """PREP: a preposition leaves the tree and labels the edge to its noun."""
    for phrase in reversed(tree.phrases):
        prepositions = phrase.dependents("case")
        for preposition in prepositions:
            phrase.fold(preposition)
        if prepositions and phrase.relation != "nmod:poss" and phrase.head:
            phrase.marker = _marker(prepositions[0], tree.language)


def func(tree: Tree) -> None:
    """FUNC: determiners, auxiliaries, negation and the like are remembered with their heads."""
    for phrase in reversed(tree.phrases):
        for child in list(phrase.children):
            if not _is_function_word(child, tree.language):
                continue
            phrase.fold(child)
            links = "cc" if phrase.main_relation == "conj" else "mark"
            if child.relation == links and phrase.head and (links == "cc" or not phrase.marker):
                phrase.marker = _marker(child, tree.language)


def conj(tree: Tree) -> None:
    """CONJ: each conjunct but a verb hangs from the head of the first, with the first's label."""
    for phrase in tree.phrases:
        first = phrase.head
        if phrase.main_relation != "conj" or not first or not first.head:
            continue
        if phrase.is_clause or first.is_clause or first.main_relation == "conj":
            continue
        own = phrase.helpers("case")
        phrase.relation, phrase.leader = first.relation, first.leader or first
        phrase.marker = own[0].lemma.casefold() if own and first.marker else first.marker
        phrase.attach(first.head)


def bio(tree: Tree) -> None:
    """BIO: the names and pronouns of the person whom the text is about get one lemma."""
    if not tree.person:
        return
    gender: str | None = None
    someone_else = False
    for phrase in sorted(tree.phrases, key=lambda phrase: phrase.word.index):
        if _names(phrase, tree.person):
            phrase.lemma, phrase.upos, phrase.entity = BIO, "PROPN", "PERSON"
        elif phrase.entity == "PERSON":
            someone_else = True
        elif _is_personal_pronoun(phrase.word, tree.language) and not someone_else:
            gender = gender or phrase.word.features.get("Gender", "")
            if gender == phrase.word.features.get("Gender", ""):
                phrase.lemma, phrase.upos, phrase.entity = BIO, "PROPN", "PERSON"


def root(tree: Tree) -> None:
    """ROOT: an explicit root has an edge to every verb."""
    for phrase in tree.phrases:
        phrase.under_root = phrase.is_clause


TRANSFORMS: Mapping[str, Transform] = {
    step.__name__: step for step in (app, prep, func, conj, bio, root)
}


def transform(
    sentence: Sentence,
    language: Language,
    *,
    person: str | None = None,
    without: Collection[str] = (),
    extra: Iterable[Transform] = (),
) -> Tree:
    """Apply the built-in transforms not named in `without`, then the `extra` ones."""
    tree = Tree(language.regularize(sentence), language, person)
    for name, step in TRANSFORMS.items():
        if name not in without:
            step(tree)
    for step in extra:
        step(tree)
    assign_marks(tree)
    return tree


def _continues(tree: Tree, phrase: Phrase, head: Phrase) -> bool:
    """Whether a phrase is part of the name or the written word that its head is."""
    if phrase.main_relation in _NAME_RELATIONS:
        return True
    word, tokens = phrase.word, tree.sentence.tokens
    low, high = sorted((word.index, head.word.index))
    is_function = phrase.main_relation in _FUNCTION_RELATIONS | {"case"} or word.upos == "PART"
    if word.entity and all(token.entity == word.entity for token in tokens[low : high + 1]):
        neighbours = tokens[max(word.index - 1, 0) : word.index + 2]
        is_inside = sum(token.entity == word.entity for token in neighbours) == 3
        return (is_inside or not is_function) and not (head.is_clause and head.word.upos == "VERB")
    if phrase.relation == "compound" and word.upos == head.upos == "PROPN":
        is_one_name = not (word.entity and head.entity) and not phrase.children
        return is_one_name or _is_one_word(tree, word, head.word)
    is_content = not is_function and phrase.main_relation != "nsubj"
    return is_content and _is_one_word(tree, word, head.word)


def _are_one_word(tree: Tree, left: Phrase, right: Phrase) -> bool:
    """Whether two modifiers of one head are written as one word: "the Egyptian/Gaza border"."""
    are_modifiers = {left.relation, right.relation} <= _MODIFIER_RELATIONS
    return are_modifiers and _is_one_word(tree, left.core[-1], right.core[0])


def _is_one_word(tree: Tree, first: Token, second: Token) -> bool:
    written = tree.text([first, second])
    return tree.language.spaced and "--" not in written and bool(_WORD_INTERNAL.fullmatch(written))


def _name(tree: Tree, phrase: Phrase) -> str:
    """The lemma of several tokens: as written, but for the main token of a common word."""
    common = phrase.upos != "PROPN" and not phrase.entity
    pieces, end = [], phrase.core[0].start
    for token in phrase.core:
        between = tree.sentence.plain(end, token.start)
        pieces.append(between if between in {"", "-", "/"} else " ")
        pieces.append(token.lemma if common and token is phrase.word else token.form)
        end = token.end
    return "".join(pieces)


def _marker(phrase: Phrase, language: Language) -> str:
    if len(phrase.core) == 1:
        return phrase.lemma.casefold()
    return language.one_script(" ".join(token.form.casefold() for token in phrase.core))


def _is_function_word(phrase: Phrase, language: Language) -> bool:
    if phrase.main_relation in _FUNCTION_RELATIONS or phrase.relation == "compound:prt":
        return True
    if phrase.relation == "nmod:poss":
        return phrase.upos in {"PRON", "DET"}
    return phrase.main_relation == "advmod" and language.is_negation(phrase.word)


def _names(phrase: Phrase, person: str) -> bool:
    """Whether a phrase is the person's name, a part of it, or the name with more first names."""
    if phrase.upos != "PROPN" and phrase.entity != "PERSON":
        return False
    written, full = set(phrase.lemma.casefold().split()), set(person.casefold().split())
    return written <= full or full <= written


def _is_personal_pronoun(token: Token, language: Language) -> bool:
    stands_for = language.pronouns.get(language.one_script(token.form.casefold()))
    is_singular = token.features.get("Number") != "Plur"
    return token.upos == "PRON" and stands_for in {"person", "any"} and is_singular
