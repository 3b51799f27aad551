// Under the figure: the box for the next opponent, and the stakes of a pairing.

// The box fills in one row, from its first keystroke until that row has its result.
function boxForTheNextRound() {
  const box = () => one(".next-round");
  let row = null, uncounted = [];

  function openRow() {
    return (row ??= spareRow(document.getElementById(box().dataset.first).closest(".rows")));
  }

  // Only the shape of a rating is checked, so that a slip is caught without a connection.
  function problem(input) {
    const text = input.value.trim();
    if (looksUpName(input)) return say("choose");
    const digits = text.replace(/^(\d)[,.'\s](?=\d{3}$)/, "$1").match(input.dataset.shape)?.[1];
    return !text || +digits <= +input.dataset.most ? "" : filled(input.dataset.say, { text });
  }

  function showProblem(text) {
    one("#next-error").textContent = text;
    one("#next").ariaInvalid = text ? "true" : null;
  }

  function listUncounted() {
    const words = (each) => `${cell(each, "opp").value} ${cell(each, "res").selectedOptions[0].text}`.trim();
    const games = uncounted.filter((each) => each.isConnected).map(words).join(" · ");
    const note = one("#uncounted");
    if (note) note.textContent = games && filled(note.dataset.say, { games });
  }

  function moveOn() {
    row = null;
    if (!box()) return;
    one("#next").value = "";
    one("#next").blur();
    one("details", box()).open = false;
    showProblem("");
  }

  document.addEventListener("input", ({ target, detail }) => {
    if (target.id === "next") {
      cell(openRow(), "res").value = "";
      enter(cell(row, "opp"), target.value);
      showProblem(looksUpName(target) ? "" : problem(target));
    } else if (row?.contains(target) && detail !== "tap") moveOn(); // it is being edited in its row
    listUncounted();
  });
  // The focus stays in the box, and so does any list of names under it.
  document.addEventListener("mousedown", (event) => event.target.closest(".next-round button") && event.preventDefault());

  return {
    opponent: () => cell(openRow(), "opp"),
    moveOn,
    end(button, result) {
      const input = one("#next"), wrong = problem(input);
      if (!input.value.trim() && button.closest(".result")) return input.focus();
      if (wrong) {
        showProblem(wrong);
        input.focus();
      }
      enter(cell(openRow(), "res"), result);
    },
    // `isCounted` if the figure shows that result already.
    resultEntered(control, isCounted) {
      const played = control.closest(".row");
      if (played !== row || !box() || problem(one("#next"))) return;
      if (!isCounted) uncounted.push(played);
      moveOn();
    },
    removed(gone) {
      if (gone === row) moveOn();
      listUncounted();
    },
    // Our box outlasts the server's drawings while it is in use. Gives it, if it is to stay.
    takeOn(fresh) {
      uncounted = [];
      listUncounted();
      if (fresh && box() && (row || one(":focus, [open]", box()))) return box();
      row = null;
    },
  };
}

const nextRound = boxForTheNextRound();

function showHeadline([label, figure, sentence, aside]) {
  const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  const line = one(".figure"), panel = one(".answer");
  line.classList.toggle("long", figure.length > 8);
  line.replaceChildren(element("strong", figure), ...(aside ? [" ", element("span", aside)] : []));
  panel.replaceChildren(element("h2", label), line, element("p", sentence));
}

// Each stake comes with its own headline. Gives true if this result's is now shown.
function settleStakes(control, areCurrent) {
  const stakes = one("#result .stakes:not([inert])");
  if (control.id !== `res-${stakes?.dataset.row}` || !control.value) return false;
  const tiles = all("[data-result]", stakes), tile = tiles.find(({ dataset }) => dataset.result === control.value);
  if (one(".next-round")) {
    stakes.remove();
    one(".next-round").hidden = false;
  }
  if (!tile || !areCurrent) return false;
  for (const each of tiles) each.ariaCurrent = each === tile ? "true" : null;
  const headline = JSON.parse(tile.dataset.headline);
  showHeadline(headline);
  document.title = document.title.replace(/^.*(?= · )/, () => headline.at(-1));
  one("#result").dataset.link = one("[data-copy]").href = tile.href;
  return true;
}
