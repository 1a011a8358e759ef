"""ROUGE of `summarize` beside the lead and central-sentence baselines, at equal length.

For each item, each baseline is cut off after as many words as graphfuse's summary has.
`concepts` is examples/concept_coverage.py, under the same limit as graphfuse.
"""

import argparse
import runpy
from pathlib import Path

from sklearn.feature_extraction.text import TfidfVectorizer

import graphfuse as gf
from graphfuse.batch.reading import read_items
from graphfuse.languages.base import is_word
from graphfuse.syntax.parsing import parse_documents

# About the mean length of each set's references.
MAX_WORDS = {"en/wcep": 30, "en/opinosis": 20}
CONCEPTS = runpy.run_path(str(Path(__file__).parents[1] / "examples" / "concept_coverage.py"))


def by_centrality(sentences):
    """The sentences by their summed tf-idf cosine with all of them, greatest first."""
    vectors = TfidfVectorizer(stop_words="english").fit_transform(sentences)
    scores = (vectors @ vectors.T).sum(axis=1).A1
    return [sentences[number] for number in (-scores).argsort(kind="stable")]


def words(sentences):
    return [word for sentence in sentences for word in sentence.split() if is_word(word)]


def summaries(documents, max_words):
    sentences = [sentence.text for document in documents for sentence in document]
    ours = gf.summarize(documents, max_words=max_words).text
    length = len(words([ours]))
    return {
        "graphfuse": ours,
        "lead": " ".join(words(sentences)[:length]),
        "central": " ".join(words(by_centrality(sentences))[:length]),
        "concepts": CONCEPTS["summarize"](documents, max_words),
    }


def report(items, documents, max_words):
    outputs = [summaries(each, max_words) for each in documents]
    systems = {name: [output[name] for output in outputs] for name in outputs[0]}
    rows = [{"sentences": item.documents, "references": item.references} for item in items]
    print(f"{len(items)} items, {len(words(systems['graphfuse'])) / len(items):.1f} words each")
    print(gf.evaluate(rows, systems, metrics=["rouge1", "rouge2", "rougeL"]))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of corpora")
    data = parser.parse_args().data
    for name, max_words in MAX_WORDS.items():
        items = list(read_items(data / name / "dev.jsonl", task="summarize"))
        print(name, end=": ")
        report(items, [parse_documents(item.documents) for item in items], max_words)


if __name__ == "__main__":
    main()
