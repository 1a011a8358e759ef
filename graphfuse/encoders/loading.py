"""The model that an option names, loaded once."""

import os
import threading
import warnings
from functools import cache
from pathlib import Path

from graphfuse.downloads import UnavailableError
from graphfuse.encoders.encoder import Encoder
from graphfuse.encoders.entailment import Entailment
from graphfuse.encoders.files import ENGLISH, ENTAILMENT, locate_model

DEFAULT_ENCODERS = {"en": ENGLISH}
_LOADING = threading.RLock()


def get_encoder(choice: str | os.PathLike[str], lang: str) -> Encoder | None:
    """The encoder that `choice` names: "encoder" for the language's own, a model, or a folder.

    None means that the lexicon is to be used: for "lexicon", for a language with no encoder of
    its own, and, with one warning, where that encoder cannot be fetched.
    """
    with _LOADING:
        if choice == "encoder":
            return _default(DEFAULT_ENCODERS[lang]) if lang in DEFAULT_ENCODERS else None
        return None if choice == "lexicon" else _named(os.fspath(choice))


def get_entailment(name: str = ENTAILMENT) -> Entailment:
    """The entailment model of that name or in that folder."""
    with _LOADING:
        return _entailment(name)


@cache
def encoder_in(folder: Path) -> Encoder:
    return Encoder(folder)


@cache
def _named(name: str) -> Encoder:
    return encoder_in(locate_model(name))


@cache
def _default(name: str) -> Encoder | None:
    try:
        return _named(name)
    except UnavailableError as error:
        warnings.warn(
            f"using the lexicon in place of the encoder: {error}; similarity='lexicon' "
            "chooses the lexicon with no warning",
            stacklevel=2,
        )
        return None


@cache
def _entailment(name: str) -> Entailment:
    return Entailment(locate_model(name))
