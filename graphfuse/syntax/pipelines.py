"""Finding and loading spaCy pipelines."""

import os
import threading
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from graphfuse.codes import language_code
from graphfuse.downloads import damaged
from graphfuse.errors import OptionError, ResourceError
from graphfuse.syntax.cache import cached_model

if TYPE_CHECKING:
    from spacy.language import Language

Parser: TypeAlias = "str | os.PathLike[str] | Language | None"
DEFAULT_MODELS = {"en": "en_core_web_md", "de": "de_core_news_md", "zh": "zh_core_web_md"}
_LOADING = threading.Lock()


def default_model(lang: str) -> str:
    lang = language_code(lang)
    if lang not in DEFAULT_MODELS:
        raise OptionError(
            f"there is no default parser for lang {lang!r}, only for {', '.join(DEFAULT_MODELS)}; "
            "name a spaCy pipeline with `parser`, or give parsed input such as CoNLL-U"
        )
    return DEFAULT_MODELS[lang]


def load_pipeline(lang: str, parser: Parser = None) -> "Language":
    """The pipeline that `parser` is or names, or else the language's default. Loaded once."""
    if isinstance(parser, str | os.PathLike | None):
        name = default_model(lang) if parser is None else os.fspath(parser)
        with _LOADING:
            return _load(name)
    from spacy.language import Language

    if not isinstance(parser, Language):
        raise OptionError(f"parser must be a spaCy pipeline, its name or its folder: {parser!r}")
    return parser


def locate_pipeline(name: str) -> Path:
    """The folder of an installed package, else of that path, else of a model in the cache."""
    import spacy

    if name.isidentifier() and spacy.util.is_package(name):
        return spacy.util.get_package_path(name)
    if Path(name).is_dir():
        return Path(name)
    if not name.isidentifier():
        raise ResourceError(f"the parser {name!r} is neither a folder nor a spaCy model's name")
    return cached_model(name)


@cache
def _load(name: str) -> "Language":
    import spacy

    folder = locate_pipeline(name)
    try:
        return spacy.load(name if (folder / "__init__.py").exists() else folder)
    except ImportError as error:
        raise ResourceError(f"spaCy cannot load the parser {name!r}: {error}") from error
    except Exception as error:  # Each of a model's formats fails in a way of its own.
        raise damaged(folder, error) from error
