const SUBJECT = ".word, [data-node], [data-edge]";

/** One fusion's sentences, controls and picture. */
class FusionView {
  constructor(article) {
    const { view, nodes, edges } = JSON.parse(article.querySelector("script").textContent);
    Object.assign(this, { article, nodes, edges, selected: null });
    this.stage = new Stage(article.querySelector(".stage"));
    this.details = article.querySelector(".details");
    this.hint = this.details.firstElementChild;
    this.widenEdges();
    this.listen();
    this.show(view);
  }

  all(selector) {
    return [...this.article.querySelectorAll(selector)];
  }

  /** A thin dashed line is hard to hit, so each gets a wide invisible twin. */
  widenEdges() {
    for (const line of this.all("[data-edge] > path[stroke]:first-child")) {
      const twin = line.cloneNode();
      twin.classList.add("reach");
      line.before(twin);
    }
  }

  listen() {
    const on = (type, handle) =>
      this.article.addEventListener(type, (event) => handle(event.target.closest(SUBJECT), event));
    on("pointerover", (subject) => this.light(subject ?? this.selected));
    on("pointerleave", () => this.light(this.selected));
    on("focusin", (subject) => subject && this.select(subject));
    on("change", () => this.filter());
    on("keydown", (_, { key }) => key === "Escape" && this.select(null));
    on("click", (subject, { target }) => {
      if (target.dataset.show) this.show(target.dataset.show);
      else if (target.dataset.zoom) this.stage.zoom(target.dataset.zoom);
      else if (!this.stage.isDragging && (subject || target.closest(".stage"))) this.select(subject);
    });
  }

  show(view) {
    for (const button of this.all("[data-show]")) button.ariaPressed = button.dataset.show === view;
    this.stage.show(view);
  }

  /** Hide what is pruned, if asked, and what only inputs that are switched off have. */
  filter() {
    const showPruned = this.article.querySelector(".show-pruned").checked;
    const off = this.all(".sources input").map((box) => !box.checked);
    const hidden = ({ state, sources }) =>
      (state === "pruned" && !showPruned) || (sources.length > 0 && sources.every((n) => off[n]));
    for (const part of this.all(".stage g")) {
      const edge = this.edges[part.dataset.edge];
      const things = edge
        ? [edge, this.nodes[edge.head], this.nodes[edge.node]]
        : [this.nodes[part.dataset.node ?? part.dataset.link]];
      // The arc view is the sentence itself, which must stay whole.
      const inSentence = !edge && part.closest("[data-view=arcs]");
      part.classList.toggle("off", !inSentence && things.some(hidden));
    }
  }

  /** The edges that explain a subject: itself, a word's kept edge, or else all that lead to it. */
  edgesOf(subject) {
    if (subject.dataset.edge) return [this.edges[subject.dataset.edge]];
    const into = Object.values(this.edges).filter(({ node }) => `${node}` === subject.dataset.node);
    const kept = into.filter(({ state }) => state === "kept");
    return kept.length ? kept : into;
  }

  /** The words of the sentences that go with a subject. */
  wordsOf(subject, node) {
    if (!subject.matches(".word")) return this.all(`.word[data-node="${node}"]`);
    if (subject.dataset.origins) {
      return [subject, ...this.all(".sources .word").filter((word) => cameFrom(subject, word))];
    }
    return [subject, ...this.all(".output .word").filter((word) => cameFrom(word, subject))];
  }

  light(subject) {
    for (const part of this.all(".lit, .near")) part.classList.remove("lit", "near");
    if (!subject) return;
    const edges = this.edgesOf(subject);
    const node = subject.dataset.node ?? edges[0]?.node;
    const lit = [
      ...this.wordsOf(subject, node),
      ...this.all(`g[data-node="${node}"], g[data-link="${node}"]`),
      ...edges.flatMap(({ id }) => this.all(`[data-edge="${id}"]`)),
    ];
    const heads = edges.flatMap(({ head }) => this.all(`g[data-node="${head}"]`));
    for (const part of lit) part.classList.add("lit");
    for (const part of heads) part.classList.add("near");
  }

  select(subject) {
    this.selected = subject;
    this.light(subject);
    const lines = subject ? this.edgesOf(subject).map((edge) => describeEdge(edge, this.nodes)) : [];
    this.details.replaceChildren(...(lines.length ? lines : [this.hint]));
    const place = this.stage.figure.querySelector("[data-node].lit:not(.off)");
    if (place && subject.matches(".word")) this.stage.reveal(place, "smooth");
  }
}

function cameFrom(outputWord, sourceWord) {
  const source = Number(sourceWord.closest("[data-source]").dataset.source);
  const offset = Number(sourceWord.dataset.start);
  return JSON.parse(outputWord.dataset.origins).some(
    ([sentence, start, end]) => sentence === source && start <= offset && offset < end,
  );
}

