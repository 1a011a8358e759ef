"""Judge a sample of fusions for truth, fluency, and whether they fuse at all.

Needs the `judges` extra. Both judges know only English, so other languages get only the share of
outputs that draw on two inputs.
"""

import json
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
from devsets import DEV_SETS, DevSet, argument_parser, attempt
from tabulate import tabulate
from transformers import AutoModelForCausalLM, AutoModelForSequenceClassification, AutoTokenizer

import graphfuse as gf
from graphfuse.languages import get_language
from graphfuse.languages.base import is_word

ENTAILMENT_MODEL = "facebook/bart-large-mnli"
FLUENCY_MODEL = "openai-community/gpt2"
FUSION_SETS = [dev for dev in DEV_SETS if dev.task == "fuse"]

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
        row["two_inputs"] = bool(fusion and draws_on_two(fusion, dev.lang))
        if dev.lang == "en":
            row["entailed"] = bool(fusion and judges.is_entailed(inputs, fusion.text))
            row["reference_entailed"] = judges.is_entailed(inputs, item.references[0])
            if fusion:
                row["loss"] = judges.loss(fusion.text)
                row["reference_loss"] = judges.loss(item.references[0])
        yield row


def summary(dev: DevSet, rows: Sequence[Row]) -> dict[str, object]:
    def mean(key: str, style: str) -> str:
        values = [row[key] for row in rows if key in row]
        return format(fmean(values), style) if values else "not judged"

    return {
        "set, mode": f"{dev.name}, {dev.mode}",
        "items": len(rows),
        "failed": sum(row["text"] is None for row in rows),
        "entailed": mean("entailed", ".0%"),
        "references entailed": mean("reference_entailed", ".0%"),
        "GPT-2 loss": mean("loss", ".2f"),
        "references' loss": mean("reference_loss", ".2f"),
        "from two inputs": mean("two_inputs", ".0%"),
    }


def main() -> None:
    parser = argument_parser(__doc__, FUSION_SETS)
    parser.add_argument("--items", type=int, default=100, help="size of each set's random sample")
    parser.add_argument("--output", type=Path, help="write each item's verdicts here as JSON Lines")
    arguments = parser.parse_args()
    judges = Judges()
    sets = [dev for dev in FUSION_SETS if dev.name in arguments.sets]
    rows = {dev: list(judge(dev, arguments.data, arguments.items, judges)) for dev in sets}
    summaries = [summary(dev, found) for dev, found in rows.items()]
    print(tabulate(summaries, "keys", "github", disable_numparse=True))
    if arguments.output:
        lines = (json.dumps(row, ensure_ascii=False) for found in rows.values() for row in found)
        arguments.output.write_text("".join(f"{line}\n" for line in lines), "utf-8")


if __name__ == "__main__":
    main()
