// A calculator's form, answered by the server as it is typed in.

const TYPING_PAUSE = 350, SEEMS_SLOW = 800, GIVE_UP = 12000, LONGEST_WAIT = 20000, DOUBLE_TAP = 450, ASK_AGAIN = 2000; // ms

function clearError(control, within) {
  one(`#${control.id}-error`, within)?.remove();
  control.removeAttribute("aria-invalid");
  control.removeAttribute("aria-describedby");
}

// The answer may be above the form, and its height must not move the field being typed in.
function keepingPlace(touched, change) {
  const field = touched?.isConnected ? touched : document.body;
  const top = field.getBoundingClientRect().top;
  change();
  if (field.isConnected) scrollBy(0, field.getBoundingClientRect().top - top);
}

// Moving the box for the next opponent would cost it the focus, so the rest changes around it.
function replaceResult(fresh) {
  const old = one("#result"), slot = one(".next-round", fresh), box = nextRound.takeOn(slot);
  if (!box) return old.replaceWith(fresh);
  const parts = [...fresh.children];
  for (const child of [...old.children]) if (child !== box) child.remove();
  box.before(...parts.slice(0, parts.indexOf(slot)));
  box.after(...parts.slice(parts.indexOf(slot) + 1));
  old.dataset.link = fresh.dataset.link;
}

function replaceWorking(fresh) {
  const open = all("#working details[open] > summary").map((each) => each.textContent);
  for (const each of all("summary", fresh)) each.parentElement.open ||= open.includes(each.textContent);
  // A name that is being typed for this result stays, with the focus.
  const saver = one(".save[open]"), focused = saver && one(":focus", saver);
  if (saver) one(".save", fresh)?.replaceWith(saver);
  one("#working").replaceWith(fresh);
  focused?.focus({ preventScroll: true });
}

// One question to the server at a time, asked again until it is answered. `onDelay` is told why not yet.
function persistentRequests(onDelay) {
  let request, timers = [], retry = null;

  function cancel() {
    timers.forEach(clearTimeout);
    request?.abort();
    [timers, retry] = [[], null];
  }

  async function ask(address, options, onAnswer, failures = 0) {
    cancel();
    const { signal } = (request = new AbortController());
    retry = () => ask(address, options, onAnswer, failures + 1);
    function failed(reason) {
      timers.forEach(clearTimeout);
      timers = [setTimeout(retry, Math.min(LONGEST_WAIT, 2000 * 2 ** failures))];
      onDelay(reason);
    }
    timers = [setTimeout(onDelay, SEEMS_SLOW, "working"), setTimeout(failed, GIVE_UP, "slow")];
    const answer = await fetch(address, { ...options, signal }).then(async (reply) => [reply, await parsed(reply)]).catch(() => null);
    if (signal.aborted) return;
    if (!answer) return failed("offline");
    const [reply, page] = answer;
    if (reply.status >= 500 || !one("#form", page)) return failed("failed");
    cancel();
    onAnswer(page, failures > 0);
  }

  addEventListener("online", () => retry?.());
  document.addEventListener("visibilitychange", () => document.hidden || retry?.());
  return { ask, cancel, after: (pause, action) => timers.push(setTimeout(action, pause)) };
}

function refreshAsYouType(form) {
  const steps = correctionsAsHistory();
  const players = chosenPlayers(form);
  const isAnswer = (result) => "link" in result.dataset;
  let touched, systemChanged = false, lastTap = 0;
  let isFigureCurrent = true;
  const server = persistentRequests((reason) => {
    if (!isFigureCurrent) markStale(say(reason), true);
    else if (reason !== "working") announce(say(reason), { stays: true });
  });

  const names = () => all("input", form).filter(holdsName).map(({ value }) => value);
  const hasName = () => all("input", form).some(looksUpName);

  function typedAddress() {
    const secret = names();
    const pairs = [...new FormData(form)].map(([name, value]) => [name, secret.includes(value) ? "" : value]);
    return `${new URL(form.action).pathname}?${new URLSearchParams(pairs)}`;
  }

  function markStale(reason, stays = false) {
    const wasAnswered = one(".desk").classList.toggle("stale", isAnswer(one("#result")));
    announce(wasAnswered ? say("stale", { reason }) : reason, { stays: stays || wasAnswered });
  }

  // A value that the newly chosen system has no use for is dropped, not complained about.
  function dropForeignValues(page) {
    const controls = all("[data-foreign]", page).flatMap(({ name }) => all(`[name=${name}]`, form));
    for (const control of controls) control.value = "";
    return controls.length > 0;
  }

  // A field that has not been reached yet is no mistake.
  function spareEmptyFields(fresh) {
    for (const control of all("[aria-invalid]", fresh)) {
      const old = document.getElementById(control.id);
      const wasLeftEmpty = isAnswer(one("#result")) && old !== document.activeElement;
      if (!control.value.trim() && !old?.ariaInvalid && !wasLeftEmpty) clearError(control, fresh);
    }
  }

  function recordAnswer() {
    const link = new URL(one("#result").dataset.link);
    steps.record(link.pathname + link.search, true);
  }

  // `isFilledIn` if the server has put numbers of its own into the form.
  function show(page, isFinal, isFilledIn = one("[data-revised]", page)) {
    const [fresh, result] = [one("#form", page), one("#result", page)];
    const values = isFilledIn ? all("[id]:is(input, select)", fresh).map(({ id, value }) => [id, value]) : [];
    if (!isFinal) spareEmptyFields(fresh);
    // While the form is half mended the last answer stays, marked as out of date.
    const replaces = isAnswer(result) || isFinal || one("#result :is(.problems, .choices, .step)");
    keepingPlace(isFinal ? null : touched, () => {
      // Another page may have the answer. This form stays, as more may be typed into it.
      if (fresh.action === form.action) morphChildren(form, fresh);
      else for (const control of all("[aria-invalid]", form)) clearError(control, form);
      for (const [id, value] of values) {
        const control = document.getElementById(id);
        if (control.value !== value) control.value = value;
      }
      if (!replaces) return;
      replaceResult(result);
      replaceWorking(one("#working", page));
      one(".desk").classList.remove("stale");
      document.title = page.title;
    });
    isFigureCurrent = isAnswer(result);
    if (!isFigureCurrent) {
      markStale(one(".problems a, #obstacle", result)?.textContent ?? say(one(".choices", result) ? "choose" : "blank"));
      if (replaces) statusBar.classList.add("unseen");
      return;
    }
    recordAnswer();
    awaitTheRest();
    const box = one(".figure").getBoundingClientRect();
    const inView = isFinal || (box.top >= 0 && box.bottom < innerHeight);
    announce(one("[property='og:title']", page).content, { unseen: inView });
  }

  // A part of the working may still be on its way from another site.
  function awaitTheRest() {
    if (!one("#working [data-pending]")) return;
    server.after(ASK_AGAIN, () => server.ask(here(), {}, (page) => {
      if (isAnswer(one("#result", page))) keepingPlace(touched, () => replaceWorking(one("#working", page)));
      awaitTheRest();
    }));
  }

  function refresh(isAskedFor) {
    const asked = names().length ? [form.action, { method: "POST", body: new URLSearchParams(new FormData(form)) }] : [typedAddress(), {}];
    server.ask(...asked, (page, isLate) => {
      const isFinal = isAskedFor && !isLate; // by then the visitor may be busy elsewhere on the page
      const mayDrop = systemChanged;
      systemChanged = false;
      if (mayDrop && dropForeignValues(page)) return refresh(isFinal);
      if (!isAnswer(one("#result", page))) steps.record(typedAddress(), false);
      show(page, isFinal);
      if (isFinal) bringIntoView(one("#problems") ?? one("#result"));
    });
  }

  // The server fills in the chosen player's numbers, and the form takes them over.
  function pick(button) {
    if (button) players.remember(button.value);
    server.ask(form.action, { method: "POST", body: new URLSearchParams(new FormData(form, button)) }, (page) => {
      const isAnswered = isAnswer(one("#result", page));
      nextRound.moveOn();
      show(page, false, true);
      if (!isAnswered) steps.record(typedAddress(), false);
    });
  }

  function changed(control, isSlid = false) {
    server.cancel();
    for (const part of all("#working .next, .doubt")) part.inert = true; // their links hold the games as they were
    systemChanged ||= control.name === "system";
    isFigureCurrent = settleStakes(control, isFigureCurrent);
    if (control.name === "res") nextRound.resultEntered(control, isFigureCurrent);
    if (control.closest(".rows")) spareRow(control.closest(".rows"));
    steps.edited(control);
    if (players.afterEdit(control)) return pick();
    // At once, so that a reload keeps it. Browsers would refuse a slider's rate of changes.
    if (isFigureCurrent) recordAnswer();
    else if (!isSlid) steps.record(typedAddress(), isAnswer(one("#result")) && !one(".stale") && !names().length);
    if (hasName()) {
      markStale(say("choose"));
      return statusBar.classList.toggle("unseen", control.type === "text"); // the list is in view
    }
    server.after(control.type === "text" && !isSlid ? TYPING_PAUSE : 40, refresh);
  }

  // After one of these, another row's control comes to lie under the finger.
  function isDoubleTap() {
    const [before, now] = [lastTap, (lastTap = performance.now())];
    return before > 0 && now - before < DOUBLE_TAP;
  }

  // What the server does with `edit` when there is no script.
  const edits = {
    res: (button, result) => enter(one("select", button.parentElement), result),
    next: nextRound.end,
    remove(button) {
      if (isDoubleTap()) return;
      for (const part of all(".stakes")) part.inert = true; // they name a row by its place
      const row = button.closest(".row");
      touched = row.parentElement;
      removeRow(row);
      nextRound.removed(row);
      changed(row);
    },
  };

  awaitTheRest();
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, ({ target }) => (touched = target));
  form.addEventListener("input", ({ target, detail }) => {
    if (detail !== "tap") touched = target;
    changed(target, detail === "slider");
  });
  form.addEventListener("change", ({ target }) => steps.finished(target));
  form.addEventListener("formdata", ({ formData }) => formData.delete("next")); // it is in its row already
  form.addEventListener("submit", (event) => {
    const [action, ...target] = event.submitter?.name === "edit" ? event.submitter.value.split(".") : [];
    const isPick = event.submitter?.name === "pick";
    const isSwitch = editions.includes(event.submitter);
    if (isSwitch || (!isPick && (action ? !edits[action] : hasName()))) return;
    event.preventDefault();
    if (action) return edits[action](event.submitter, target.at(-1));
    if (isPick) return pick(event.submitter);
    steps.close();
    if (one("#next")?.ariaInvalid) return one("#next").focus();
    one("#next")?.blur();
    refresh(true);
  });
  document.addEventListener("click", (event) => {
    const stake = event.target.closest("a[data-result]");
    if (!stake || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (isDoubleTap()) return;
    touched = null;
    enter(document.getElementById(`res-${stake.closest("[data-row]").dataset.row}`), stake.dataset.result);
  });
}

all("form[data-live]").forEach(refreshAsYouType);
