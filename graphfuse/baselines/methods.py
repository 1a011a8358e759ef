"""The baselines by name, each called like `fuse` or `compress`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from graphfuse.errors import InputError, OptionError
from graphfuse.limits import Limits

if TYPE_CHECKING:
    from graphfuse.baselines.output import Output

# Every method takes these. No baseline has a use for `meta`, which a batch always passes.
_COMMON = ("lang", "parser", "limits", "meta")
_LENGTHS = ("max_words", "rate")


@dataclass(frozen=True)
class Method:
    """A baseline. Its code is imported when it first runs, so that listing it costs nothing.

    Attributes:
        target: Its function, which takes the parsed sentences, the language and its own options.
        options: The options that it honours besides the common ones.
    """

    name: str
    target: str
    options: tuple[str, ...] = ()
    tasks: tuple[str, ...] = ("fuse", "compress")

    def check(self, task: str, options: Mapping[str, Any]) -> None:
        """Refuse what this method would otherwise have to ignore."""
        if task not in self.tasks:
            raise OptionError(f"the method {self.name} cannot {task}; it can {self.tasks[0]}")
        if refused := sorted(options.keys() - {*_COMMON, *self.options}):
            honoured = ", ".join(("lang", "parser", *self.options))
            raise OptionError(
                f"the method {self.name} cannot honour {', '.join(refused)}; it takes {honoured}"
            )

    def __call__(self, sentences: Iterable[Any], **options: Any) -> "Output":
        from graphfuse.languages import Language, get_language
        from graphfuse.syntax.parsing import parse

        group = [sentences] if isinstance(sentences, str) else list(sentences)
        if not group:
            raise InputError("there are no sentences")
        self.check("fuse" if len(group) > 1 else self.tasks[0], options)
        (options.get("limits") or Limits()).check(group)
        lang = options.get("lang", "en")
        language = lang if isinstance(lang, Language) else get_language(lang)
        parsed = parse(group, lang=language.code, parser=options.get("parser"))
        own = {name: value for name, value in options.items() if name in self.options}
        if _LENGTHS[0] in self.options:
            words = sum(map(language.count_words, parsed))
            own["limit"] = _word_limit(words, own.pop("max_words", None), own.pop("rate", None))
        function = resolve_name(f"graphfuse.baselines.{self.target}")
        output: Output = function(parsed, language, **own)
        return output


def _word_limit(words: int, max_words: int | None, rate: float | None) -> int:
    """The most words to print of `words`, by the rules that the model follows."""
    from graphfuse.model.constraints.lengths import whole_share
    from graphfuse.model.requests import length_rules

    list(length_rules(max_words, None, rate))  # Refuses a bad value.
    return min(max_words or words, whole_share(rate or 1, words))


METHODS = {
    method.name: method
    for method in (
        Method("shortest", "picks:shortest", _LENGTHS),
        Method("longest", "picks:longest", _LENGTHS),
        Method("central", "picks:central", _LENGTHS),
        Method("concatenate", "picks:concatenate", _LENGTHS),
        Method("barzilay", "barzilay.fusion:barzilay", ("person",)),
        Method("readability", "readability:readability", ("seed",)),
        Method(
            "transducer", "transducer.model:transduce", (*_LENGTHS, "transducer"), ("compress",)
        ),
    )
}


def get_method(name: str) -> Method:
    if name not in METHODS:
        raise OptionError.unknown("method", name, METHODS)
    return METHODS[name]


def run_baseline(method: str, sentences: Iterable[Any], **options: Any) -> "Output":
    """Run a baseline on one group of sentences, or on one sentence.

    The result has the `text`, `words` and `coverage` of a `Fusion`. The options have the names and
    meanings that they have for `fuse`; one that the method cannot honour is an `OptionError`.
    """
    return get_method(method)(sentences, **options)
