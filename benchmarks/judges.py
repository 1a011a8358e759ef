"""Judge a sample of fusions for truth, fluency, and whether they fuse at all.

Needs the `judges` extra. Both judges know only English, so other languages get only the share of
outputs that draw on two inputs. A run of the default sets and size rewrites the manual's table.
"""

import random
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
from devsets import DEV_SETS, DevSet, argument_parser, attempt, write_rows
from manual import rewrite_section
from tabulate import tabulate
from transformers import AutoModelForCausalLM, AutoModelForSequenceClassification, AutoTokenizer

import graphfuse as gf
from graphfuse.languages import get_language
from graphfuse.languages.base import is_word

ENTAILMENT_MODEL = "facebook/bart-large-mnli"
FLUENCY_MODEL = "openai-community/gpt2"
FUSION_SETS = [dev for dev in DEV_SETS if dev.task == "fuse"]
ITEMS = 100
# An output is listed as clumsy if its loss is this far above its reference's.
CLUMSY = 0.75

Row = dict[str, Any]


class Judges:
    def __init__(self) -> None:
        self._nli_tokenizer = AutoTokenizer.from_pretrained(ENTAILMENT_MODEL)
        self._nli = AutoModelForSequenceClassification.from_pretrained(ENTAILMENT_MODEL).eval()
        self._lm_tokenizer = AutoTokenizer.from_pretrained(FLUENCY_MODEL)
        self._lm = AutoModelForCausalLM.from_pretrained(FLUENCY_MODEL).eval()

    @torch.inference_mode()
    def is_entailed(self, inputs: Sequence[str], text: str) -> bool:
        """Whether entailment is the likeliest label, with all inputs together as the premise."""
        pair = self._nli_tokenizer(" ".join(inputs), text, return_tensors="pt")
        label = int(self._nli(**pair).logits.argmax())
        return bool(self._nli.config.id2label[label] == "entailment")

    def entails_each(self, text: str, inputs: Sequence[str]) -> bool:
        return all(self.is_entailed([text], each) for each in inputs)

    @torch.inference_mode()
    def loss(self, text: str) -> float:
        """Mean nats a token. The start mark makes the first token count too."""
        tokens = self._lm_tokenizer(self._lm_tokenizer.bos_token + text, return_tensors="pt")
        return float(self._lm(**tokens, labels=tokens["input_ids"]).loss)


def draws_on_two(fusion: gf.Fusion, lang: str) -> bool:
    """Whether no single input has all of the output's content words, aligned or not."""
    printed = {word.form.casefold() for word in fusion.words if word.sources and is_word(word.form)}
    inputs = fusion.graph.graph["sentences"]
    spellings = [{token.form.casefold() for token in sentence.tokens} for sentence in inputs]
    content = printed.intersection(set().union(*spellings)) - get_language(lang).stop_words
    return not any(content <= own for own in spellings)


def judge(dev: DevSet, data: Path, count: int, judges: Judges) -> Iterator[Row]:
    items = dev.read(data)
    for item in dev.parse(random.Random(0).sample(items, min(count, len(items)))):
        inputs = list(map(str, item.sentences))
        fusion: gf.Fusion | None = attempt(dev.solve, item)
        row: Row = {"set": dev.name, "id": item.id, "sentences": inputs}
        row |= {"references": item.references, "text": fusion and fusion.text}
        if dev.task == "fuse":
            row["two_inputs"] = bool(fusion and draws_on_two(fusion, dev.lang))
        if dev.lang == "en":
            row["entailed"] = bool(fusion and judges.is_entailed(inputs, fusion.text))
            row["reference_entailed"] = judges.is_entailed(inputs, item.references[0])
            if dev.mode == "union":
                row["complete"] = bool(fusion and judges.entails_each(fusion.text, inputs))
                row["reference_complete"] = judges.entails_each(item.references[0], inputs)
            if fusion:
                row["loss"] = judges.loss(fusion.text)
                row["reference_loss"] = judges.loss(item.references[0])
        yield row


def summary(dev: DevSet, rows: Sequence[Row]) -> dict[str, object]:
    def mean(key: str, style: str) -> str:
        values = [row[key] for row in rows if key in row]
        return format(fmean(values), style) if values else ""

    return {
        "set, mode": f"{dev.name}, {dev.mode}",
        "items": len(rows),
        "failed": sum(row["text"] is None for row in rows),
        "entailed": mean("entailed", ".0%"),
        "references entailed": mean("reference_entailed", ".0%"),
        "entail each input": mean("complete", ".0%"),
        "references that do": mean("reference_complete", ".0%"),
        "GPT-2 loss": mean("loss", ".2f"),
        "references' loss": mean("reference_loss", ".2f"),
        "from two inputs": mean("two_inputs", ".0%"),
    }


def faults(row: Row) -> Iterator[str]:
    if row["text"] is None:
        yield "failed"
    elif "entailed" in row:
        if not row["entailed"]:
            yield "not entailed" + ("" if row["reference_entailed"] else " (nor is the reference)")
        if row["loss"] > row["reference_loss"] + CLUMSY:
            yield f"loss {row['loss']:.2f} against {row['reference_loss']:.2f}"


def print_if_faulted(row: Row) -> None:
    if found := ", ".join(faults(row)):
        print(f"{row['set']} {row['id']}: {found}")
        print(*(f"  in:  {sentence}" for sentence in row["sentences"]), sep="\n")
        print(f"  out: {row['text']}\n", flush=True)


def main() -> None:
    parser = argument_parser(__doc__, FUSION_SETS)
    parser.add_argument("--items", type=int, default=ITEMS, help="the size of each set's sample")
    parser.add_argument("--failures", action="store_true", help="list what fails a judge")
    parser.add_argument("--output", type=Path, help="write each item's verdicts here as JSON Lines")
    arguments = parser.parse_args()
    judges = Judges()
    rows: dict[DevSet, list[Row]] = {dev: [] for dev in DEV_SETS if dev.name in arguments.sets}
    for dev, judged in rows.items():
        for row in judge(dev, arguments.data, arguments.items, judges):
            judged.append(row)
            if arguments.failures:
                print_if_faulted(row)
    summaries = [summary(dev, judged) for dev, judged in rows.items()]
    table = tabulate(summaries, "keys", "github", disable_numparse=True)
    print(table)
    if arguments.output:
        write_rows(arguments.output, chain.from_iterable(rows.values()))
    if list(rows) == FUSION_SETS and arguments.items == ITEMS:
        rewrite_section("quality.md", "judges table", table)


if __name__ == "__main__":
    main()
