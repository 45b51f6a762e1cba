"use strict";
// What every form of answer boxes does: `none` excludes the other ticks, and typed work outlives the page.

const isTick = (box) => box.type === "radio" || box.type === "checkbox";

/** A form's boxes, grouped by the part that they answer. */
function boxesByPart(form) {
  const parts = new Map();
  for (const box of form.querySelectorAll(".entry [name]")) parts.set(box.name, [...(parts.get(box.name) ?? []), box]);
  return parts;
}

/** A part's answer, as the server would put it together. */
function answerIn(boxes) {
  const given = boxes.filter((box) => !isTick(box) || box.checked);
  return given.map((box) => box.value).join(", ");
}

function putAnswer(boxes, text) {
  for (const box of boxes) {
    if (isTick(box)) box.checked = text !== "" && text.split(", ").includes(box.value);
    else box.value = text;
  }
}

/** Runs `act` on the form's store of drafts, and says whether the browser allowed it. */
function withDrafts(form, act) {
  try {
    const store = "draftInTab" in form.dataset ? sessionStorage : localStorage;
    act(store, (part) => `exactquiz/${form.dataset.draft}/${part}`);
    return true;
  } catch {
    form.dataset.draftLost = "";
    return false;
  }
}

// Each part is stored by itself, so that two tabs of one sheet never undo each other's work.
function keepDrafts(form) {
  const parts = boxesByPart(form);
  const restore = (changedKey) =>
    withDrafts(form, (store, key) => {
      for (const [part, boxes] of parts) {
        const draft = store.getItem(key(part));
        // Where work is handed in, a draft is dropped because the server has it, and the box keeps its text.
        if (draft === null && "handsIn" in form.dataset) continue;
        const isOpen = !boxes[0].readOnly && !boxes[0].disabled;
        if (isOpen && (changedKey ? changedKey === key(part) : draft !== null)) putAnswer(boxes, draft ?? "");
      }
    });
  restore();
  addEventListener("storage", (event) => restore(event.key));
  form.addEventListener("input", ({ target }) => {
    if (!parts.has(target.name)) return;
    withDrafts(form, (store, key) => store.setItem(key(target.name), answerIn(parts.get(target.name))));
  });
  form.addEventListener("reset", () =>
    withDrafts(form, (store, key) => parts.forEach((_, part) => store.removeItem(key(part)))),
  );
}

function excludeOtherTicks({ target }) {
  if (target.type !== "checkbox" || !target.checked) return;
  const rivals = target.closest(".none") ? ".option:not(.none) input" : ".none input";
  for (const rival of target.closest(".entry")?.querySelectorAll(rivals) ?? []) rival.checked = false;
}

// What is too wide for a phone scrolls sideways, and not every browser lets the keyboard reach it unasked.
const scrollers = new ResizeObserver((changes) => {
  for (const { target } of changes) {
    if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
    else target.removeAttribute("tabindex");
  }
});
for (const wide of document.querySelectorAll(".prompt, .ask, .solution, .table, .display, figure, pre")) {
  scrollers.observe(wide);
}

document.addEventListener("input", excludeOtherTicks, { capture: true });
document.querySelectorAll("form[data-draft]").forEach(keepDrafts);
