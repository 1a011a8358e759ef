import pytest

import graphfuse as gf
from graphfuse.alignment.values import whole_numbers
from graphfuse.languages import get_language


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Forty-two came.", ["42"]),
        ("1.5 million came.", ["1500000"]),
        ("Two hundred thousand came.", ["200000"]),
        ("Three hundred twelve came.", ["312"]),
        ("Two or three came.", ["2", "3"]),
        ("20-30 came.", ["20", "30"]),
    ],
)
def test_a_number_of_several_words_is_one(text, expected):
    [sentence] = gf.parse([text])
    assert whole_numbers(sentence.tokens, get_language("en")) == expected
