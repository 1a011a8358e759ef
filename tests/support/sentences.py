"""Writing inputs by hand, and asking what the whole flow can make of them."""

import json
from itertools import islice

import conllu

import graphfuse as gf


def gold(notation):
    """A parsed sentence from words written as form/UPOS/head/relation[/lemma[/features]]."""
    rows = []
    for number, word in enumerate(notation.split(), 1):
        form, upos, head, relation, *rest = word.split("/")
        lemma, features = (*rest, *(form, "_")[len(rest) :])
        rows.append([str(number), form, lemma, upos, "_", features, head, relation, "_", "_"])
        if form in ".," and number > 1:
            rows[-2][-1] = "SpaceAfter=No"
    return gf.parse(conllu.parse("\n".join(map("\t".join, rows))))[0]


def group(inputs):
    """The sentences of "First. + Second."."""
    return inputs.split(" + ")


def by_language(table):
    """The rows (language, inputs, expected) of a table of tables."""
    return [(lang, *case) for lang, own in table.items() for case in own.items()]


def run(sentences, **options):
    """Compress one sentence or fuse several, and verify the result."""
    sentences = group(sentences) if isinstance(sentences, str) else sentences
    if len(sentences) == 1:
        fusion = gf.compress(sentences[0], **options)
    else:
        fusion = gf.fuse(sentences, **options)
    assert fusion.verify()
    return fusion


def wordings(inputs, target, **options):
    """The sentences that the rules allow with just the words of `target`, each with its score."""
    words = [word.strip('.,;:!?"()') for word in target.split()]
    size = {"min_words": len(words), "max_words": len(words)}
    # The length makes room for an abbreviation or article that is not spelled as in the input.
    keep = [word for word in words if word.isalnum() and word not in {"a", "an"}]
    sentences, options = group(inputs), {"keep": keep, "n_best": 20, **size, **options}
    is_fused = sentences[1:] or options.get("mode") in {"union", "intersection"}
    try:
        fusion = gf.fuse(sentences, **options) if is_fused else gf.compress(inputs, **options)
    except gf.InfeasibleError:
        return {}
    # What is false stays so to `verify` when its rule is off.
    assert options.get("without") or fusion.verify()
    return {each.text: each.objective for each in (fusion, *fusion.alternatives)}


def edges(graph):
    """Each edge as "head label dependent"."""
    forms = graph.nodes(data="form")
    return {f"{forms[head]} {label} {forms[node]}" for head, node, label in graph.edges(keys=True)}


def dev_groups(data, name, every):
    """A sample of a development set, parsed."""
    with (data / name / "dev.jsonl").open(encoding="utf-8") as lines:
        groups = [json.loads(line)["sentences"] for line in islice(lines, 0, None, every)]
    return [gf.parse(sentences, lang=name.partition("/")[0]) for sentences in groups]


def allows(text, shorter, **options):
    """Whether the rules allow that compression, whatever the weights."""
    fusion = gf.oracle(gf.build_graph([text], task="compress"), shorter, **options)
    assert fusion.verify()
    return fusion.text == shorter
