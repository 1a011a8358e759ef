import conllu
import pytest

import graphfuse as gf


def chain(depth):
    """A tree as deep as it is long: each word heads the next."""
    rows = [f"{i}\tw{i}\tw{i}\tNOUN\t_\t_\t{i - 1}\tnmod\t_\t_" for i in range(2, depth + 1)]
    [tree] = conllu.parse("\n".join(["1\tSee\tsee\tVERB\t_\t_\t0\troot\t_\t_", *rows]))
    return tree


@pytest.mark.parametrize(
    ("sentences", "limit"),
    [
        (["word " * 1001], "max_sentence_words"),
        (["猫" * 1001], "max_sentence_words"),
        (["x" * 1_000_000], "max_sentence_words"),
        ([chain(1001)], "max_sentence_words"),
        (["Dogs bark."] * 1001, "max_group_sentences"),
    ],
    ids=["words", "Chinese", "no spaces", "tree", "group"],
)
def test_input_past_a_limit_is_refused_before_it_is_parsed(sentences, limit):
    with pytest.raises(gf.LimitError, match=limit):
        gf.fuse(sentences, parser="no_such_parser")


def test_a_limit_can_be_moved(cli):
    with pytest.raises(gf.LimitError, match="more than 2 words"):
        gf.compress("Dogs bark loudly.", limits=gf.Limits(max_sentence_words=2))
    assert cli("compress", "Dogs bark loudly.", "--max-sentence-words", 2).code == 1
    assert cli("compress", "Dogs bark loudly.", "--max-sentence-words", 3).code == 0


def test_the_deepest_tree_within_the_limit_needs_no_deep_recursion():
    tree = chain(gf.Limits().max_sentence_words)
    assert gf.compress(tree, rate=1).text.split() == [token["form"] for token in tree]
