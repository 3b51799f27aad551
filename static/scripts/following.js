// A followed event's page fetches itself again while it is in view.
"use strict";

const following = one("#following");
const AFTER_A_FAILURE = 10; // seconds
let due = Date.now() + 1000 * following.dataset.every;
let isAsking = false;

// The visitor's order and search outlast a refresh.
function renewStandings(table, fresh) {
  keepingFocus(table, () => {
    table.tBodies[0].replaceChildren(...fresh.tBodies[0].rows);
    sortRows(table);
  });
  one("#find").dispatchEvent(new Event("input"));
}

// When the copy was fetched, by this device's clock. A page from the cache must trust that clock.
const isFromCache = arrival === "back_forward" || performance.getEntriesByType("navigation")[0]?.transferSize < 1000;
let fetched = isFromCache ? Date.parse(one("time")?.dateTime) : Date.now() - 1000 * one("#event")?.dataset.seconds;
let shownTag = null;

function showAge() {
  const minutes = Math.floor((Date.now() - fetched) / 60_000);
  if (!one("time")) return;
  if (minutes < 1) return (one("time").textContent = one("#event").dataset.now);
  const [count, unit] = minutes < 120 ? [minutes, "minute"] : minutes < 48 * 60 ? [minutes / 60, "hour"] : [minutes / 1440, "day"];
  one("time").textContent = new Intl.RelativeTimeFormat(document.documentElement.lang).format(-Math.floor(count), unit);
}

function keepingFocus(part, change) {
  const stops = () => all("a, summary, input", part);
  const focused = stops().indexOf(document.activeElement);
  change();
  stops()[focused]?.focus({ preventScroll: true });
}

function renew(part, fresh) {
  const folds = all("details", part).map((fold) => fold.open);
  all("details", fresh).forEach((fold, place) => (fold.open = folds[place] ?? fold.open));
  if (part.innerHTML !== fresh.innerHTML) keepingFocus(part, () => part.replaceChildren(...fresh.childNodes));
}

// A season that is kept on this device can take the event as it now stands.
function offerKeptSeasons(page) {
  const fresh = one("[data-season]", page);
  if (!fresh) return;
  const seasons = (recentResults() ?? []).filter(({ path }) => path.startsWith(`${fresh.pathname}?`));
  for (const { label, path } of seasons.slice(0, 2)) {
    const href = `${path}&${new URLSearchParams({ add: fresh.pathname + fresh.search })}`;
    const textContent = filled(fresh.dataset.season, { label });
    fresh.before(Object.assign(document.createElement("a"), { href, textContent }));
  }
}

// A bookmark then holds who it is and what is known of the event, and not the text that was shared.
function keepInAddress(page) {
  const address = one("#following", page).dataset.address, now = new URL(location);
  if (!address) return;
  const own = new URL(address, location).searchParams;
  now.searchParams.delete("link");
  for (const name of ["tnr", "snr", "who", "known"]) if (own.has(name)) now.searchParams.set(name, own.get(name));
  history.replaceState(null, "", now.href.replaceAll("%2C", ","));
}

function show(page) {
  const parts = all("[data-part]").map((part) => [part, page.getElementById(part.id)]);
  if (parts.some(([, fresh]) => !fresh)) return location.reload();
  keepInAddress(page);
  offerKeptSeasons(page);
  for (const [part, fresh] of parts) renew(part, fresh);
  if (one("#standings")) renewStandings(one("#standings"), one("#standings", page));
  fillSheets();
  following.dataset.every = one("#following", page).dataset.every;
  if (document.title !== page.title) announce((document.title = page.title), { unseen: true });
}

async function refresh() {
  if (isAsking) return;
  isAsking = true;
  const reply = await fetch(location.href, { cache: "no-cache", signal: AbortSignal.timeout(45_000) }).catch(() => null);
  const tag = reply?.headers.get("ETag"), isUnchanged = tag && tag === shownTag;
  const page = await (reply && !isUnchanged && parsed(reply).catch(() => null));
  const isWaiting = "waiting" in following.dataset, isAnswered = isUnchanged || (!isWaiting && page && one("#event", page));
  shownTag = isAnswered && tag;
  if (isAnswered) {
    if (page) show(page);
    fetched = Date.now() - 1000 * (reply.headers.get("Fetched-Ago") ?? one("#event").dataset.seconds);
    showAge();
  } else if (isWaiting ? reply?.status < 500 : reply?.status === 404) location.reload();
  else if (!isWaiting) {
    one("#offline").hidden = false;
    one("#trouble")?.remove(); // it gives an age that no longer holds
  }
  due = Date.now() + 1000 * (isAnswered || isWaiting ? following.dataset.every : AFTER_A_FAILURE);
  isAsking = false;
}

// By the clock and not by one timer, since a phone stops timers while it sleeps.
function refreshIfDue() {
  if (document.hidden) return;
  showAge();
  if (Date.now() >= due) refresh();
}

keepInAddress(document);
offerKeptSeasons(document);
if (isFromCache) due = 0;
showAge();
setInterval(refreshIfDue, 1000);
document.addEventListener("visibilitychange", refreshIfDue);
addEventListener("online", () => document.hidden || refresh());
following.addEventListener("click", (event) => {
  if (!event.target.closest("[data-refresh]")) return;
  event.preventDefault();
  refresh();
});
