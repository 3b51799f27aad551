// A followed event's page, or a group's, fetches itself again.
"use strict";

const following = one("#following");
const AFTER_A_FAILURE = 10, AT_REST = 600, WATCHES_UNSEEN = 6 * 3600; // seconds
let due = Date.now() + 1000 * following.dataset.every;
let isAsking = false, lastSeen = Date.now();

// The visitor's order, search and ticks outlast a refresh.
function renewStandings(table, fresh) {
  keepingFocus(table, () => {
    const ticked = all(":checked", table).map(({ value }) => value);
    table.tBodies[0].replaceChildren(...fresh.tBodies[0].rows);
    for (const box of all("[type=checkbox]", table)) box.checked = ticked.includes(box.value);
    sortRows(table);
  });
  one("#find").dispatchEvent(new Event("input"));
}

// When the copy was fetched, by this device's clock. A page from the cache must trust that clock.
const isFromCache = arrival === "back_forward" || performance.getEntriesByType("navigation")[0]?.transferSize < 1000;
let fetched = isFromCache ? Date.parse(one("time")?.dateTime) : Date.now() - 1000 * one("#event")?.dataset.seconds;
let shownTag = null;

function showAge() {
  if (one("time")) one("time").textContent = timeSince(fetched, one("#event").dataset.now);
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
  for (const [part, fresh] of parts) renewPart(part, fresh);
  if (one("#standings")) renewStandings(one("#standings"), one("#standings", page));
  document.dispatchEvent(new Event("renewed"));
  following.dataset.every = one("#following", page).dataset.every || AT_REST;
  following.toggleAttribute("data-awaits", "awaits" in one("#following", page).dataset);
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
  if (!document.hidden) lastSeen = Date.now();
  // Out of view, a player's page still watches for a pairing, which its tab then shows.
  else if (!("awaits" in following.dataset) || Date.now() - lastSeen > 1000 * WATCHES_UNSEEN) return;
  showAge();
  if (Date.now() >= due) refresh();
}

keepInAddress(document);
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
