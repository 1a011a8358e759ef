const STATES = { kept: "kept", pruned: "pruned", open: "not solved" };

/** Words go in as text nodes, never as markup. */
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function origin(edge) {
  const numbers = edge.sources.map((number) => number + 1);
  const from = numbers.length && `from input${numbers.length > 1 ? "s" : ""} ${numbers.join(", ")}`;
  return [edge.kind !== "plain" && `a ${edge.kind}`, from];
}

function facts(edge) {
  const weight = edge.weight !== null && `weight ${edge.weight.toFixed(3)}`;
  return [edge.label, weight, ...origin(edge)].filter(Boolean).join(" · ");
}

/** What is selected and its state, then the deciding cause, and last the rules behind that. */
function describe(name, state, cause, remark = "") {
  const rules = (cause?.rules ?? []).map(([rule, description]) =>
    element("p", "rule", element("code", "", rule), " ", description),
  );
  const heading = element(
    "p",
    "",
    element("b", "", name),
    " ",
    element("span", `state ${state}`, STATES[state]),
    " ",
    element("span", "reason", cause?.text ?? ""),
    " ",
    element("span", "facts", remark),
  );
  return [heading, ...rules];
}

function describeEdge(edge, nodes) {
  const name = `${nodes[edge.head].text} → ${nodes[edge.node].text}`;
  return describe(name, edge.state, edge.cause, facts(edge));
}

