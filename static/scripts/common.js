// Conveniences only: every page works without these scripts, and they hold no formula and no words.
"use strict";

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

const here = () => location.pathname + location.search;
const arrival = performance.getEntriesByType("navigation")[0]?.type;

// What this tab remembers until it is closed. Storage may be full or forbidden.
const tab = {
  recall(name) {
    try {
      return JSON.parse(sessionStorage.getItem(`ratingdesk.${name}`));
    } catch {
      return null;
    }
  },
  remember(name, value) {
    try {
      sessionStorage.removeItem(`ratingdesk.${name}`); // an old value must not outlive a failure
      if (value) sessionStorage.setItem(`ratingdesk.${name}`, JSON.stringify(value));
    } catch {}
  },
};

const statusBar = one(".status");
let statusTimer;

const filled = (sentence, values) => sentence.replace(/\{(\w+)\}/g, (_, name) => values[name]);
const say = (name, values = {}) => filled(statusBar.getAttribute(`data-say-${name}`), values);

// `unseen` is for screen readers alone, when the page already shows the same.
function announce(text, { unseen = false, stays = false } = {}) {
  statusBar.textContent = text;
  statusBar.classList.toggle("unseen", unseen);
  clearTimeout(statusTimer);
  if (!stays) statusTimer = setTimeout(() => statusBar.classList.add("unseen"), 5000);
}

const parsed = async (reply) => new DOMParser().parseFromString(await reply.text(), "text/html");

function timeSince(when, now) {
  const minutes = Math.floor((Date.now() - when) / 60_000);
  if (!(minutes >= 1)) return now;
  const [count, unit] = minutes < 120 ? [minutes, "minute"] : minutes < 48 * 60 ? [minutes / 60, "hour"] : [minutes / 1440, "day"];
  return new Intl.RelativeTimeFormat(document.documentElement.lang).format(-Math.floor(count), unit);
}

function download(content, name) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([content])), download: name }).click();
}

// The line that puts a table on another site.
function frameLine(address) {
  const line = one("#frame");
  line.value = line.defaultValue.replace(/src="[^"]*"/, () => `src="${address.replaceAll("&", "&amp;")}"`);
}

function keepingFocus(part, change) {
  const stops = () => all("a, summary, input, button", part);
  const focused = stops().indexOf(document.activeElement);
  change();
  stops()[focused]?.focus({ preventScroll: true });
}

function renewPart(part, fresh) {
  const folds = all("details", part).map((fold) => fold.open);
  all("details", fresh).forEach((fold, place) => (fold.open = folds[place] ?? fold.open));
  if (part.innerHTML !== fresh.innerHTML) keepingFocus(part, () => part.replaceChildren(...fresh.childNodes));
}

function bringIntoView(element) {
  for (let part = element; part; part = part.parentElement.closest("details")) {
    if (part.matches("details")) part.open = true;
  }
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: element.matches("input, select, textarea") ? "center" : "start" });
}

// Makes a part of a form like the server's drawing of it, keeping focus, typing and open folds.
function morph(old, fresh) {
  if (old.matches(".event") && !one("[aria-invalid]", fresh)) fresh.open = old.open;
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (old.matches("select")) {
    if (old.textContent !== fresh.textContent) old.innerHTML = fresh.innerHTML;
  } else if (fresh.children.length || old.children.length) {
    morphChildren(old, fresh);
  } else if (old.textContent !== fresh.textContent) {
    old.textContent = fresh.textContent;
  }
}

function morphChildren(old, fresh) {
  const key = (each) => [each.tagName, each.type, each.id, each.name, each.className, each.dataset.key].join();
  const waiting = new Map();
  for (const child of old.children) waiting.set(key(child), [...(waiting.get(key(child)) ?? []), child]);
  const pairs = [...fresh.children].map((child) => [waiting.get(key(child))?.shift(), child]);
  for (const child of [...waiting.values()].flat()) child.remove();
  let place = old.firstElementChild;
  for (const [kept, child] of pairs) {
    if (kept) morph(kept, child);
    if (kept && kept === place) place = place.nextElementSibling;
    else old.insertBefore(kept ?? child, place);
  }
}

document.addEventListener("click", async (event) => {
  for (const menu of all(".menu")) if (!menu.contains(event.target)) menu.open = false;
  const link = event.target.closest("[data-copy]");
  if (!link) return;
  event.preventDefault();
  try {
    await navigator.clipboard.writeText(link.href);
    announce(say("copied"));
  } catch {
    prompt(say("copy"), link.href); // the clipboard needs HTTPS
  }
});

function openWaysToAdd() {
  for (const fold of [one("#add").closest("details"), one("#add-paste")]) if (fold) fold.open = true;
}

// A jump to a field is no step in the history, and opens whatever the field is folded in.
document.addEventListener("click", (event) => {
  const link = event.target.closest("#result a[href^='#'], #problems a");
  const target = link && document.getElementById(link.hash.slice(1));
  if (!target) return;
  event.preventDefault();
  if (target.id === "add") openWaysToAdd();
  bringIntoView(target);
});

document.addEventListener("keydown", ({ key }) => {
  const menu = one(".menu[open]");
  if (key !== "Escape" || !menu) return;
  menu.open = false;
  one("summary", menu).focus();
});

addEventListener("beforeprint", () => all(".prints").forEach((fold) => (fold.open = true)));

document.documentElement.classList.add("scripted");
if (location.hash === "#add" && one("#add")) openWaysToAdd();
one("#problems")?.focus();
