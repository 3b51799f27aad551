// Where FIDE's list is loaded, a name or an id will do for a rating. Wherever they are typed, names travel by POST alone.

// A letter before any digit, or more digits than a rating has. The server asks the same.
const holdsName = (input) =>
  input.matches("[data-lookup], [name=rating], [name=opp], [name=white], [name=black]") &&
  (input.id === "text" ? /^[\p{L} ,.'’-]{3,60}$/u : /^\D*\p{L}|^\d{5,10}$/u).test(input.value.trim());
const looksUpName = (input) => input.matches("[data-lookup]") && holdsName(input);

// A chosen player is looked up again when the speed changes. The server forgets the rest of their own.
function chosenPlayers(form) {
  const valueOf = (id) => document.getElementById(id)?.value;
  const kept = arrival === "navigate" ? [] : tab.recall("chosen") ?? [];
  const chosen = new Map(kept.filter(([id, , value]) => valueOf(id) === value)); // an input's id, and the player's
  addEventListener("pagehide", () => tab.remember("chosen", chosen.size && [...chosen].map((each) => [...each, valueOf(each[0])])));
  function forget(id) {
    const row = document.getElementById(id)?.closest(".row");
    for (const each of row ? all("[name=title], [name=fed]", row) : []) each.value = "";
    chosen.delete(id);
  }
  return {
    remember: (pick) => chosen.set(...pick.split(":")),
    // Gives true if it has put the players' ids back in their inputs, to be looked up again.
    afterEdit(control) {
      if (chosen.has(control.id)) forget(control.id);
      else if (control.name === "system") [...chosen.keys()].forEach(forget);
      else if (control.matches(".row")) chosen.clear(); // the rows have moved
      else if (control.name === "speed" && chosen.size) {
        for (const [id, player] of chosen) document.getElementById(id).value = player;
        return true;
      }
      return false;
    },
  };
}

function suggestNames() {
  let input, timer, request;

  function close() {
    clearTimeout(timer);
    request?.abort();
    one("#suggestions")?.remove();
    input?.removeAttribute("aria-activedescendant");
    if (input?.role) input.ariaExpanded = "false";
  }

  async function open() {
    const { speed, month } = input.form.elements;
    const ownMonth = one("[name=event_month]", input.closest(".event") ?? input.form);
    const body = new URLSearchParams({ q: input.value, speed: speed?.value ?? "", month: ownMonth?.value || month?.value || "" });
    const { signal } = (request = new AbortController());
    const page = await fetch(statusBar.dataset.suggestions, { method: "POST", body, signal }).then(parsed, () => null);
    const list = page && one("#suggestions", page);
    if (signal.aborted || !list) return;
    if (input.id === "text" && !one("li", list)) return close(); // it may be the start of a sentence
    one("#suggestions")?.remove();
    one("main").append(list);
    const box = input.getBoundingClientRect();
    list.style.top = `${box.bottom + scrollY + 4}px`;
    list.style.left = `${Math.max(8, Math.min(box.left, document.documentElement.clientWidth - list.offsetWidth - 8))}px`;
    Object.assign(input, { ariaAutoComplete: "list" }, input.id !== "text" && { role: "combobox", ariaExpanded: "true" });
    input.setAttribute("aria-controls", "suggested");
  }

  function move(by) {
    const options = all("#suggested li");
    const at = options.findIndex((option) => option.ariaSelected === "true");
    const next = options.at(at < 0 && by < 0 ? -1 : (at + by) % options.length);
    for (const option of options) option.ariaSelected = String(option === next);
    input.setAttribute("aria-activedescendant", next.id);
    next.scrollIntoView({ block: "nearest" });
  }

  // As the button that a page without scripts would have shown.
  function choose(option) {
    if (input.id === "text") return close(), (input.value = option.dataset.id), input.form.requestSubmit();
    const value = `${(input.id === "next" ? nextRound.opponent() : input).id}:${option.dataset.id}`;
    const button = Object.assign(document.createElement("button"), { name: "pick", value, hidden: true });
    close();
    input.form.append(button);
    input.form.requestSubmit(button);
    button.remove();
  }

  document.addEventListener("input", ({ target }) => {
    if (!target.matches("[data-lookup]")) return;
    clearTimeout(timer);
    request?.abort();
    if (target !== input || !holdsName(target)) close();
    input = target;
    if (holdsName(input) && input.value.trim().length > 1) timer = setTimeout(open, 150);
  });
  document.addEventListener("keydown", (event) => {
    if (event.target !== input || !one("#suggestions")) return;
    const [options, selected] = [all("#suggested li"), one("#suggested [aria-selected=true]")];
    if (event.key === "Escape") close();
    else if (!options.length) return;
    else if (event.key === "ArrowDown" || event.key === "ArrowUp") move(event.key === "ArrowDown" ? 1 : -1);
    else if (event.key === "Enter" && (selected || options.length === 1)) choose(selected ?? options[0]);
    else return;
    event.preventDefault();
  });
  document.addEventListener("mousedown", (event) => event.target.closest("#suggestions") && event.preventDefault());
  document.addEventListener("click", ({ target }) => target.closest("#suggested li") && choose(target.closest("li")));
  document.addEventListener("focusout", ({ target }) => target === input && close());
}

suggestNames();
