"""Why each wording is not printed, read off one solution with no solver.

A cause says why the word cannot be added to the sentence as it stands. What it would take to keep
the word by changing other things is a question for `Fusion.why`.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from operator import attrgetter

from graphfuse.analysis.names import Feature, Mention
from graphfuse.explanation import causes
from graphfuse.explanation.causes import IT, Cause, Ground, form_of, quoted
from graphfuse.graph.facts import FactIndex, facts_of
from graphfuse.graph.schema import JOINS, Graph, first_mention
from graphfuse.model.additions import Addition, Additions, Obstacle, is_made
from graphfuse.model.choices import Choice
from graphfuse.model.rules import Model
from graphfuse.modes import INTERSECTION

_MOST_RIVALS = 2
# The grounds that hold of many a word, and give way to one that is more to the point.
_ROUTINE = Ground.RULE, Ground.SHAPE, Ground.SCORE
_ground = attrgetter("ground")


def add_reasons(graph: Graph, model: Model) -> None:
    """Give each edge the `causes` of its variants, and each pruned edge a `reason`."""
    pruning, found = Pruning(model), defaultdict(list)
    for choice in model.choices:
        cause = None if is_made(choice) else pruning.cause(choice)
        record = cause and {"text": cause.text, "rules": dict(cause.rules)}
        found[choice.head, choice.node, choice.label].append(record)
    for edge, records in found.items():
        graph.edges[edge]["causes"] = records
        if records[0] and all(records):
            graph.edges[edge]["reason"] = records[0]["text"]


class Pruning:
    """The causes in the solution that is loaded. With `limits` off, no length counts as one."""

    def __init__(self, model: Model, *, limits: bool = True) -> None:
        self._model, self._choices, self._graph = model, model.choices, model.graph
        self._root, self._limits = model.graph.graph["root"], limits
        self._printed = {each.node: each for each in model.choices if is_made(each)}
        self._known: dict[tuple[int, int], Cause] = {}

    def cause(self, choice: Choice) -> Cause:
        """Why this choice is not made."""
        wordings = self._choices.occurrences[_word(choice)]
        if printed := next(filter(is_made, wordings), None):
            return self._doubt(choice) or self._elsewhere(choice, printed)
        key = _word(choice)
        if key not in self._known:
            # Stands in while the heads are followed, since they may form a cycle.
            self._known[key] = Cause(Ground.SHAPE, f"no printed word leads to {IT}")
            self._known[key] = self._find(wordings) or self._known[key]
        return self._known[key]

    @cached_property
    def _add(self) -> Additions:
        return Additions(self._model)

    @cached_property
    def _tellers(self) -> dict[tuple[int, int], Choice]:
        """The printed wording that says what each matched token does."""
        index = FactIndex(facts_of(self._graph))
        return {
            token: printed
            for printed in self._printed.values()
            for number in index.told_by(printed.variant)
            for token in index.facts[number].tokens
            if token[0] != printed.variant.sentence
        }

    def _find(self, wordings: Sequence[Choice]) -> Cause | None:
        """The cause for one word of one input. Its first wording is the input's own."""
        word = wordings[0]
        if cause := self._request(word) or self._conflict(word, [word]):
            return cause
        if printed := self._printed.get(self._first(word)) or self._tellers.get(_word(word)):
            return causes.said_by(printed)
        cause = self._follow(wordings)
        is_routine = cause is not None and cause.ground in _ROUTINE
        return causes.unshared(word) if is_routine and self._is_unshared(word) else cause

    def _follow(self, wordings: Sequence[Choice]) -> Cause | None:
        """Weigh the word if it has a head to hang from, and else ask why its head is missing."""
        word, placed = wordings[0], list(filter(self._has_head, wordings))
        written = [each for each in wordings if each.variant.kind == "written"] or wordings
        if any(each in placed for each in written):
            return self._weigh(placed)
        heads = self._choices.own_heads(word) or self._choices.into[word.head]
        if not heads:
            return None
        cause = self.cause(heads[0])
        # Where another input has the word for its head, it could hang from that.
        if placed and cause.ground == Ground.SAID:
            return self._weigh(placed)
        return cause.handed_down(heads[0])

    def _is_unshared(self, word: Choice) -> bool:
        """Whether this is an intersection, and no other input has the word or a match for it."""
        if self._graph.graph.get("mode") != INTERSECTION.name:
            return False
        lemma = word.variant.main_token.lemma.casefold()
        sentences = self._graph.graph["sentences"]
        count = sum(any(t.lemma.casefold() == lemma for t in each.tokens) for each in sentences)
        return count == len(self._graph.nodes[word.node]["sources"]) == 1 < len(sentences)

    def _has_head(self, choice: Choice) -> bool:
        return choice.head == self._root or choice.head in self._printed

    def _first(self, choice: Choice) -> int:
        return first_mention(self._graph, choice.node)

    def _doubt(self, choice: Choice) -> Cause | None:
        """For a graft, the rules that keep its new head apart from its own."""
        heads = self._choices.own_heads(choice)
        if choice.variant.kind != "graft" or not heads or choice.head not in self._printed:
            return None
        host = self._printed[choice.head]
        for event in self._graph.graph.get("events", ()):
            rules = [r for r in map(self._model.component, event.doubts) if r is not None]
            if rules and set(event.tokens) == {_word(host), _word(heads[0])}:
                return causes.kept_apart(host, heads[0], rules)
        return None

    def _elsewhere(self, choice: Choice, printed: Choice) -> Cause:
        if printed.variant.kind == "gapped":
            return Cause(Ground.SAID, f"{quoted(printed)} is understood from the clause before")
        if printed.variant.features.get(Feature.SECOND_MENTION) == Mention.PRONOUN:
            return Cause(Ground.SAID, f"the pronoun {quoted(printed)} stands for {IT}")
        if printed.head == self._root:
            place = "as the main clause"
        elif printed.variant.kind in JOINS:
            place = f"in a phrase that is joined to {quoted(self._printed[printed.head])}"
        elif (printed.head, printed.label) == (choice.head, choice.label):
            place = "in another form"
        else:
            place = f"under {quoted(self._printed[printed.head])} ({printed.label})"
        return Cause(Ground.SAID, f"{quoted(printed)} is printed {place} instead")

    def _request(self, word: Choice) -> Cause | None:
        rules = self._add.bans(word)
        found = (causes.forbidden_by(rule, form_of(word)) for rule in rules)
        return next((cause for cause in found if cause.ground == Ground.REQUEST), None)

    def _conflict(self, word: Choice, phrase: Sequence[Choice]) -> Cause | None:
        """A disagreement in which the word, or one that comes with it, loses to a printed one."""
        for conflict in self._graph.graph["conflicts"]:
            sides = list(zip(conflict.sentences, conflict.nodes, strict=True))
            for choice in phrase:
                side = choice.variant.sentence, self._first(choice)
                if side in sides and any(self._wins(other, side) for other in sides):
                    cause = causes.disagreement(conflict)
                    return (
                        cause
                        if _word(choice) == _word(word)
                        else cause.through(choice, "goes with")
                    )
        return None

    def _wins(self, side: tuple[int, int], over: tuple[int, int]) -> bool:
        printed = self._printed.get(side[1])
        if printed is None or side == over:
            return False
        return side[1] != over[1] or printed.variant.sentence == side[0]

    def _weigh(self, wordings: Sequence[Choice]) -> Cause:
        """Try each way to add a word. The way that gets furthest tells what is in the way."""
        word, *dependents = phrase = list(self._phrase(wordings[0]))
        tried = [(self._try(each, dependents), each.variant.kind) for each in wordings]
        cause = max((each for each, _ in tried), key=_ground)
        if cause.ground == Ground.RULE:
            # A rival bars the word as it is written. What bars it from a list with that says more.
            listed = (
                each for each, kind in tried if kind == "reworded" and each.ground == cause.ground
            )
            cause = next(listed, cause)
        if cause.ground in _ROUTINE:
            return self._conflict(word, phrase) or self._repetition(phrase) or cause
        return cause

    def _try(self, word: Choice, dependents: Sequence[Choice]) -> Cause:
        """Add the word with no more than it needs, and with its whole phrase."""
        least = self._add([word])
        barred = self._barred(word, least)
        if barred and barred.ground != Ground.LIMIT:
            return barred
        best = max(least, self._add([word, *dependents]), key=attrgetter("gain"))
        if best.gain > 0 and (barred := barred or self._barred(word, best)):
            return barred
        if best.costs and best.gain + sum(best.costs.values()) > 0:
            rules = sorted(best.costs, key=best.costs.__getitem__, reverse=True)
            return causes.outweighed_by(rules[0]).citing(rules)
        return causes.worthless(word)

    def _barred(self, word: Choice, addition: Addition) -> Cause | None:
        found = [self._obstacle(word, obstacle) for obstacle in addition.obstacles]
        if conflict := self._conflict(word, addition.choices):
            found.append(conflict)
        if word.head == self._root:
            # Two main clauses break many a rule, and none of those is the point.
            found = [*(each for each in found if each.ground != Ground.RULE), self._main_clause()]
        found = [each for each in found if self._limits or each.ground != Ground.LIMIT]
        return min(found, key=_ground, default=None)

    def _obstacle(self, word: Choice, obstacle: Obstacle) -> Cause:
        rule, added, printed = obstacle
        rivals = printed if len(printed) <= _MOST_RIVALS else []
        if not added or word in added or causes.is_limit(rule):
            return causes.forbidden_by(rule, form_of(word), rivals)
        return causes.forbidden_by(rule, form_of(added[0]), rivals).through(added[0], "needs")

    def _main_clause(self) -> Cause:
        main = next(each for each in self._printed.values() if each.head == self._root)
        return causes.built_on(main)

    def _phrase(self, word: Choice) -> Iterator[Choice]:
        """The word and all that is not printed below it in its input."""
        found, seen = [word], {word.node, *self._printed}
        for choice in found:
            yield choice
            for each in self._choices.own_dependents(choice):
                if each.variant.kind == "written" and each.node not in seen:
                    seen.add(each.node)
                    found.append(each)

    def _repetition(self, phrase: Sequence[Choice]) -> Cause | None:
        """Whether other inputs print the same words, each in the same role of the same head."""
        top, *dependents = phrase
        others = [c for c in self._printed.values() if c.variant.sentence != top.variant.sentence]
        twins = {top.node: next((c for c in others if _lemmas(c) == _lemmas(top)), None)}
        for word in dependents:
            head = twins.get(word.head)
            alike = (c for c in others if (c.label, _lemmas(c)) == (word.label, _lemmas(word)))
            twins[word.node] = next((c for c in alike if head and c.head == head.node), None)
        twin = twins[top.node]
        return causes.said_by(twin) if twin and all(twins.values()) else None


def _lemmas(choice: Choice) -> set[str]:
    """Those of a wording, negation and modals included, but for articles and marks."""
    tokens = (t for t in choice.variant.tokens if t.features.get("PronType") != "Art")
    return {token.lemma.casefold() for token in tokens if token.upos != "PUNCT"}


def _word(choice: Choice) -> tuple[int, int]:
    return choice.variant.sentence, choice.variant.word
