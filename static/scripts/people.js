// The people on this device, with the figures that the server last worked out for them.
"use strict";

const list = one("#people");
const RETRY = 15, RESTING = 3600; // seconds
const due = new Map(), failed = new Set(); // by id

const personWith = (id) => readStore()?.people.find((each) => each.id === id);
const addressOf = (event) => ownRoot + (event.live ?? event.path);

// Sends their addresses and facts, never a name. Gives the reply, or null without one.
async function askAbout(person, isBrief) {
  const body = new URLSearchParams(person.facts);
  for (const { path, live } of person.events) body.append("path", path), body.append("live", live ?? "");
  if (isBrief) body.set("brief", 1);
  const options = { method: "POST", body, signal: AbortSignal.timeout(30_000) };
  const reply = await fetch(list.dataset.page, options).then((each) => each.json()).catch(() => null);
  failed[reply?.events ? "delete" : "add"](person.id);
  due.set(person.id, Date.now() + 1000 * (reply ? (reply.every ?? RESTING) : RETRY));
  return reply;
}

// Gives false if they have changed since the server was asked, so that its reply no longer holds.
function takeReply(asked, { facts, events, last }, before = asked) {
  const state = (person) => JSON.stringify([person?.facts, person?.events]);
  if (state(personWith(asked.id)) !== state(before)) return due.delete(asked.id), false;
  for (const [place, { fuller }] of events.entries()) if (fuller >= 0) asked.events[fuller].name ||= asked.events[place].name;
  const renewed = asked.events.map((each, place) => !("fuller" in events[place]) && { ...each, ...events[place] });
  const figures = last && { ...last, id: renewed[last.event]?.id, event: renewed[last.event]?.name, when: Date.now() - 1000 * last.age };
  // An event that is out of reach leaves the figures as old as they were.
  if (last?.is_behind) figures.when = before.last?.when ?? figures.when;
  changeStore(({ people }) => {
    Object.assign(people.find(({ id }) => id === asked.id), { label: asked.label, facts, events: renewed.filter(Boolean), last: figures });
  });
  return true;
}

function card(href, texts) {
  const item = one("#person").content.cloneNode(true);
  one("a", item).href = href;
  for (const [selector, text] of Object.entries(texts)) one(selector, item).textContent = text || "";
  return item;
}

function cardOf({ id, label, events, last }, href = `${list.dataset.page}#${encodeURIComponent(id)}`) {
  if (!last) return card(href, { strong: label, ".latest": events.at(-1)?.name });
  const isOld = failed.has(id) || last.is_behind || (!due.has(id) && Date.now() - last.when > 120_000);
  return card(href, {
    strong: label,
    ".rating b": last.figure,
    ".rating span": last.aside,
    ".pool": last.label,
    ".latest": last.event && [last.event, last.change].filter(Boolean).join(": "),
    ".pairing": last.next,
    ".age": isOld && filled(list.dataset.sayOld, { age: timeSince(last.when, list.dataset.now) }),
  });
}

function listPeople() {
  const { people = [], ladders = [] } = readStore() ?? {};
  const ofLadder = ({ id, label }) => card(`${list.dataset.ladders}#ladder=${encodeURIComponent(id)}`, { strong: label, ".pool": list.dataset.sayLadder });
  const fresh = list.cloneNode();
  fresh.append(...people.map((each) => cardOf(each)), ...ladders.map(ofLadder));
  renewPart(list, fresh);
}

let isAsking = false;
async function refreshPeople() {
  if (isAsking || document.hidden || !list.offsetParent) return;
  isAsking = true;
  for (const person of readStore()?.people ?? []) {
    if (Date.now() < due.get(person.id)) continue;
    const reply = await askAbout(person, true);
    if (reply?.events) takeReply(person, reply);
    listPeople();
  }
  isAsking = false;
}

// The home page and this one then open without a connection. Browsers allow it over HTTPS only.
async function keepForOffline() {
  const name = `ratingdesk ${ownRoot} ${list.dataset.build}`, { script, page, styles, worker } = list.dataset;
  if (!navigator.serviceWorker || !readStore()?.people.length) return;
  await navigator.serviceWorker.register(worker);
  if (await (await caches.open(name)).match(page)) return;
  const files = all("script[src*='site.js'], link[href*='site.css']").map((each) => each.src ?? each.href);
  await (await caches.open(name)).addAll([`${ownRoot}/`, page, script, styles, ...files]);
  for (const old of await caches.keys()) if (old !== name && old.startsWith(`ratingdesk ${ownRoot} `)) caches.delete(old);
}

listPeople();
keepForOffline().catch(() => {});
setTimeout(refreshPeople);
setInterval(refreshPeople, 1000);
for (const type of ["online", "pageshow"]) addEventListener(type, ({ persisted = true }) => persisted && (due.clear(), listPeople()));
addEventListener("storage", listPeople);
