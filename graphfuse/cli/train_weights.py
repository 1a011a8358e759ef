"""`graphfuse train weights`."""

from graphfuse.cli.inputs import InputOptions
from graphfuse.cli.options import Lang, Parser, Similarity
from graphfuse.cli.progress import progress_bar
from graphfuse.cli.reporting import tell
from graphfuse.cli.train import Output, check_output
from graphfuse.errors import InputError


def weights(
    *,
    source: InputOptions,
    output: Output,
    lang: Lang = "en",
    parser: Parser = None,
    similarity: Similarity = None,
) -> None:
    """Learn edge weights from items with "sentences" and "references".

    Items of one sentence give weights for compress, and groups give weights for fuse.
    """
    from graphfuse.scoring.weight_files import save_weights
    from graphfuse.syntax.parsing import parse
    from graphfuse.training.weights import STEPS, train_weights

    check_output(output)
    items = list(source.items("fuse"))
    for item in items:
        if not item.references:
            raise InputError(f'item {item.id!r} has no "references" to learn from')
        source.limits.check(item.sentences)
    parsed = iter(parse([s for item in items for s in item.sentences], lang=lang, parser=parser))
    examples = [([next(parsed) for _ in item.sentences], item.references) for item in items]
    with progress_bar(lambda: STEPS, 0, wanted=True) as advance:
        learned = train_weights(examples, lang, advance, similarity=similarity or "encoder")
    save_weights(learned, output)
    tell(f"wrote {output}: weights for {learned.task}, from {len(items):,} items")
