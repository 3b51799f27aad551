// What the visitor keeps in this browser alone: docs/people.md has the format, which a saved file shares.
// Nothing that is kept is dropped or replaced unless they say so.

const STORE_KEY = "ratingdesk.recent", STORE_VERSION = 2;

const newId = () => Math.random().toString(36).slice(2, 10);
const newPerson = (label) => ({ id: newId(), label, facts: "", events: [] });

// Each kept result of version 1 becomes a person with that one event.
function fromVersion1({ results }) {
  const people = results.map(({ label, path, title }) => {
    const events = [{ id: "1", name: title, path: inEdition(path, "") }];
    return { ...newPerson(label), id: `v1 ${label}`, events };
  });
  return { version: 2, people, ladders: [] };
}

// Gives null for what we cannot read, such as a later release's. That must not be overwritten.
function inThisVersion(text) {
  const hasText = (thing, ...names) => names.every((name) => typeof thing[name] === "string");
  const isEvent = ({ live, player, pool, ratings, ...own }) =>
    hasText({ ...own, player: player ?? "" }, "id", "name", "path", "player") &&
    [own.path, live ?? own.path].every((path) => path.match(/^\/[a-z]/)) &&
    (!pool || ratings.every(Number.isFinite));
  const isPerson = (each) => hasText(each, "id", "label", "facts") && each.events.every(isEvent);
  const isLadder = (each) => hasText(each, "id", "label", "text", "options");
  try {
    let store = JSON.parse(text);
    if (store.version === 1) store = fromVersion1(store);
    return store.version === STORE_VERSION && store.people.every(isPerson) && store.ladders.every(isLadder) ? store : null;
  } catch {
    return null;
  }
}

function readStore() {
  try {
    const text = localStorage.getItem(STORE_KEY);
    return text === null ? { version: STORE_VERSION, people: [], ladders: [] } : inThisVersion(text);
  } catch {
    return null;
  }
}

// Reads afresh, as another tab may have changed it. Gives whether the change is kept.
function changeStore(change) {
  try {
    const store = readStore();
    change(store);
    localStorage.setItem(STORE_KEY, JSON.stringify(store));
    return true;
  } catch {
    announce(say("not-kept"));
    return false;
  }
}
