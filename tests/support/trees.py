"""Looking at parsed sentences in tests."""

from graphfuse.syntax.markup import find_markup
from graphfuse.syntax.nodes import check_tree
from graphfuse.syntax.schemes import UNIVERSAL_RELATIONS


def arcs(sentence):
    """Each dependency as "head relation dependent"."""
    return {
        f"{sentence.tokens[token.head].form} {token.relation} {token.form}"
        for token in sentence.tokens
        if token.head is not None
    }


def token(sentence, form):
    return next(token for token in sentence.tokens if token.form == form)


def assert_well_formed(sentence):
    check_tree([token.head for token in sentence.tokens])
    assert [token for token in sentence.tokens if token.relation == "root"] == [sentence.root]
    assert sum(token.head is None for token in sentence.tokens) == 1
    end = 0
    for index, word in enumerate(sentence.tokens):
        assert word.index == index
        assert word.main_relation in UNIVERSAL_RELATIONS
        assert word.lemma.strip()
        assert end <= word.start < word.end
        written = sentence.text[word.start : word.end]
        assert word.form == word.form.strip()
        assert word.form == written or "\n" in written or find_markup(sentence.text)
        end = word.end
