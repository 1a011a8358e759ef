import pytest

from graphfuse.scripts import simplified


def test_traditional_characters_become_simplified():
    assert simplified("他並沒有參加會議，無法於週二發言") == "他并没有参加会议，无法于周二发言"


@pytest.mark.parametrize("text", ["", "Straße", "他并没有参加著名的会议", "6.1级"])
def test_other_text_stays(text):
    assert simplified(text) == text
