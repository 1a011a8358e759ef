import pytest

import graphfuse as gf
from graphfuse.lexicon import get_lexicon

CONDITIONAL = "If it rains, the match will be cancelled."


@pytest.mark.parametrize("lang", ["EN", "en-US", "en_GB.UTF-8", "English", " eng "])
def test_a_code_in_any_spelling_gets_the_profile_on_text_and_on_parsed_input(lang):
    [parsed] = gf.parse([CONDITIONAL], lang=lang)
    for sentence in (parsed, CONDITIONAL):
        fusion = gf.compress(sentence, lang=lang)
        assert (fusion.text, fusion.graph.graph["lang"]) == (CONDITIONAL, "en")


def test_shipped_tables_are_found_by_any_spelling():
    assert "universität" in get_lexicon("de-AT").synonyms("uni", "NOUN")


@pytest.mark.parametrize("lang", ["", "12", None])
def test_what_is_no_code_is_refused(lang):
    with pytest.raises(gf.OptionError, match="language's code"):
        gf.compress(CONDITIONAL, lang=lang)
