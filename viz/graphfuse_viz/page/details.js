/** Words go in as text nodes, never as markup. */
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function origin(edge) {
  if (edge.kind === "join") return "joins two inputs";
  const numbers = edge.sources.map((number) => number + 1);
  return numbers.length ? `from input${numbers.length > 1 ? "s" : ""} ${numbers.join(", ")}` : "";
}

/** A line about an edge: its ends, its state, its weight, and why it went. */
function describeEdge(edge, nodes) {
  const weight = edge.weight === null ? "" : `weight ${edge.weight.toFixed(3)}`;
  return element(
    "p",
    "",
    element("b", "", `${nodes[edge.head].form} → ${nodes[edge.node].form}`),
    ` ${edge.label} `,
    element("span", `state ${edge.state}`, edge.state === "open" ? "not solved" : edge.state),
    element("span", "facts", [weight, origin(edge)].filter(Boolean).join(" · ")),
    " ",
    element("span", "reason", edge.cause?.[0] ?? ""),
  );
}

