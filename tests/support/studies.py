"""A small data set with three systems, as files."""

from support.batches import write_rows

ITEMS = {
    "a": ("The old dog barked loudly at night.", "The dog barked."),
    "b": ("Bohr studied physics in Copenhagen.", "Bohr studied physics."),
    "c": ("The big storm killed 3 people on Monday.", "The storm killed 3 people."),
    "d": ("She quickly sold her red car.", "She sold her car."),
}
OUTPUTS = {
    "gold": [reference for _, reference in ITEMS.values()],
    "copy": [sentence for sentence, _ in ITEMS.values()],
    "poor": ["Old night.", "Physics in.", "Big storm on.", "Quickly red."],
}


def write_data(folder):
    rows = [{"id": id_, "sentences": [s], "references": [r]} for id_, (s, r) in ITEMS.items()]
    return write_rows(folder / "data.jsonl", rows)


def arguments(folder, outputs=OUTPUTS):
    """--input, and a --system for each of `outputs`."""
    found = ["--input", write_data(folder)]
    for number, (name, texts) in enumerate(outputs.items()):
        rows = [{"id": id_, "text": text} for id_, text in zip(ITEMS, texts, strict=True)]
        found += ["--system", f"{name}={write_rows(folder / f'{number}.jsonl', rows[::-1])}"]
    return found
