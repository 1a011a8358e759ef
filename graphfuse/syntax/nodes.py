"""A dependency tree under repair: the mutable form that readers fill and rewrite rules change."""

from bisect import insort
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from graphfuse.errors import InputError
from graphfuse.syntax.sentence import Sentence, Token


@dataclass(eq=False, slots=True)
class Node:
    """A word with its `label` in the source's scheme, until a rule settles its UD `relation`.

    The two are kept apart because schemes use one name for different things: TIGER's "cc" is a
    comparative complement.
    """

    index: int
    form: str
    start: int
    end: int
    lemma: str = ""
    upos: str = "X"
    tag: str = ""
    label: str = ""
    relation: str = ""
    features: dict[str, str] = field(default_factory=dict)
    entity: str = ""
    head: "Node | None" = field(default=None, repr=False)
    children: "list[Node]" = field(default_factory=list, repr=False)
    before: "Node | None" = field(default=None, repr=False)
    after: "Node | None" = field(default=None, repr=False)

    @property
    def word(self) -> str:
        return self.form.lower().replace("’", "'")

    @property
    def role(self) -> str:
        """The relation if it is settled, else the label."""
        return self.relation or self.label

    def dependents(self, *roles: str) -> "list[Node]":
        return [child for child in self.children if child.role in roles]

    def dependent(self, *roles: str) -> "Node | None":
        return next((child for child in self.children if child.role in roles), None)

    def ancestors(self) -> "Iterator[Node]":
        node = self
        while node.head is not None:
            node = node.head
            yield node

    def subtree(self) -> "list[Node]":
        """This node and all below it, heads before their dependents."""
        nodes = [self]
        for node in nodes:
            nodes.extend(node.children)
        return nodes

    def settle(self, relation: str) -> None:
        self.label, self.relation = "", relation

    def move(self, head: "Node | None") -> None:
        if self.head is not None:
            self.head.children.remove(self)
        self.head = head
        if head is not None:
            insort(head.children, self, key=attrgetter("index"))

    def attach(self, head: "Node", relation: str) -> None:
        self.move(head)
        self.settle(relation)

    def adopt(self, nodes: "Iterable[Node]") -> None:
        for node in list(nodes):
            node.move(self)

    def take_place_of(self, other: "Node") -> None:
        self.move(other.head)
        self.label, self.relation = other.label, other.relation

    def promote(self, heir: "Node", relation: str, keep: "Sequence[str]" = ()) -> None:
        """Give this node's place to a descendant, and become that descendant's `relation`.

        The heir also takes the dependents, except those with a role in `keep`.
        """
        heir.take_place_of(self)
        heir.adopt(child for child in self.children if child.role not in keep)
        self.attach(heir, relation)


def check_tree(heads: Sequence[int | None]) -> None:
    """Raise an `InputError` unless every word reaches a root. Messages count words from 1."""
    for index, head in enumerate(heads):
        if head is not None and not 0 <= head < len(heads):
            raise InputError(f"word {index + 1} has head {head + 1}, which is not in the sentence")
    rooted: set[int] = set()
    for start in range(len(heads)):
        path: set[int] = set()
        word: int | None = start
        while word is not None and word not in rooted:
            if word in path:
                raise InputError(f"word {word + 1} is its own ancestor: the heads form a cycle")
            path.add(word)
            word = heads[word]
        rooted |= path


def link(nodes: Sequence[Node], heads: Sequence[int | None]) -> None:
    """Hang each node under the node at the position that `heads` gives for it."""
    check_tree(heads)
    for node, head in zip(nodes, heads, strict=True):
        if head is not None:
            node.move(nodes[head])


def dissolve(node: Node) -> None:
    """Take a node out of its tree, leaving its dependents to its head."""
    for child in list(node.children):
        child.move(node.head)
    node.move(None)


def without_spaces(nodes: Sequence[Node]) -> list[Node]:
    """spaCy makes a token of any space but a single one."""
    for node in nodes:
        if node.form.isspace():
            dissolve(node)
    return [node for node in nodes if not node.form.isspace()]


def freeze(text: str, nodes: Sequence[Node]) -> Sentence:
    """Make one tree of settled nodes. Later roots hang on the first, so that nothing is lost."""
    roots = [node for node in nodes if node.head is None]
    first = next((root for root in roots if root.upos != "PUNCT"), roots[0])
    for root in roots:
        if root is not first:
            root.attach(first, "punct" if root.upos == "PUNCT" else "parataxis")
    first.settle("root")
    position = {node: index for index, node in enumerate(nodes)}
    tokens = (
        Token(
            index=index,
            form=node.form,
            lemma=node.lemma or node.form,
            upos=node.upos,
            head=None if node.head is None else position[node.head],
            relation=node.relation,
            start=node.start,
            end=node.end,
            features=node.features,
            entity=node.entity,
        )
        for index, node in enumerate(nodes)
    )
    return Sentence(text, tuple(tokens))


def thaw(sentence: Sentence) -> list[Node]:
    """The sentence as linked nodes, which `freeze` turns back into it."""
    nodes = [
        Node(
            index=token.index,
            form=token.form,
            start=token.start,
            end=token.end,
            lemma=token.lemma,
            upos=token.upos,
            relation=token.relation,
            features=dict(token.features),
            entity=token.entity,
        )
        for token in sentence.tokens
    ]
    link(nodes, [token.head for token in sentence.tokens])
    return nodes
