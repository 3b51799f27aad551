// A ladder that is kept on this device: its address names it, and each change goes into the store.
"use strict";

const keptId = () => new URLSearchParams(location.hash.slice(1)).get("ladder");
const keptLadder = (store = readStore()) => store?.ladders.find(({ id }) => id === keptId());
const ladderServer = persistentRequests((reason) => announce(say(reason), { stays: true }));
let shownLadder = null; // what the store held when this page was drawn

function ladderOnPage() {
  const { label, options } = one("#ladder").dataset;
  return { label, text: one("#text").defaultValue, options };
}

// Another tab may have added games since this page was drawn.
const isBehind = () => keptLadder() && JSON.stringify(keptLadder()) !== JSON.stringify(shownLadder);

function showWhetherKept() {
  for (const each of all("#keep")) each.hidden = Boolean(keptLadder());
  for (const each of all("#kept")) each.hidden = !keptLadder();
}

// The server's today is Greenwich's.
function useOwnToday() {
  const day = one("#day[data-today]"), now = new Date();
  if (day) day.defaultValue = new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

function withKept(body) {
  if (!isBehind()) return body;
  const { label, text, options } = keptLadder();
  for (const name of ["rating", "k"]) body.set(name, new URLSearchParams(options).get(name) ?? "");
  body.set("name", label);
  body.set("text", text);
  return body;
}

function keepLadder(isNew) {
  const now = ladderOnPage(), isAlike = (each) => Object.keys(now).every((key) => each[key] === now[key]);
  let id;
  const isKept = changeStore((store) => {
    const same = isNew ? store.ladders.find(isAlike) : keptLadder(store);
    if (same) id = Object.assign(same, now).id;
    else if (isNew) store.ladders.push({ id: (id = newId()), ...now });
  });
  // If the store is full, the page goes on by itself, and can still be saved as a sheet.
  history.replaceState(null, "", one("#form").action + (isKept && id ? `#ladder=${id}` : ""));
}

// The page waits, however long the network takes, so that no game overtakes another.
function sendLadder(body) {
  const before = JSON.stringify(keptLadder());
  one("#ladder").inert = true;
  ladderServer.ask(one("#form").action, { method: "POST", body: withKept(body) }, (page) => {
    if (JSON.stringify(keptLadder()) !== before) return sendLadder(body);
    one("#ladder").replaceWith(one("#ladder", page));
    document.title = page.title;
    announce("");
    if (!one("#problems") && body.get("do") !== "show") keepLadder(body.get("do") === "keep");
    shownLadder = keptLadder();
    showWhetherKept();
    useOwnToday();
    const news = one("#problems, #said");
    news?.focus({ preventScroll: true });
    news?.scrollIntoView({ block: "nearest" });
  });
}

function catchUp() {
  showWhetherKept();
  if (keptId() && !keptLadder()) announce(one("#ladder").dataset.sayMissing, { stays: true });
  if (!isBehind() || one("#ladder").inert) return;
  const body = new FormData(one("#form"));
  body.set("do", "show");
  sendLadder(body);
}

document.addEventListener("submit", (event) => {
  const button = event.submitter, body = new FormData(event.target, button);
  if (!button?.matches("[data-download], [data-root]") && (keptLadder() || body.get("do") === "keep")) {
    event.preventDefault();
    sendLadder(body);
  } else if (!navigator.onLine) {
    event.preventDefault();
    announce(one("#ladder").dataset.sayUnsent);
  }
});

// The address's fragment names the ladder, so no link may drop or replace it.
document.addEventListener("click", (event) => {
  const jump = event.target.closest("a[href^='#']"), edition = keptLadder() && event.target.closest("[data-root]");
  if (jump || edition) event.preventDefault();
  if (jump) bringIntoView(one(jump.hash));
  if (edition) location.assign(inEdition(location.pathname, edition.dataset.root) + location.hash);
});

document.addEventListener("click", ({ target }) => {
  if (target.id !== "forget" || !confirm(`${target.textContent}?`)) return;
  changeStore((store) => (store.ladders = store.ladders.filter(({ id }) => id !== keptId())));
  history.replaceState(null, "", one("#form").action);
  showWhetherKept();
});

useOwnToday();
catchUp();
for (const type of ["hashchange", "pageshow", "storage"]) addEventListener(type, catchUp);
