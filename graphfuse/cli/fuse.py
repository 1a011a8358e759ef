"""`graphfuse fuse` and `graphfuse compress`."""

import graphfuse
from graphfuse.cli.inputs import InputOptions, Sentences
from graphfuse.cli.options import FusionOptions


def fuse(*, sentences: Sentences = None, source: InputOptions, options: FusionOptions) -> None:
    """Fuse related sentences into one."""
    for item in source.items("fuse", sentences):
        print(graphfuse.fuse(item.sentences, **options.keywords()).text)


def compress(*, sentences: Sentences = None, source: InputOptions, options: FusionOptions) -> None:
    """Shorten each sentence."""
    for item in source.items("compress", sentences):
        print(graphfuse.compress(item.sentences[0], **options.keywords()).text)
