// An event's table: sorting, finding players as ratingdesk/rating/finding.py does, and printing.
"use strict";

function sortRows(table) {
  const heading = one("[aria-sort]", table.tHead), body = table.tBodies[0];
  if (!heading) return;
  const column = heading.cellIndex, sign = heading.ariaSort === "ascending" ? 1 : -1;
  const name = (row) => row.cells[0].firstElementChild.textContent;
  const number = (cell) => parseFloat(cell.textContent.replace("−", "-").replace(/½/, ".5").replace(",", "."));
  const keyed = [...body.rows].map((row) => [column ? number(row.cells[column]) : name(row), row]);
  keyed.sort(([a], [b]) => {
    if (column && (isNaN(a) || isNaN(b))) return isNaN(a) - isNaN(b);
    return (column ? a - b : a.localeCompare(b)) * sign;
  });
  body.append(...keyed.map(([, row]) => row));
}

function sortBy(table, heading, order) {
  for (const each of all("th", table.tHead)) each.ariaSort = each === heading ? order : null;
  sortRows(table);
}

function sortByHeading(table) {
  table.tHead.addEventListener("click", (event) => {
    const heading = event.target.closest("button")?.parentElement;
    if (!heading) return;
    event.preventDefault();
    const rising = heading.ariaSort ? heading.ariaSort === "descending" : heading.cellIndex === 0;
    sortBy(table, heading, rising ? "ascending" : "descending");
  });
  // The order outlasts a change of options.
  one("#form").addEventListener("formdata", ({ formData }) => {
    const sorted = one("[aria-sort] button", table);
    if (sorted) formData.set("sort", sorted.value);
  });
}

// The search and the order are as they were left, after Back, a reload, or a visit to a live page.
function keepView(table) {
  const name = `table.${one(".finder").dataset.table}`, fields = all(".finder [name]"), kept = tab.recall(name);
  const isUnasked = one("#following") && !one("#showing").textContent && !one("[aria-sort]", table);
  if (kept && (arrival !== "navigate" || isUnasked)) {
    for (const each of fields) each.value = kept.fields[each.name] ?? "";
    sortBy(table, table.tHead.rows[0].cells[kept.column], kept.order);
  }
  addEventListener("pagehide", () => {
    const sorted = one("[aria-sort]", table);
    const values = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
    tab.remember(name, { fields: values, column: sorted?.cellIndex, order: sorted?.ariaSort });
  });
}

function searchWords(text) {
  const plain = text.normalize("NFD").replace(/[\p{M}'`’]/gu, "").toLowerCase();
  return plain.replace(/([uoa])e/g, "$1").replaceAll("aa", "a").match(/[\p{L}\p{N}]+/gu) ?? [];
}

// A comma parts two players, unless the words on both sides of it fit one.
function playersNamed(search, rows) {
  // The server's key spells any alphabet in Latin letters; the name itself serves its own.
  const own = (row) => searchWords(row.cells[0].firstElementChild.textContent).join(" ");
  const keyed = rows.map((row) => [row, (row.key ??= `${row.dataset.key} ${own(row)}`)]);
  const fitting = (words) =>
    keyed.filter(([, key]) => words.every((word) => key.includes(word.length > 3 ? word : ` ${word}`)));
  const [named, missed] = [new Set(), []];
  for (const group of search.split(/[;\n]/)) {
    const parts = group.split(",").filter((part) => searchWords(part).length);
    while (parts.length) {
      const part = parts.shift();
      let found = parts.length ? fitting(searchWords(`${part} ${parts[0]}`)) : [];
      if (found.length) parts.shift();
      else found = fitting(searchWords(part));
      if (!found.length) {
        const singly = searchWords(part).map((word) => fitting([word]));
        if (singly.every((each) => each.length)) found = singly.flat();
        else missed.push(part.trim());
      }
      for (const [row] of found) named.add(row);
    }
  }
  return [named, missed];
}

function findPlayers(table) {
  const [search, showing, filters] = [one("#find"), one("#showing"), all(".finder select")];
  function filter() {
    const rows = [...table.tBodies[0].rows];
    const tags = filters.filter((each) => each.value).map((each) => `|${each.name}=${each.value}|`);
    const [named, missed] = searchWords(search.value).length ? playersNamed(search.value, rows) : [null, []];
    const fits = (row) => (!named || named.has(row)) && tags.every((tag) => row.dataset.tags.includes(tag));
    const shown = new Set(rows.filter(fits).map((row) => row.dataset.player));
    for (const each of all("[data-player]")) each.hidden = !shown.has(each.dataset.player);
    if (named) for (const fold of all("details.finding")) fold.open = true;
    const counts = filled(showing.dataset.say, { shown: shown.size, total: rows.length });
    const lacking = missed.length ? filled(showing.dataset.sayMissed, { names: missed.join("; ") }) : "";
    showing.textContent = named || tags.length ? `${counts} ${lacking}`.trim() : "";
  }
  search.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  // A column of names from a spreadsheet would otherwise run together on the field's one line.
  search.addEventListener("paste", (event) => {
    const lines = event.clipboardData.getData("text").trim().split(/\s*[\r\n]\s*/);
    if (lines.length < 2) return;
    event.preventDefault();
    search.setRangeText(lines.join("; "), search.selectionStart, search.selectionEnd, "end");
    filter();
  });
  for (const each of [search, ...filters]) each.addEventListener("input", filter);
  addEventListener("pageshow", filter);
  filter();
}

// The stylesheet prints whichever sheets are open, and nothing else.
document.addEventListener("click", ({ target }) => {
  const sheet = target.closest("[data-print]")?.closest(".sheet");
  if (!sheet) return;
  for (const each of all(".sheet")) each.open = each === sheet;
  print();
});

// What is typed on one sheet holds for the others, and outlasts a refresh.
const sheetsName = `sheets.${one(".finder")?.dataset.table ?? new URLSearchParams(location.search).get("tnr")}`;
const typedOnSheets = tab.recall(sheetsName) ?? {};
function fillSheets() {
  for (const each of all("[data-sheet]")) if (each !== document.activeElement) each.value = typedOnSheets[each.dataset.sheet] ?? "";
}
document.addEventListener("input", ({ target }) => {
  if (!target.dataset.sheet) return;
  typedOnSheets[target.dataset.sheet] = target.value;
  tab.remember(sheetsName, typedOnSheets);
  fillSheets();
});
fillSheets();
document.addEventListener("renewed", fillSheets);

// These jumps are no steps in the history, since a pasted table has no address to come back to.
document.addEventListener("click", (event) => {
  const link = event.target.closest("[href='#bands'], .jumps a");
  if (!link) return;
  event.preventDefault();
  bringIntoView(one(link.hash));
});

// The search is done here, so its names go into no address but a download's.
one("#form[method=get], #form:not([method])")?.addEventListener("formdata", ({ formData }) => formData.has("format") || formData.delete("find"));

all("#standings").forEach(keepView);
all("#standings").forEach(sortByHeading);
all("#standings").forEach(findPlayers);
