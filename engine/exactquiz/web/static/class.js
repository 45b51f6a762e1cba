
// A sheet that is handed in: which boxes differ from what the server holds, and what becomes of their drafts.

function followHandingIn(form) {
  const parts = boxesByPart(form);
  const outcomeOf = (part) => document.getElementById(`${part}/outcome`);
  const asServed = (boxes) => boxes.filter((box) => !isTick(box) || box.defaultChecked).map((box) => box.defaultValue);
  const held = new Map([...parts].map(([part, boxes]) => [part, asServed(boxes).join(", ")]));
  const isUnsent = (part) => answerIn(parts.get(part)).trim() !== held.get(part).trim();

  function flag() {
    for (const part of parts.keys()) outcomeOf(part).classList.toggle("stale", isUnsent(part));
    const count = [...parts.keys()].filter(isUnsent).length;
    document.getElementById("unsent").textContent = count ? `${count} change${count > 1 ? "s" : ""} not handed in` : "";
  }

  // Beside each draft is the answer that it was typed over, which shows whether a newer one has been handed in.
  const noteWhatItReplaces = (part) =>
    withDrafts(form, (store, key) => store.setItem(key(`${part}/over`), held.get(part)));
  const dropDraft = (part) =>
    withDrafts(form, (store, key) => [part, `${part}/over`].forEach((name) => store.removeItem(key(name))));

  function offerBack(part, draft) {
    const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
    const button = element("button", { type: "button", className: "quiet", textContent: "Put it back" });
    const note = element("p", { className: "caveat" });
    const words = "The box shows what was handed in. You had also typed this here: ";
    note.append(words, element("span", { className: "as-typed", textContent: draft }), " ", button);
    button.addEventListener("click", () => {
      const [box] = parts.get(part);
      putAnswer(parts.get(part), draft);
      note.remove();
      box.dispatchEvent(new Event("input", { bubbles: true }));
      box.focus();
    });
    outcomeOf(part).prepend(note);
  }

  withDrafts(form, (store, key) => {
    for (const [part, boxes] of parts) {
      const draft = store.getItem(key(part));
      if (draft?.trim() === held.get(part).trim()) dropDraft(part);
      else if (isUnsent(part) && store.getItem(key(`${part}/over`))?.trim() !== held.get(part).trim()) {
        putAnswer(boxes, held.get(part));
        if (draft?.trim()) offerBack(part, draft);
      }
    }
  });
  flag();
  addEventListener("storage", flag);
  form.addEventListener("input", ({ target }) => {
    if (parts.has(target.name)) noteWhatItReplaces(target.name);
    flag();
  });

  form.addEventListener("received", ({ detail: { sent, number } }) => {
    // Nothing came in between, so this tab is not an old one, even if its feedback never arrives.
    if (number === Number(form.elements.seen.value) + 1) form.elements.seen.value = number;
    for (const [part, answer] of sent) {
      if (!answer.trim() || answer === held.get(part)) continue;
      held.set(part, answer);
      if (isUnsent(part)) noteWhatItReplaces(part);
    }
    flag();
  });

  // An untouched box now shows what the server holds, which another tab may have changed.
  form.addEventListener("swapped", ({ detail: { sent, page } }) => {
    for (const [part, fresh] of boxesByPart(page)) {
      const boxes = parts.get(part);
      held.set(part, answerIn(fresh));
      if (answerIn(boxes) !== sent.get(part)) noteWhatItReplaces(part);
      else {
        withDrafts(form, (store, key) => store.getItem(key(part)) === sent.get(part) && dropDraft(part));
        if (isUnsent(part)) putAnswer(boxes, held.get(part));
      }
    }
    flag();
    const revisionOf = (root) => root.getElementById("terms").dataset.revision;
    if (revisionOf(page) !== revisionOf(document)) {
      const words = "Your teacher has corrected the sheet. Reload the page to see it; your typing is kept.";
      document.getElementById("outcome").append(newLine("failure", words));
    }
  });
}

document.querySelectorAll("form[data-hands-in]").forEach(followHandingIn);
