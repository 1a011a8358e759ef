const rows = [...document.querySelectorAll("nav li")];
const search = document.querySelector("nav input");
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
    row.hidden = !terms.every((term) => text.includes(term));
  }
  const found = rows.filter((row) => !row.hidden).length;
  document.querySelector("nav output").value = `${found} of ${rows.length}`;
}

/** The arrow keys open the next and the previous match. */
function step(event) {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const links = [...document.querySelectorAll("nav li:not([hidden]) a")];
  const next = links[links.indexOf(event.target) + by];
  next?.focus();
  next?.click();
}

addEventListener("hashchange", openCurrent);
search.addEventListener("input", filterRows);
document.querySelector("nav").addEventListener("keydown", step);
filterRows();
openCurrent();
