// The page of everybody, with their file; and after a #, that of one person.

const shownPerson = () => readStore()?.people.find(({ id }) => `#${encodeURIComponent(id)}` === location.hash);
const changePerson = (id, change) => changeStore(({ people }) => change(people.find((each) => each.id === id)));
const removal = (label) => filled(one("#one").dataset.sayRemove, { label });
const latestEvent = ({ events, last }) => events.find(({ id }) => id === last?.id);
const titleOf = (event) => event.name || one("#drawn").dataset.event;

function drawFromServer({ events }, page) {
  const fresh = Object.assign(document.createElement("div"), { innerHTML: page });
  for (const link of all("a[data-event]", fresh)) {
    const event = events[link.dataset.event];
    link.textContent = event.name || link.textContent || titleOf(event);
    link.href ||= addressOf(event);
    link.dataset.event = event.id;
  }
  for (const button of all("[data-remove]", fresh)) {
    button.ariaLabel = removal(titleOf(events[button.dataset.remove]));
    button.dataset.remove = events[button.dataset.remove].id;
  }
  for (const each of all("[data-doubted]", fresh)) each.dataset.doubted = events[each.dataset.doubted].id;
  renewPart(one("#drawn"), fresh);
}

// What is known without the server: their last figures, and a link to each event.
function drawFromDevice(person) {
  const cards = Object.assign(document.createElement("ul"), { className: "people" });
  cards.append(cardOf(person), ...person.events.toReversed().map((each) => card(addressOf(each), { strong: titleOf(each) })));
  one("#drawn").replaceChildren(cards);
}

function showFacts({ label, facts }) {
  one("h1").textContent = one("#own-label").value = label;
  document.title = document.title.replace(/.*(?= · )/, () => label);
  one("#forget").textContent = removal(label);
  for (const each of all("#facts [name]")) each.value = new URLSearchParams(facts).get(each.name) ?? "";
}

async function refreshPerson(person = shownPerson(), before = person) {
  due.set(person.id, Infinity);
  const reply = await askAbout(person, false), problems = Object.values(reply?.errors ?? {}).flat().join(" ");
  if (shownPerson()?.id !== person.id) return;
  const isEdit = person !== before, trouble = one("#trouble");
  one("#facts .error").textContent = isEdit ? problems || (reply ? "" : say("offline")) : "";
  if (isEdit && !reply?.events) return;
  trouble.hidden = !(trouble.textContent = problems);
  if (!reply?.events) return drawFromDevice(person);
  if (!takeReply(person, reply, before)) return;
  drawFromServer(person, reply.page);
  if (isEdit || reply.facts !== person.facts) showFacts(shownPerson());
}

// A corrected fact is corrected in the events that took it, too.
function withFactsAsTyped(person) {
  const facts = new URLSearchParams(person.facts), edited = structuredClone(person);
  for (const { name, value } of all("#facts [name]")) {
    const stale = new RegExp(`([?&])${name}=${Number(facts.get(name))}(&|$)`);
    if (value.trim() === (facts.get(name) ?? "")) continue;
    facts.set(name, value);
    for (const event of edited.events) {
      for (const key of ["path", "live"]) event[key] &&= event[key].replace(stale, "$1");
    }
  }
  return { ...edited, label: one("#own-label").value.trim() || person.label, facts: `${facts}` };
}

function onDrawnClick(click) {
  const { id, events } = shownPerson(), { target } = click;
  const eventWith = (key) => events.find((each) => each.id === key);
  const [link, answer, button] = ["a[data-event]", ".doubt a", "[data-remove]"].map((each) => target.closest(each));
  if (link) {
    const { name, player } = eventWith(link.dataset.event);
    return leadOn(pathOf(link), { name, player, person: id, event: link.dataset.event });
  }
  if (answer) {
    click.preventDefault();
    const { doubted, followed } = answer.closest("[data-doubted]").dataset, address = inEdition(pathOf(answer), "");
    const change = address.startsWith("/event?") ? { live: address } : { path: address, ...(followed === "" && { live: null }) };
    changePerson(id, (person) => Object.assign(person.events.find((each) => each.id === doubted), change));
  } else if (button && confirm(`${button.ariaLabel}?`)) {
    changePerson(id, (person) => (person.events = person.events.filter((each) => each.id !== button.dataset.remove)));
  } else return;
  refreshPerson();
}

function saveFile() {
  const store = readStore(), people = store.people.map(({ last, ...person }) => person);
  download(JSON.stringify({ ...store, people }, null, 1), `my-players-${new Date().toISOString().slice(0, 10)}.json`);
}

// Whatever is here stays. Where the file has another copy of an event, the server picks the fuller.
function addFrom(file, store) {
  const withNew = (ours, theirs, ...telling) => {
    for (const each of theirs) {
      if (ours.some((own) => telling.every((name) => own[name] === each[name]))) continue;
      ours.push(ours.some(({ id }) => id === each.id) ? { ...each, id: newId() } : each);
    }
  };
  for (const { last, ...person } of file.people) {
    const own = store.people.find(({ id }) => id === person.id);
    if (own) withNew(own.events, person.events, "path");
    else store.people.push(person);
  }
  withNew(store.ladders, file.ladders, "text", "options");
}

async function readFile({ target }) {
  const text = await target.files[0].slice(0, 10_000_000).text().catch(() => ""), file = inThisVersion(text), box = one("#refused");
  target.value = "";
  box.hidden = Boolean(file);
  box.textContent = box.dataset[text.match(/"version": *(\d+)/)?.[1] > STORE_VERSION ? "sayNewer" : "sayBad"];
  if (!file || !changeStore((store) => addFrom(file, store))) return;
  announce(box.dataset.sayRead);
  due.clear();
  showPage();
  keepForOffline().catch(() => {});
}

function showPage() {
  const store = readStore(), person = shownPerson();
  one("#unreadable").hidden = Boolean(store);
  one("#everyone").hidden = Boolean(person) || !store;
  one("#one").hidden = !person;
  if (person) return showFacts(person), drawFromDevice(person), refreshPerson(person);
  one("h1").textContent = one("h1").dataset.say;
  document.title = document.title.replace(/.*(?= · )/, one("h1").dataset.say);
  one("#to-file").hidden = !(one("#nobody").hidden = Boolean(store?.people.length || store?.ladders.length));
  one("#as-group").hidden = !(store?.people.filter(latestEvent).length > 1);
  listPeople();
}

if (one("#everyone")) {
  showPage();
  addEventListener("hashchange", () => (showPage(), scrollTo(0, 0)));
  setInterval(() => document.hidden || one("#one").hidden || Date.now() < due.get(shownPerson()?.id) || !shownPerson() || refreshPerson(), 1000);
  one("#drawn").addEventListener("click", onDrawnClick);
  one("#facts").addEventListener("submit", (event) => {
    event.preventDefault();
    const person = shownPerson();
    refreshPerson(withFactsAsTyped(person), person);
  });
  one("#forget").addEventListener("click", ({ target }) => {
    const { id } = shownPerson();
    if (!confirm(`${target.textContent}?`)) return;
    changeStore((store) => (store.people = store.people.filter((each) => each.id !== id)));
    location.replace("#");
  });
  one("#as-group").addEventListener("click", ({ target }) => {
    const playing = readStore().people.filter(latestEvent);
    target.search = new URLSearchParams(playing.map((each) => ["member", latestEvent(each).live ?? latestEvent(each).path]));
    target.hash = new URLSearchParams(playing.map(({ label }) => ["name", label]));
  });
  one("#to-file").addEventListener("click", saveFile);
  one("#from-file").addEventListener("change", readFile);
}
