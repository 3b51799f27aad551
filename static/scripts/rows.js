// A form's rows of games. They are the record of what was entered, so they never wait for the server.

const gameRows = (list) => all(".row:not(.head)", list);
const cell = (row, name) => one(`[name=${name}]`, row);
const holdsGame = (row) => Boolean(cell(row, "opp").value.trim() || cell(row, "res").value);

// As if the visitor had entered it.
function enter(control, value) {
  control.value = value;
  for (const type of control.matches("select") ? ["input", "change"] : ["input"]) {
    control.dispatchEvent(new CustomEvent(type, { bubbles: true, detail: "tap" }));
  }
}

// The server's next drawing is matched to ours by id, so a row that moves takes its new one at once.
function renumber(row, by) {
  for (const each of all("[id]", row)) each.id = each.id.replace(/\d+(?=\D*$)/, (old) => +old + by);
  const number = one("b", row), old = number.textContent;
  if (!old) return;
  number.textContent = +old + by;
  for (const each of all("[aria-label]", row)) each.ariaLabel = each.ariaLabel.replace(old, +old + by);
}

// The empty row after the last game, which is added if there is none.
function spareRow(list) {
  const rows = gameRows(list), spare = rows[rows.findLastIndex(holdsGame) + 1];
  if (spare) return spare;
  const row = rows.at(-1).cloneNode(true);
  for (const each of all(".error, small", row)) each.remove();
  for (const each of all("input:not([name=event]), select", row)) {
    each.value = "";
    for (const name of ["value", "aria-invalid", "aria-describedby"]) each.removeAttribute(name);
  }
  one(".change", row).replaceWith(Object.assign(document.createElement("span"), { className: "change" }));
  renumber(row, 1);
  return list.appendChild(row);
}

function removeRow(row) {
  const list = row.parentElement, rows = gameRows(list);
  for (const later of rows.slice(rows.indexOf(row) + 1)) renumber(later, -1);
  row.remove();
}
