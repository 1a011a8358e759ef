"""Model-written notifications, subtitles and news, with what to cut from each first.

The public corpora teach headlines and light trims of news. These teach what a short message must
not lose. In `notices.txt`, [brackets] hold what goes first, and {braces} what goes next.
"""

import re
from pathlib import Path
from typing import NamedTuple

_MINOR, _MAJOR = re.compile(r"\[.*?\]"), re.compile(r"\{.*?\}")
_BRACKETS = str.maketrans("", "", "[]{}")


class Notice(NamedTuple):
    text: str
    short: str
    shortest: str


def read_notices() -> list[Notice]:
    notices = []
    for line in Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines():
        short = _MINOR.sub("", line)
        texts = line, short, _MAJOR.sub("", short)
        notices.append(Notice(*(text.translate(_BRACKETS) for text in texts)))
    return notices
