// Where an event's table leads: to a group of the ticked players, a frame, or one player's page.

const nameInRow = (element) => element.closest("th").firstElementChild.textContent;

// The server knows a followed player's name. A pasted one's goes into the group's fragment.
function makeGroup(event) {
  event.preventDefault();
  const form = event.target, last = tab.recall("group") ?? { members: [], names: [] };
  const joins = event.submitter?.id === "join", earlier = joins ? last.members : all("[type=hidden][form=ticked]").map(({ value }) => value);
  const named = new Map(earlier.map((each) => [each, last.names[last.members.indexOf(each)] ?? ""]));
  // Two pasted players can have the same games, and so the same address.
  const ticked = all("#standings :checked").map((box) => [box.value, one("#following") ? "" : nameInRow(box)]);
  const members = [...named, ...ticked.filter(([address, name]) => !named.has(address) || (name && name !== named.get(address)))];
  const labels = members.some(([, name]) => name) ? members.map(([, name]) => ["name", name]) : [];
  const fragment = new URLSearchParams([...(earlier.length && last.title ? [["title", last.title]] : []), ...labels]);
  location.href = `${form.action}?${new URLSearchParams(members.map(([address]) => ["member", address]))}#${fragment}`;
}

function showFrameLine() {
  const address = new URL(one("#frame").dataset.address), sorted = one("[aria-sort] button");
  for (const { name, value } of [...all(".finder [name]"), { name: "sort", value: sorted?.value }]) {
    address.searchParams[value ? "set" : "delete"](name, ...(value ? [value] : []));
  }
  frameLine(address.href);
}

if (one("#ticked")) {
  one("#ticked").addEventListener("submit", makeGroup);
  if (one("#join")) one("#join").hidden = !tab.recall("group")?.members.length;
  one("#tick-all").addEventListener("click", () => all("#standings tr:not([hidden]) [type=checkbox]").forEach((each) => (each.checked = true)));
}
one("#frame")?.closest("details").addEventListener("toggle", showFrameLine);
for (const type of ["input", "click"]) one("#frame")?.closest("section").addEventListener(type, ({ target }) => target.id === "frame" || showFrameLine());
one("#standings")?.addEventListener("click", ({ target }) => {
  const link = target.closest("tbody a[href]"), name = one(".event-report")?.dataset.name;
  if (link) leadOn(pathOf(link), { name, player: nameInRow(link.closest("tr").cells[0]) });
});
