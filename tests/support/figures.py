"""Hand-made graphs to draw, and checks on the text of a drawn figure."""

from itertools import combinations

import networkx as nx
from matplotlib.backends.backend_agg import FigureCanvasAgg

from graphfuse.graph.schema import Span, Variant, Word
from graphfuse.syntax.sentence import Sentence, Token


def bare_graph(edges):
    """A graph of (head, dependent, label, kept) with no sentences. Its root is "ROOT"."""
    graph = nx.MultiDiGraph(root="ROOT")
    for head, node, label, kept in edges:
        graph.add_edge(head, node, label, kept=kept, weight=0.5)
    return graph


def fusion_graph(trees, output, *, lang="en"):
    """Trees of "form/head/label" words, heads counted from 1, merged where their forms are equal.

    `output` lists what is printed as (sentence, word index); each such word keeps its own edge.
    With None the graph is left unsolved.
    """
    space = "" if lang == "zh" else " "
    sentences = tuple(_sentence(tree, space) for tree in trees)
    graph = nx.MultiDiGraph(root=0, lang=lang, sentences=sentences)
    graph.add_node(0, form="ROOT", sources=())
    ids, edges = {}, {}
    for number, sentence in enumerate(sentences):
        for token in sentence.tokens:
            node = ids.setdefault(token.form.lower(), len(ids) + 1)
            known = graph.nodes.get(node, {"form": token.form, "sources": ()})
            graph.add_node(node, form=known["form"], sources=(*known["sources"], number))
        for token in sentence.tokens:
            head = 0 if token.head is None else ids[sentence.tokens[token.head].form.lower()]
            edge = edges[number, token.index] = head, ids[token.form.lower()], token.relation
            known = graph.edges.get(edge, {"sources": (), "variants": ()})
            variant = Variant(number, token.index, token.head, (token,), 1, token.relation)
            sources, variants = (*known["sources"], number), (*known["variants"], variant)
            graph.add_edge(*edge, weight=0.25, sources=sources, variants=variants)
    if output is not None:
        _solve(graph, edges, output, space)
    return graph


def _sentence(tree, space):
    tokens, text = [], ""
    for index, word in enumerate(tree.split()):
        form, head, label = word.rsplit("/", 2)
        governor = int(head) - 1 if int(head) else None
        span = len(text), len(text) + len(form)
        tokens.append(Token(index, form, form, "X", governor, label, *span))
        text += form + space
    return Sentence(text.strip(), tuple(tokens))


def _solve(graph, edges, output, space):
    nx.set_edge_attributes(graph, False, "kept")
    words, text = [], ""
    for number, index in output:
        edge = edges[number, index]
        graph.edges[edge]["kept"] = True
        tokens = [(v.sentence, v.tokens[0]) for v in graph.edges[edge]["variants"]]
        spans = tuple(Span(sentence, token.start, token.end) for sentence, token in tokens)
        form = graph.graph["sentences"][number].tokens[index].form
        words.append(Word(form, spans, edge[1], len(text)))
        text += form + space
    graph.graph.update(text=text.strip(), words=tuple(words))


def bohr(output=((0, 0), (0, 1), (0, 2), (1, 3))):
    """By default "Bohr studied physics abroad", without "mathematics" and "eagerly"."""
    trees = [
        "Bohr/2/nsubj studied/0/root physics/2/obj eagerly/2/advmod",
        "Bohr/2/nsubj studied/0/root mathematics/2/obj abroad/2/obl",
    ]
    return fusion_graph(trees, output)


def chain_of(words, **options):
    """One sentence, all kept, in which each word hangs from the one before."""
    tree = " ".join(f"{word}/{index}/dep" for index, word in enumerate(words))
    return fusion_graph([tree], [(0, index) for index in range(len(words))], **options)


def texts(ax):
    return [text.get_text() for text in ax.texts]


def text_boxes(ax):
    """Each text with the box that Matplotlib measures for it once drawn, in pixels."""
    canvas = FigureCanvasAgg(ax.figure)
    canvas.draw()
    return [(text.get_text(), text.get_window_extent(canvas.get_renderer())) for text in ax.texts]


def layout_faults(ax):
    """Texts that overlap each other or stick out of the axes."""
    boxes = text_boxes(ax)
    inside = ax.bbox.contains
    clipped = [text for text, box in boxes if not (inside(*box.min) and inside(*box.max))]
    pairs = combinations([(text, *box.extents) for text, box in boxes], 2)
    return clipped + [
        (one[0], other[0])
        for one, other in pairs
        if one[1] < other[3] and other[1] < one[3] and one[2] < other[4] and other[2] < one[4]
    ]
