const rows = [...document.querySelectorAll("nav li")];
const search = document.querySelector("nav input");
const only = document.querySelector("nav select");
const list = document.querySelector("nav details");
// There the list stands above the fusion, and takes its room.
const narrow = matchMedia("(max-width: 760px)");
const main = document.querySelector("main");

async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).text();
}

/** Only the fusion that the address names is unpacked, so a long report stays quick. */
async function openCurrent() {
  const row = rows[Number(location.hash.slice(1)) - 1] ?? rows[0];
  if (!row) return;
  for (const other of rows) other.querySelector("a").ariaCurrent = other === row ? "true" : null;
  row.scrollIntoView({ block: "nearest" });
  const content = await unpack(row.dataset.content);
  if (!row.querySelector("[aria-current]")) return; // another was chosen meanwhile
  main.innerHTML = content;
  const article = main.querySelector(".fusion");
  if (article) new FusionView(article);
}

function filterRows() {
  const terms = search.value.toLowerCase().split(/\s+/);
  for (const row of rows) {
    const text = row.textContent.toLowerCase();
    const isOfKind = !only.value || row.querySelector(`.tag.${only.value}`);
    row.hidden = !isOfKind || !terms.every((term) => text.includes(term));
  }
  const found = rows.filter((row) => !row.hidden).length;
  document.querySelector("nav output").value = `${found} of ${rows.length}`;
}

function matches() {
  return [...document.querySelectorAll("nav li:not([hidden]) a")];
}

function leaveList() {
  if (narrow.matches) list.open = false;
  main.focus();
}

/** The arrow keys open the next and the previous match. Enter in the search opens the first. */
function onKey(event) {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Enter" && event.target === search && !event.isComposing) {
    matches()[0]?.click();
  } else if (by && event.target !== only) {
    event.preventDefault();
    list.open = true;
    const next = matches()[matches().indexOf(event.target) + by];
    next?.focus();
    if (next) location.hash = next.hash;
  }
}

addEventListener("hashchange", openCurrent);
document.querySelector(".skip").addEventListener("click", leaveList);
document.querySelector("nav").addEventListener("keydown", onKey);
document.querySelector(".finder").addEventListener("input", () => {
  list.open = true;
  filterRows();
});
list.addEventListener("click", ({ target }) => narrow.matches && target.closest("a") && leaveList());
list.open = !narrow.matches;
filterRows();
openCurrent();
