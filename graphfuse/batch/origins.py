"""What a row of results was made from, by which `--resume` knows that it goes on with that run."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

from graphfuse.batch.items import Item

_DIGITS = 12
_LONGEST_IRREGULAR = 3


def digest(value: object) -> str:
    """A short name for a value, which is the same on any machine and in any run."""
    text = json.dumps(value, sort_keys=True, default=repr)
    return hashlib.sha256(text.encode()).hexdigest()[:_DIGITS]


def origin(item: Item, options: str) -> dict[str, str]:
    """`options` is their digest. References are left out, since no result depends on them."""
    return {"input": digest([item.sentences, item.documents, item.meta]), "options": options}


def difference(row: Mapping[str, Any], item: Item | None, options: str) -> str | None:
    """Why the row cannot be this item's under these options, with the remedy."""
    same_input = "resume with the input that it was made from"
    if item is None or row["id"] != item.id:
        found = "no more items" if item is None else f"id {item.id!r}"
        return f"has id {row['id']!r} where the input has {found}; {same_input}"
    made_from = row.get("made_from")
    is_same = (
        made_from["input"] == origin(item, options)["input"] if made_from else _fits(row, item)
    )
    if not is_same:
        return f"item {item.id} has changed since this row was written; {same_input}"
    if made_from and made_from["options"] != options:
        return "was made with other options, or other files of rules or weights; resume with those"
    return None


def _fits(row: Mapping[str, Any], item: Item) -> bool:
    """A row of version 1 has no digests, but it tells where in the input its words stand."""
    if "sentences" in row:
        documents = {at: "".join(text.split()) for at, text in enumerate(item.documents)}
        return all(
            "".join(source["text"].split()) in documents.get(source["document"], "")
            for sentence in row["sentences"]
            for source in sentence["sources"]
        )
    texts = list(map(str, item.sentences))
    return len(row.get("coverage", texts)) == len(texts) and all(
        _may_spell(texts[span["sentence"]][span["start"] : span["end"]], word["form"])
        for word in row.get("words", ())
        for span in word["sources"]
    )


def _may_spell(written: str, printed: str) -> bool:
    """A verb or an article may have been inflected: "flies" and "fly", or "is" and "are"."""
    if written.casefold() == printed.casefold():
        return True
    is_regular = printed.islower() and (written[:1] == printed[:1] or printed.endswith("en"))
    return written.isalpha() and (is_regular or len(written) <= _LONGEST_IRREGULAR)
