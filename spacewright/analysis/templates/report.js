"use strict";
// Users' text only ever becomes text nodes: nothing here parses it as HTML.
const data = JSON.parse(document.getElementById("data").textContent);
const dialog = document.querySelector("dialog");
const PAGE_SIZE = 25;
const TINTS = 4;
const collator = new Intl.Collator("en", { numeric: true });
const STATUS = {
  stated: "stated",
  inherited: "inherited",
  absent: "searched for, not used",
  unknown: "unknown",
  reviewer: "set by a reviewer",
};

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat().filter((child) => child || child === 0));
  return node;
}

const count = (value) => value.toLocaleString("en");
const figure = (value) => (value === null ? "" : String(Number(value.toPrecision(6))));
const span = ([low, high]) => (low === high ? `${low}` : `${low}–${high}`);
const note = (text) => text && element("p", { className: "note" }, text);
const link = (text, onclick) => element("button", { className: "link", title: text, onclick }, text);

// Evidence comes in compressed packs: the references of each space in turn, then the methods.
[...data.spaces.flatMap((space) => space.references), ...data.methods].forEach((row, place) => {
  row.place = place;
});

async function cellsOf(row) {
  const packed = atob(data.packs[Math.floor(row.place / data.packSize)]);
  const bytes = Uint8Array.from(packed, (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return (await new Response(stream).json())[row.place % data.packSize].cells ?? {};
}

function quote({ kind, file, page, lines, section, text }) {
  const place = [file, page && `page ${page}`, lines && `line${lines[0] < lines[1] ? "s" : ""} ${span(lines)}`, section];
  const cite = element("cite", {}, place.filter(Boolean).join(", "));
  return element("blockquote", {}, cite, kind === "code" ? element("pre", {}, text) : text);
}

function chip(tag, label, classes = "") {
  const kind = label.startsWith("new:") ? "new" : ["none", "unknown"].includes(label) ? label : "";
  return element(tag, { className: `chip ${kind} ${classes}` }, label);
}

function cellView(module, label, cell = {}, comparison = "") {
  const status = label === "unknown" ? "unknown" : (cell.status ?? "unknown");
  const how = STATUS[status] + (cell.base ? ` from ${cell.base}` : "");
  const definition = cell.new?.definition || module.choices.find((c) => c.id === label)?.definition;
  const detail = [how !== label && how, comparison].filter(Boolean).join("; ");
  const heading = [`${module.id} `, chip("span", label, comparison && "marked"), " "];
  return element(
    "article",
    {},
    element("h4", {}, heading, element("small", {}, detail)),
    note(definition),
    cell.reason && element("p", {}, cell.reason),
    note(cell.searched?.length && `Searched for: ${cell.searched.join(", ")}`),
    (cell.evidence ?? []).map(quote),
    cell.conflict && element("p", {}, "The paper says otherwise:"),
    (cell.conflict?.evidence ?? []).map(quote),
  );
}

const nearestNames = (row, most) => {
  const more = row.nearest_count - Math.min(most, row.nearest.length);
  return row.nearest.slice(0, most).join(", ") + (more > 0 ? ` and ${count(more)} more` : "");
};

async function showEvidence(space, row, only) {
  const cells = await cellsOf(row);
  const nearest = space.references.find((reference) => reference.id === row.nearest?.[0]);
  const differs = ([, module]) => row.differing?.includes(module.id) ?? false;
  const newFirst = [...space.modules.entries()].sort((a, b) => differs(b) - differs(a));
  const views = newFirst.map(([index, module]) => {
    const comparison = differs([index, module]) ? `${nearest.id} has ${nearest.labels[index]}` : "";
    const shown = !row.out_of_space && (!only || only === module);
    return shown && cellView(module, row.labels[index], cells[module.uid], comparison);
  });
  const distance = row.distance && `Distance ${span(row.distance)}; nearest: ${nearestNames(row, 10)}.`;
  const summary = row.out_of_space ? `Out of space: ${row.out_of_space}` : distance;
  dialog.lastElementChild.replaceWith(
    element(
      "div",
      {},
      element("h2", {}, row.id),
      row.name !== row.id && note(row.name),
      summary && element("p", {}, summary),
      views,
    ),
  );
  dialog.showModal();
  dialog.scrollTop = 0;
}

dialog.addEventListener("click", (event) => {
  if (event.target !== dialog) return;
  const box = dialog.getBoundingClientRect();
  const { clientX: x, clientY: y } = event;
  if (x < box.left || x > box.right || y < box.top || y > box.bottom) dialog.close();
});

// A searchable, sortable table that draws one page at a time. A column has a `heading`, a `value`
// to sort and search by, and may have a `view`. Columns with no value in any row are left out.
function browse(root, rows, allColumns, printed) {
  const blank = (value) => value === null || value === "";
  const columns = allColumns.filter((column) => rows.some((row) => !blank(column.value(row))));
  const [search, output, body, previous, next] = ["input", "output", "tbody", ".previous", ".next"]
    .map((selector) => root.querySelector(selector));
  const words = (row) => [...columns.map((c) => (c.text ?? c.value)(row)), row.name, ...row.labels];
  let [sorted, shown, page] = [rows, rows, 0];

  function draw(size = PAGE_SIZE, first = page * PAGE_SIZE) {
    const last = Math.min(first + size, shown.length);
    const cell = (row, { className = "", view, text, value }) =>
      element("td", { className }, (view ?? text ?? value)(row));
    const line = (row) => element("tr", {}, columns.map((column) => cell(row, column)));
    body.replaceChildren(...shown.slice(first, last).map(line));
    output.value = last ? `${count(first + 1)}–${count(last)} of ${count(shown.length)}` : "No match";
    previous.disabled = page === 0;
    next.disabled = last === shown.length;
    previous.hidden = next.hidden = rows.length <= PAGE_SIZE;
  }

  function filter() {
    const wanted = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const text = (row) => (row.words ??= words(row).join(" ").toLowerCase());
    shown = sorted.filter((row) => wanted.every((word) => text(row).includes(word)));
    page = 0;
    draw();
  }

  function sort(column, heading) {
    const sign = heading.ariaSort === "ascending" ? -1 : 1;
    for (const other of heading.parentNode.children) other.ariaSort = null;
    heading.ariaSort = sign > 0 ? "ascending" : "descending";
    const order = (a, b) => (typeof a === "number" ? a - b : collator.compare(a, b));
    sorted = rows
      .map((row) => [column.value(row), row])
      .sort(([a], [b]) => (blank(a) || blank(b) ? blank(a) - blank(b) : sign * order(a, b)))
      .map(([, row]) => row);
    filter();
  }

  const headings = columns.map((column) => {
    const heading = element("th", { scope: "col", className: column.className ?? "" });
    heading.append(element("button", { onclick: () => sort(column, heading) }, column.heading));
    return heading;
  });
  root.querySelector("thead").append(element("tr", {}, headings));
  search.oninput = filter;
  previous.onclick = () => (page--, draw());
  next.onclick = () => (page++, draw());
  addEventListener("beforeprint", () => draw(printed, 0));
  addEventListener("afterprint", () => draw());
  draw();
}

const field = (heading, key, more) => ({ heading, value: (row) => row[key], ...more });
const score = field("Score", "score", { className: "n", text: (row) => figure(row.score) });

for (const root of document.querySelectorAll(".matrix")) {
  const space = data.spaces[root.dataset.space];
  const cells = space.modules.map((module, index) => ({
    heading: module.id,
    value: (row) => row.labels[index],
    view(row) {
      const label = row.labels[index];
      const rank = module.choices.filter((c) => c.id !== "none").findIndex((c) => c.id === label);
      const tint = rank >= 0 && rank < TINTS ? `tint-${rank}` : "";
      const button = chip("button", label, `${tint} ${row.statuses[index]}`);
      return Object.assign(button, { title: label, onclick: () => showEvidence(space, row, module) });
    },
  }));
  const name = field("Reference", "id", { view: (row) => link(row.id, () => showEvidence(space, row)) });
  browse(root, space.references, [name, field("Year", "year", { className: "n" }), score, ...cells], 500);
}

if (data.methods.length) {
  const spaces = new Map(data.spaces.map((space) => [space.name, space]));
  const varies = (key) => data.methods.some((row) => row[key] !== data.methods[0][key]);
  const name = (row) =>
    row.labels.length ? link(row.id, () => showEvidence(spaces.get(row.space), row)) : row.id;
  const distance = {
    heading: "Distance",
    className: "n",
    value: (row) => (row.out_of_space ? 1e9 : row.distance && row.distance[0] * 1e3 + row.distance[1]),
    text: (row) => (row.out_of_space ? "out of space" : row.distance && span(row.distance)),
  };
  const circumstances = [["Task", "task"], ["Agent", "agent"], ["Condition", "condition"], ["Run", "run"]];
  browse(document.getElementById("method-table"), data.methods, [
    field("Method", "id", { view: name }),
    ...circumstances.filter(([, key]) => varies(key)).map(([heading, key]) => field(heading, key)),
    field("Step", "step", { className: "n" }),
    { heading: "Kind", value: (row) => (row.seed ? "seed" : row.route) },
    score,
    distance,
    { heading: "Nearest", value: (row) => nearestNames(row, 1) },
    { heading: "Differs in", value: (row) => row.differing.join(", ") },
  ], 100);
}

// Paper has nothing to click, so folded parts open for it.
let unfolded = [];
addEventListener("beforeprint", () => {
  unfolded = [...document.querySelectorAll("details:not([open])")];
  for (const part of unfolded) part.open = true;
});
addEventListener("afterprint", () => {
  for (const part of unfolded) part.open = false;
});
