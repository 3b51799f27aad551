// A live form's address and history.

// One correction is one step: all that is done to one row or field, until a part of it is redone.
function correctionsAsHistory() {
  let shown = here(), place = null, finished = new Set(), isNewStep = false;
  let isWorthKeeping = !one("#problems");

  // The server draws each earlier state again, with its answer at the top.
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => {
    if (here() === shown) return;
    scrollTo(0, 0);
    location.reload();
  });
  return {
    edited(control) {
      const now = control.closest(".row") ?? control;
      if (now === place && !finished.has(control)) return;
      [place, finished, isNewStep] = [now, new Set(), isWorthKeeping];
    },
    finished: (control) => finished.add(control),
    close: () => (place = null),
    record(address, isAnswer) {
      isWorthKeeping = isAnswer;
      if (address === shown) return;
      history[isNewStep ? "pushState" : "replaceState"](null, "", address);
      [shown, isNewStep] = [here(), false];
    },
  };
}
