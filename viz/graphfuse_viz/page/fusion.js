const SUBJECT = ".word, .omission, [data-node], [data-edge]";

/** One fusion's sentences, controls and picture. */
class FusionView {
  constructor(article) {
    const { view, nodes, edges, phrases } = JSON.parse(article.querySelector("script").textContent);
    Object.assign(this, { article, nodes, edges, phrases, selected: null });
    this.stage = new Stage(article.querySelector(".stage"));
    this.details = article.querySelector(".details");
    this.hint = this.details.firstElementChild;
    this.widenEdges();
    this.listen();
    this.show(view);
    // Wherever the focus is. A report's next fusion takes this over.
    document.onkeydown = ({ key }) => {
      if (key === "Escape") this.select(null);
    };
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
    // Not "pointerover", which also comes when the page moves under a pointer at rest.
    on("pointermove", (subject) => this.light(subject ?? this.selected));
    on("pointerleave", () => this.light(this.selected));
    on("focusin", (subject) => subject?.matches(":focus-visible") && this.select(subject));
    on("change", () => this.filter());
    on("keydown", (subject, event) => {
      if (!subject || !["Enter", " "].includes(event.key)) return;
      event.preventDefault();
      this.select(subject);
    });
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
    for (const [number, text] of this.all(".sources p.text").entries()) text.inert = off[number];
    for (const mark of this.all(".stage [data-inputs]")) {
      mark.classList.toggle("off", mark.dataset.inputs.split(" ").some((n) => off[n]));
    }
    for (const part of this.all(".stage g")) {
      const edge = this.edges[part.dataset.edge];
      const things = edge
        ? [edge, this.nodes[edge.head], this.nodes[edge.node]]
        : [this.nodes[part.dataset.node ?? part.dataset.link]];
      // The arc view is the sentence itself, which stays whole for as long as it is shown.
      const inSentence = !edge && part.closest("[data-view=arcs]");
      const isEmpty = !part.querySelector(":not(.off)");
      part.classList.toggle("off", isEmpty || (!inSentence && things.some(hidden)));
    }
  }

  /** The phrase of its input that a struck-out word belongs to. */
  phraseOf(subject) {
    if (!subject.matches("del")) return undefined;
    return this.phrases[subject.closest("[data-source]").dataset.source][subject.dataset.word];
  }

  /** The edges that explain a subject: itself, a word's kept edge, or else its inputs' own. */
  edgesOf(subject) {
    const own = subject.dataset.edge ?? this.phraseOf(subject)?.edge;
    if (own !== undefined) return [this.edges[own]];
    const into = Object.values(this.edges).filter(({ node }) => `${node}` === subject.dataset.node);
    const kept = into.filter(({ state }) => state === "kept");
    const written = into.filter((edge) => !edge.is_offer);
    return [kept, written].find((edges) => edges.length) ?? into;
  }

  /** The words of the sentences that go with a subject. */
  wordsOf(subject, node) {
    if (subject.dataset.origins) {
      return [subject, ...this.all(".sources .word").filter((word) => cameFrom(subject, word))];
    }
    if (subject.matches(".word:not(del)")) {
      return [subject, ...this.all(".output .word").filter((word) => cameFrom(word, subject))];
    }
    return this.all(`.word[data-node="${node}"]`);
  }

  light(subject) {
    if (subject === this.lit) return;
    this.lit = subject;
    for (const part of this.all(".lit, .near")) part.classList.remove("lit", "near");
    if (!subject) return;
    const edges = this.edgesOf(subject);
    const node = subject.dataset.node ?? edges[0]?.node;
    const match = this.nodes[node]?.match;
    const lit = [
      ...this.wordsOf(subject, node),
      ...this.all(`g[data-node="${node}"], g[data-link="${match}"]`),
      ...edges.flatMap(({ id }) => this.all(`[data-edge="${id}"]`)),
    ];
    const alike = Object.keys(this.nodes).filter((id) => match && this.nodes[id].match === match);
    const near = [...edges.map(({ head }) => head), ...alike.filter((id) => id !== `${node}`)];
    for (const part of lit) part.classList.add("lit");
    for (const part of near.flatMap((id) => this.all(`g[data-node="${id}"]`))) {
      part.classList.add("near");
    }
    this.revealWords(subject);
  }

  /** In each list of words but the subject's own, which must not move under the pointer. */
  revealWords(subject) {
    for (const list of this.all(".output, .sources")) {
      const words = list.contains(subject) ? [] : [...list.querySelectorAll(".lit")];
      if (words.length && !words.some((word) => isInside(word, list))) reveal(words[0], list);
    }
  }

  select(subject) {
    this.selected = subject;
    const lines = subject ? this.linesOn(subject) : [];
    this.details.replaceChildren(...(lines.length ? lines : [this.hint]));
    this.details.scrollTop = 0;
    // The details have changed size, and with them the room for all else.
    this.lit = undefined;
    this.light(subject);
    if (!subject?.matches(".word")) return;
    reveal(subject, subject.closest(".output, .sources"));
    const place = this.stage.figure.querySelector("[data-node].lit:not(.off)");
    if (place) reveal(place, this.stage.element, "smooth");
  }

  linesOn(subject) {
    if (subject.matches(".omission")) {
      const [text, reason] = [...subject.parentElement.children].map((part) => part.textContent);
      return describe(text, "pruned", { text: reason });
    }
    const phrase = this.phraseOf(subject);
    if (phrase) return describe(phrase.text, "pruned", phrase.cause, facts(this.edges[phrase.edge]));
    return this.edgesOf(subject).flatMap((edge) => describeEdge(edge, this.nodes));
  }
}

function cameFrom(subject, sourceWord) {
  const source = Number(sourceWord.closest("[data-source]").dataset.source);
  const offset = Number(sourceWord.dataset.start);
  return JSON.parse(subject.dataset.origins).some(
    ([sentence, start, end]) => sentence === source && start <= offset && offset < end,
  );
}

