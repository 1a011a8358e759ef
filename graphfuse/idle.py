"""Warns of options that are valid, but can have no effect beside the others of their call."""

import os
import warnings
from collections.abc import Iterator

from graphfuse.model.rules import Model
from graphfuse.modes import mode_of
from graphfuse.options import Options
from graphfuse.plugins import split_settings


def warn_of_idle_options(options: Options, model: Model) -> None:
    for option, reason in _idle(options, model):
        warnings.warn(f"{option} has no effect: {reason}", stacklevel=4)


def _idle(options: Options, model: Model) -> Iterator[tuple[str, str]]:
    mode = mode_of(model.graph)
    for rule in split_settings(options.get("settings") or {}):
        if rule not in model.applied_rules:
            yield f"the setting of {rule}", f"this call, in the {mode.name} mode, lacks that rule"
    similarity = options.get("similarity", "encoder")
    if similarity not in ("encoder", "lexicon") and not mode.uses_similarity:
        yield "similarity", f"the {mode.name} mode reads neither an encoder nor scores"
    elif mode.tasks == ("compress",) and not isinstance(similarity, str | os.PathLike):
        yield "the `scores` of your similarity", "a compression compares no two sentences"
    if options.get("rerank") and options.get("n_best") == 1:
        yield "rerank", "n_best=1 leaves it one sentence to choose from"
