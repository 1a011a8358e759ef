"""What each constraint changes on a data set."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from graphfuse.batch.items import Item
from graphfuse.batch.many import compress_item, fuse_item
from graphfuse.errors import InputError, OptionError, PluginError, SolveError
from graphfuse.evaluation.data import name_some
from graphfuse.evaluation.metrics import METRICS
from graphfuse.evaluation.report import Evaluation, difference, evaluate
from graphfuse.evaluation.scorer import choose_metrics
from graphfuse.evaluation.tables import Report, Table, number
from graphfuse.fusion import Fusion
from graphfuse.languages import Language, get_language
from graphfuse.model.selection import default_rules, listed, own_rules, with_dependents
from graphfuse.modes import choose_mode

# No constraint can have this name, since it has a space.
ALL_RULES = "all constraints"
_DEFAULT_METRICS = ("rouge1", "rouge2", "rate")
_FAILED = "(failed)"


@dataclass(frozen=True)
class Change:
    """An item's output with a constraint and without it; None where the item fails."""

    id: str | int
    before: str | None
    after: str | None


@dataclass(frozen=True)
class Ablation(Report):
    """`changes` by constraint. In `evaluation`, a constraint names the run without it.

    `errors` has the constraints without which a rule of the user's fails, each with the message.
    """

    items: int
    failed: int
    changes: dict[str, list[Change]]
    evaluation: Evaluation | None
    errors: dict[str, str]

    def tables(self) -> list[Table]:
        return [self._summary(), self._examples()]

    def _summary(self) -> Table:
        signatures = self.evaluation.signatures if self.evaluation else {}
        scores = self.evaluation.scores if self.evaluation else {ALL_RULES: {}}
        base = scores[ALL_RULES]
        values = [number(base[name].value, METRICS[name].decimals) for name in signatures]
        rows = [["(none)", "0", str(self.failed), *values]]
        for rule, changes in self.changes.items():
            failed = self.failed + sum((c.after is None) - (c.before is None) for c in changes)
            gaps = [difference(name, scores[rule], base) if changes else "" for name in signatures]
            rows.append([rule, str(len(changes)), str(failed), *gaps])
        rows += [[rule, "error", "", *[""] * len(signatures)] for rule in self.errors]
        notes = [f"without {rule}: {message}" for rule, message in self.errors.items()]
        notes += signatures.values()
        header = [
            "switched off",
            "changed",
            "failed",
            *(METRICS[name].title for name in signatures),
        ]
        title = f"Each constraint switched off in turn, on {self.items} items"
        return Table(title, header, rows, ["", *notes] if notes else [])

    def _examples(self) -> Table:
        rows = []
        for rule, changes in self.changes.items():
            if changes:
                change = min(changes, key=lambda c: len(c.before or "") + len(c.after or ""))
                rows.append([rule, "with", change.before or _FAILED])
                rows.append([f"  item {change.id}", "without", change.after or _FAILED])
        return Table("The shortest change of each", [], rows, align="left")


def ablate_constraints(
    items: Sequence[Item],
    *,
    task: str | None = None,
    rules: Iterable[str] = (),
    metrics: Iterable[str] | None = None,
    segmentation: str | None = None,
    samples: int = 1000,
    advance: Callable[[], None] = lambda: None,
    **options: Any,
) -> Ablation:
    """Run the items with all constraints, and then without each of `rules`, or of all.

    Scores are left out if no item has references. `advance` is called after each item, and
    `options` are those of `fuse`.
    """
    task = choose_task(items, task)
    rules = _rules(task, listed(rules), options)
    run = compress_item if task == "compress" else fuse_item
    names = choose_metrics(metrics or _DEFAULT_METRICS)
    systems: dict[str, list[str | None]] = {rule: [] for rule in (ALL_RULES, *rules)}
    errors: dict[str, str] = {}
    for item in items:
        for rule, fusion in _fusions(run, item, rules, options, errors).items():
            systems[rule].append(fusion.text if fusion else None)
        advance()
    base = systems[ALL_RULES]
    changes = {
        rule: [Change(i.id, a, b) for i, a, b in zip(items, base, texts, strict=True) if a != b]
        for rule, texts in systems.items()
        if rule != ALL_RULES and rule not in errors
    }
    evaluation = None
    if metrics or any(item.references for item in items):
        distinct = {
            rule: texts for rule, texts in systems.items() if changes.get(rule, rule == ALL_RULES)
        }
        shared = {name: options[name] for name in ("lang", "parser", "seed") if name in options}
        evaluation = evaluate(
            items, distinct, metrics=names, segmentation=segmentation, samples=samples, **shared
        )
    by_effect = dict(sorted(changes.items(), key=lambda entry: -len(entry[1])))
    return Ablation(len(items), base.count(None), by_effect, evaluation, errors)


def choose_task(items: Sequence[Item], task: str | None) -> str:
    if documents := [item.id for item in items if not item.sentences]:
        raise InputError(f'this report needs "sentences", which these lack: {name_some(documents)}')
    groups = [item.id for item in items if len(item.sentences) > 1]
    if task == "compress" and groups:
        raise InputError(f"compress takes one sentence, and these have more: {name_some(groups)}")
    return task or ("fuse" if groups else "compress")


def _rules(task: str, chosen: Sequence[str], options: Mapping[str, Any]) -> list[str]:
    """The constraints in force, but for those without which the result is no tree."""
    mode = choose_mode(task, options.get("mode"), _language(options.get("lang", "en"))).name
    built_in = [rule for rule in default_rules(mode) if rule.family != "structure"]
    rules = [*built_in, *own_rules(options.get("constraints", ()))]
    off = with_dependents(listed(options.get("without", ())), rules)
    names = [rule.name for rule in rules if rule.name not in off]
    for name in (name for name in chosen if name not in names):
        raise OptionError.unknown("constraint in force", name, names)
    return list(dict.fromkeys(chosen or names))


def _language(lang: str | Language) -> Language:
    return lang if isinstance(lang, Language) else get_language(lang)


def _fusions(
    run: Callable[..., Fusion],
    item: Item,
    rules: Sequence[str],
    options: Mapping[str, Any],
    errors: dict[str, str],
) -> dict[str, Fusion | None]:
    """The item's result in each run. A run that a user's rule does not survive joins `errors`."""

    def attempt(item: Item, *off: str) -> Fusion | None:
        try:
            return run(item, **{**options, "without": [*listed(options.get("without", ())), *off]})
        except (SolveError, InputError):
            return None
        except PluginError as error:
            if not off:
                raise
            errors[off[0]] = str(error)
            return None

    whole = attempt(item)
    fusions = dict.fromkeys((ALL_RULES, *rules), whole)
    if whole:
        item = replace(item, sentences=whole.graph.graph["sentences"])  # Parsed once for all.
    return fusions | {rule: attempt(item, rule) for rule in rules if rule not in errors}
