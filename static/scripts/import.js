// The paste box.

function sendAlso(form, name, value) {
  one(`[data-also=${name}]`, form)?.remove();
  if (!value) return;
  const input = Object.assign(document.createElement("input"), { type: "hidden", name, value });
  input.dataset.also = name;
  form.append(input);
}

// Whichever of the paste and the file came last is the one that is read.
function pasteOrFile(form) {
  const { text, file } = form.elements;
  const remove = one("[data-remove]", form);
  const showRemove = () => (remove.hidden = !file.files.length);
  const clearFile = () => ((file.value = ""), showRemove());
  let pastedHtml = "";

  remove.addEventListener("click", () => (clearFile(), file.focus()));
  file.addEventListener("change", showRemove);
  addEventListener("pageshow", showRemove);
  // The clipboard's HTML keeps a table's cells. It stands for the box only until that is edited.
  text.addEventListener("paste", ({ clipboardData }) => {
    const html = clipboardData.getData("text/html");
    const isWholeBox = text.selectionEnd - text.selectionStart >= text.value.trim().length;
    const fits = new Blob([html]).size < form.dataset.limit / 2;
    pastedHtml = isWholeBox && fits && /<t[dh]\b/i.test(html) ? html : "";
  });
  text.addEventListener("input", () => {
    sendAlso(form, "html", pastedHtml);
    pastedHtml = "";
    clearFile();
  });
  form.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    form.classList.add("dragging");
  });
  form.addEventListener("dragleave", () => form.classList.remove("dragging"));
  form.addEventListener("drop", (event) => {
    form.classList.remove("dragging");
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    file.files = event.dataTransfer.files;
    showRemove();
    form.requestSubmit();
  });
}

// What is typed in a calculator below the box need not be asked for again.
function borrowOwnRating(form) {
  const typed = one("form[data-live]")?.elements;
  const sound = (name) => (typed?.[name] && !typed[name].ariaInvalid ? typed[name].value : "");
  const isOwnChoice = typed?.system.selectedIndex > 0;
  for (const name of ["rating", "born", "index", "peak", "played"]) sendAlso(form, name, sound(name));
  sendAlso(form, "system", isOwnChoice ? sound("system") : "");
}

// No page can hand a chosen file back, so the options are checked before it is sent.
async function optionsAreSound(form) {
  const options = all("#options [name]").filter((each) => each.type !== "checkbox" || each.checked);
  try {
    const reply = await fetch(`${form.action}?${new URLSearchParams(options.map((o) => [o.name, o.value]))}`);
    const fresh = one("#options", await parsed(reply));
    for (const each of all("[name]", fresh)) each.setAttribute("form", form.id); // they may stand above a table
    if (!reply.ok || one("#options [aria-invalid]")) morph(one("#options"), fresh);
  } catch {
    return true; // the real request will say what is wrong
  }
  const wrong = one("#options [aria-invalid]");
  if (wrong) bringIntoView(wrong);
  return !wrong;
}

function checkBeforeSending(form) {
  const { text, file } = form.elements;
  let isChecked = false;
  form.addEventListener("submit", async (event) => {
    sendAlso(form, "named", "1");
    if (one("form[data-live]") && form.elements.kept) form.elements.kept.value = location.search.slice(1);
    else borrowOwnRating(form);
    if (new Blob(file.files.length ? file.files : [text.value]).size > form.dataset.limit) {
      event.preventDefault();
      announce(form.dataset.tooLarge, { stays: true });
    } else if (file.files.length && form.id && one("#options") && !isChecked && !all("#rating").some(holdsName)) {
      event.preventDefault();
      isChecked = await optionsAreSound(form);
      if (isChecked) form.requestSubmit(event.submitter);
      isChecked = false;
    }
  });
}

// Text that was typed or pasted outlasts a reload, until the server has had it.
function keepDraft(form) {
  const { text } = form.elements;
  const over = text.defaultValue.slice(0, 200), draft = tab.recall("paste");
  if (draft?.over === over && text.value === text.defaultValue) {
    text.value = draft.text;
    form.closest("details")?.setAttribute("open", "");
  }
  const remember = (isSent) => tab.remember("paste", text.value && { over, text: text.value, isSent });
  text.addEventListener("input", () => remember(false));
  form.addEventListener("formdata", () => remember(true));
}

if (tab.recall("paste")?.isSent && arrival !== "back_forward") tab.remember("paste", null);
// After Back, the browser may put an option's value into a fold that is shut.
addEventListener("pageshow", () => {
  const isSet = (each) => (each.type === "checkbox" ? each.checked : each.value);
  for (const fold of all("#options details")) fold.open ||= all("[id][name]", fold).some(isSet);
});
all("form.paste").forEach(keepDraft);
all("form.paste").forEach(pasteOrFile);
all("form.paste").forEach(checkBeforeSending);
