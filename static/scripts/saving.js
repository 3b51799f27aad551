// "Save to…", which files the result that is shown under one of the people on this device.

const FAR_OFF = 100; // rating points

// No address holds a name. So what a page is about, and whose saved result it is, travels in the tab.
const leadOn = (address, facts) => tab.remember("about", { ...facts, address: inEdition(address, "") });
const pathOf = ({ pathname, search }) => pathname + search;
let about = tab.recall("about") ?? {};
if (about.address !== inEdition(here(), "")) about = {};
if (one("#saving") && /^#(event|player)=/.test(location.hash)) {
  const { event, player } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  about = { name: event, player };
  history.replaceState(null, "", here());
}

function shownResult() {
  const { kept, name, player = about.player, pool, rating } = one("#saving").dataset;
  const address = inEdition(pathOf(new URL(one("#result").dataset.link)), "");
  const title = pool || name ? "" : document.title.replace(/ · [^·]*$/, "");
  const where = name ? { path: inEdition(kept, "") || address, live: address } : { path: address };
  return { id: newId(), name: one("#event-name").value.trim() || title, ...where, player, pool, ratings: pool && [Number(rating)] };
}

// Brothers and sisters share a surname, so every word of the shorter name must be in the other.
function isOneName(...names) {
  const words = (name) => name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/\p{L}+/gu) ?? [];
  const [shorter, longer] = names.map(words).sort((a, b) => a.length - b.length);
  return shorter.every((word) => longer.some((each) => each.startsWith(word) || word.startsWith(each)));
}

// What to ask, if the event is plainly somebody else's.
function questionOn(event, { label, events }) {
  const { sayName, sayRating } = one(".save").dataset, names = events.map((each) => each.player).filter(Boolean);
  if (event.player && names.length) {
    return !names.some((each) => isOneName(each, event.player)) && filled(sayName, { label, name: event.player, known: names.at(-1) });
  }
  const ratings = events.flatMap((each) => (event.pool && each.pool === event.pool ? each.ratings : []));
  const isFarOff = ratings.length && ratings.every((each) => Math.abs(each - event.ratings[0]) > FAR_OFF);
  return isFarOff && filled(sayRating, { label, rating: event.ratings[0] || "–", known: ratings.at(-1) || "–" });
}

function saveTo(person, { replacing, isSure } = {}) {
  const event = shownResult(), question = !isSure && !replacing && questionOn(event, person), box = one("#other");
  box.hidden = !question;
  if (question) {
    one("p", box).textContent = question;
    one("[data-sure]", box).onclick = () => saveTo(person, { isSure: true });
    return bringIntoView(box);
  }
  const which = ({ live, path }) => live?.match(/tnr=\d+|who=\w+/g)?.join() ?? path;
  const isKept = changeStore(({ people }) => {
    if (!people.some(({ id }) => id === person.id)) people.push(person);
    const { events } = people.find(({ id }) => id === person.id);
    const place = events.findIndex((each) => each.id === replacing || which(each) === which(event));
    if (place < 0) events.push(event);
    else events[place] = { ...event, id: (event.id = events[place].id), name: event.name || events[place].name };
  });
  if (!isKept) return;
  about = { name: event.name, player: event.player, person: person.id, event: event.id };
  one(".save").open = false;
  announce(filled(one(".save").dataset.saySaved, person));
  if (navigator.onLine) location.href = `${one(".save").dataset.page}#${encodeURIComponent(person.id)}`;
}

function saveToTyped() {
  const label = one("#label").value.trim();
  if (!label) return one("#label").focus();
  saveTo(readStore()?.people.find((each) => each.label.toLowerCase() === label.toLowerCase()) ?? newPerson(label));
}

function offerPeople(fold) {
  const people = readStore()?.people ?? [], { name = about.name, player = about.player } = one("#saving").dataset;
  const button = (textContent, className, onclick) => Object.assign(document.createElement("button"), { type: "button", textContent, className, onclick });
  const owner = people.find(({ id, events }) => id === about.person && events.some((each) => each.id === about.event));
  one(".choose", fold).replaceChildren(
    ...(owner ? [button(filled(fold.dataset.sayUpdate, owner), "", () => saveTo(owner, { replacing: about.event }))] : []),
    ...people.map((each) => button(each.label, "quiet", () => saveTo(each))),
  );
  one("#other").hidden = true;
  one("#event-name").value ||= name ?? "";
  const isKnown = player && people.some(({ events }) => events.some((each) => each.player && isOneName(each.player, player)));
  if (!isKnown) one("#label").value ||= player ?? "";
}

let isLedOn = false;
document.addEventListener("click", ({ target }) => {
  const link = target.closest("#result .doubt a[href]");
  if (link) (isLedOn = true), leadOn(pathOf(link), about);
  if (target.closest(".save summary")) offerPeople(one(".save"));
  else if (target.closest("[data-save]")) saveToTyped();
  else if (target.closest("[data-unsure]")) (one("#other").hidden = true), one(".save summary").focus();
});
document.addEventListener("keydown", ({ key, target }) => key === "Enter" && target.id === "label" && saveToTyped());
addEventListener("pagehide", () => one("#saving") && !isLedOn && leadOn(here(), about));

// A first visit has nobody to show, and so does without their script.
if (one("#people") && (one("#everyone") || readStore()?.people.length || readStore()?.ladders.length)) {
  if (one("#mine")) one("#mine").hidden = false;
  document.head.append(Object.assign(document.createElement("script"), { src: one("#people").dataset.script }));
}
