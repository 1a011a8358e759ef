"""Put generated text, such as a benchmark's results, into the manual."""

import re
import sys
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"


def rewrite_section(page: str, name: str, text: str) -> None:
    """Replace what stands between `<!-- NAME: start -->` and `<!-- NAME: end -->`."""
    path = DOCS / page
    start, end = (f"<!-- {name}: {edge} -->" for edge in ("start", "end"))
    section = re.compile(f"{start}.*{end}", re.DOTALL)
    rewritten, found = section.subn(lambda _: f"{start}\n{text}\n{end}", path.read_text("utf-8"))
    if not found:
        sys.exit(f"{path} has no {start} and {end} to put the results between")
    path.write_text(rewritten, "utf-8")
    print(f"rewrote the {name} in {path}", file=sys.stderr)
