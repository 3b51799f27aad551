// A group's names. They follow the # of its address, so the server never has them.
"use strict";

const form = one("#group"), members = all("#group [type=hidden]").map(({ value }) => value);
let title, names;

const fragmentOf = (labels) => {
  const pairs = [...(title ? [["title", title]] : []), ...(labels.some(Boolean) ? labels.map((each) => ["name", each ?? ""]) : [])];
  return pairs.length ? `#${new URLSearchParams(pairs)}` : "";
};

// Without any, those that this tab knows. A pasted card comes by way of the server, with its own alone.
function readNames() {
  const given = new URLSearchParams(location.hash.slice(1)), isOwn = given.has("name") || given.has("title");
  const known = (!isOwn && form && tab.recall("group")) || {}, carriesOn = known.members?.every((each) => members.includes(each));
  title = given.get("title") ?? (carriesOn ? known.title : "");
  names = isOwn ? given.getAll("name") : members.map((each) => (carriesOn ? known.names[known.members.indexOf(each)] : ""));
  if (given.has("player")) names[members.length - 1] = given.get("player");
  for (const [place, input] of all("#labels input").entries()) input.value = (place ? names[place - 1] : title) || "";
}

function showNames() {
  for (const each of all("[data-name]")) each.textContent = names[each.dataset.name] || (each.dataset.own ??= each.textContent);
  one("h1").textContent = title || (one("h1").dataset.own ??= one("h1").textContent);
  if (!one("#frame")) return;
  const fragment = fragmentOf(names), frame = one("#frame"), link = one("[data-copy]");
  history.replaceState(null, "", form.dataset.address + fragment);
  link.hash = fragment;
  frameLine(frame.dataset.address + fragment);
  tab.remember("group", { members, names, title });
}

// The server's CSV lacks the names, which are the first cell of each row.
async function downloadWithNames(link) {
  const text = await (await fetch(link.href)).text();
  const [heading, ...rows] = text.match(/(?:"[^"]*"|[^"\r\n])+\r\n/g);
  const cell = (name) => `"${name.replace(/(^|[;,|\t])(?=[ "]*[=+\-@])/g, "$1'").replaceAll('"', '""')}"`;
  const named = rows.map((row, place) => (names[place] ? row.replace(/^(?:"[^"]*"|[^",])*/, () => cell(names[place])) : row));
  download(`\ufeff${heading}${named.join("")}`, link.download);
}

readNames();
showNames();
document.addEventListener("renewed", showNames);
addEventListener("hashchange", () => (readNames(), showNames()));
form?.addEventListener("submit", ({ submitter }) => {
  form.action = new URL(form.action).pathname + fragmentOf(names.filter((_, row) => `${row}` !== submitter?.value));
});
one("#labels")?.addEventListener("input", () => {
  [title, ...names] = all("#labels input").map(({ value }) => value.trim());
  showNames();
});
one("#copy-text")?.addEventListener("click", ({ target }) => {
  const text = [title, one("#newsletter").textContent.trim()].filter(Boolean).join("\n\n");
  navigator.clipboard?.writeText(text).then(() => announce(target.dataset.say), () => {});
  bringIntoView(one("#newsletter")); // the clipboard needs HTTPS
});
one("#csv")?.addEventListener("click", (event) => {
  if (!names.some(Boolean)) return;
  event.preventDefault();
  downloadWithNames(event.target).catch(() => announce(say("offline")));
});
