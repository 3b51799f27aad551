// Results that the visitor keeps under their own names, in this browser alone.
// Nothing that is kept is dropped or replaced unless they say so.

// {version: 1, results: [{label, path, title}]}, newest first. A later format must still read it.
const RECENT_KEY = "ratingdesk.recent", RECENT_VERSION = 1;

// Gives null for a list that we cannot read, such as a later release's. It must not be overwritten.
function recentResults() {
  try {
    const stored = JSON.parse(localStorage.getItem(RECENT_KEY)) ?? { version: RECENT_VERSION, results: [] };
    const inOwnLanguage = (result) => ({ ...result, path: inEdition(result.path) });
    return stored.version === RECENT_VERSION ? stored.results.map(inOwnLanguage) : null;
  } catch {
    return null;
  }
}

function storeRecent(results) {
  localStorage.setItem(RECENT_KEY, JSON.stringify({ version: RECENT_VERSION, results }));
}

const keptUnder = (label) => recentResults()?.find((each) => each.label === label);

// Whatever the order of their parameters.
function isSameAddress(...paths) {
  const [first, second] = paths.map((path) => new URL(inEdition(path), location));
  for (const each of [first, second]) each.searchParams.sort();
  return first.href === second.href;
}

function shownResult() {
  const link = new URL(one("#result").dataset.link);
  return { path: link.pathname + link.search, title: document.title.replace(/ · [^·]*$/, "") };
}

// `choice` is "replace" or "both", once the visitor has been asked about a name that is taken.
function keepResult(choice) {
  const shown = shownResult(), typed = one("#label").value.trim(), wanted = typed || shown.title;
  const isTaken = (label) => !isSameAddress(keptUnder(label)?.path ?? shown.path, shown.path);
  // Under "Update …", they have said so already.
  const replaces = choice === "replace" || (!choice && typed === keptAs && typed !== "");
  if (typed && isTaken(typed) && !choice && !replaces) {
    const question = one("#taken");
    one("p", question).textContent = filled(question.dataset.say, keptUnder(typed));
    question.hidden = false;
    return;
  }
  let label = wanted;
  for (let copy = 2; !replaces && isTaken(label); copy++) label = `${wanted} (${copy})`;
  try {
    storeRecent([{ label, ...shown }, ...recentResults().filter((each) => each.label !== label)]);
  } catch {
    return announce(say("not-kept"));
  }
  keptAs = one("#label").value = label;
  one(".save").open = false;
  one("#taken").hidden = true;
  offerToUpdate();
  announce(say("kept"));
  all("#recent").forEach(listRecent);
}

function listRecent(section) {
  const results = (recentResults() ?? []).filter(({ path }) => new URL(path, location).origin === location.origin);
  section.hidden = !results.length;
  one("ul", section).replaceChildren(
    ...results.map(({ label, path, title }) => {
      const item = one("template", section).content.cloneNode(true);
      const remove = one("button", item);
      one("a", item).href = path;
      one("strong", item).textContent = label;
      one("span", item).textContent = label.startsWith(title) ? "" : title;
      remove.ariaLabel = filled(remove.dataset.say, { label });
      // The next one moves under the finger, so the second of a double tap does not count.
      remove.addEventListener("click", ({ detail }) => {
        if (detail > 1) return;
        storeRecent(recentResults().filter((each) => each.label !== label));
        listRecent(section);
      });
      return item;
    }),
  );
}

// Whether this page is that one with more games: the same calculator, starting rating and opponents.
function carriesOn(path) {
  const [then, now] = [new URL(inEdition(path), location), new URL(location)];
  const opponents = then.searchParams.getAll("opp").filter(Boolean), met = now.searchParams.getAll("opp");
  const isSame = then.pathname === now.pathname && then.searchParams.get("rating") === now.searchParams.get("rating");
  return isSame && opponents.length > 0 && opponents.every((each) => met.includes(each));
}

// The name of the kept result that this page is, or has grown from.
function keptName() {
  const recalled = tab.recall("kept"), results = recentResults() ?? [];
  const known = recalled && keptUnder(recalled.label) ? [recalled, ...results] : results;
  return (known.find(({ path }) => isSameAddress(path, here())) ?? known.find(({ path }) => carriesOn(path)))?.label ?? "";
}

let keptAs = keptName();

// A kept result does not follow the page by itself, as this may be only a what-if.
function offerToUpdate() {
  const kept = keptUnder(keptAs), heading = one(".save summary");
  if (!kept || !heading) return;
  heading.textContent = isSameAddress(kept.path, shownResult().path) ? heading.dataset.say : say("update", kept);
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-save]")) keepResult();
  else if (target.dataset.taken) keepResult(target.dataset.taken);
  else if (target.closest(".save summary")) one("#label").value ||= keptAs;
});
document.addEventListener("input", ({ target }) => target.id === "label" && (one("#taken").hidden = true));
document.addEventListener("keydown", ({ key, target }) => key === "Enter" && target.id === "label" && keepResult());
document.addEventListener("answered", offerToUpdate);
addEventListener("pagehide", () => keptAs && tab.remember("kept", { label: keptAs, path: here() }));
addEventListener("pageshow", () => (offerToUpdate(), all("#recent").forEach(listRecent)));
