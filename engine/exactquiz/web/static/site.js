
// What the server's pages gain from JavaScript: live reading, feedback in place, and dropping a file.

const PAUSE_IN_TYPING = 250;

function readWhileTyping(form) {
  const timers = new Map();
  async function read(box, line) {
    const typed = box.value;
    const body = new URLSearchParams({ [box.name]: typed });
    const reply = await fetch(form.dataset.reading, { method: "POST", body })
      .then((response) => response.json())
      .catch(() => ({}));
    if (box.value !== typed) return;
    line.textContent = reply.text ?? "";
    line.classList.toggle("doubt", !reply.understood);
  }
  form.addEventListener("input", ({ target: box }) => {
    document.getElementById(`${box.name}/outcome`)?.classList.add("stale");
    const line = document.getElementById(`${box.name}/reading`);
    clearTimeout(timers.get(box));
    if (line) timers.set(box, setTimeout(read, PAUSE_IN_TYPING, box, line));
  });
}

/** Takes over what has changed, and leaves the boxes alone, so that no typing or focus is lost. */
function swapIn(form, page, sent) {
  for (const old of document.querySelectorAll("[data-swap][id]")) {
    const fresh = page.getElementById(old.id);
    if (fresh?.matches("input")) old.value = fresh.value;
    else if (fresh) old.replaceChildren(...fresh.childNodes);
  }
  const freshParts = boxesByPart(page);
  for (const [part, boxes] of boxesByPart(form)) {
    const { readOnly, disabled } = freshParts.get(part)?.[0] ?? boxes[0];
    for (const box of boxes) Object.assign(box, { readOnly, disabled });
    const isEdited = answerIn(boxes) !== sent.get(part);
    document.getElementById(`${part}/outcome`).classList.toggle("stale", isEdited);
    if (!isEdited && "handsIn" in form.dataset) settle(form, part, boxes, answerIn(freshParts.get(part) ?? boxes));
  }
}

/** The server now has this part. The box shows what it holds, which another tab may have changed. */
function settle(form, part, boxes, held) {
  withDrafts(form, (store, key) => store.getItem(key(part)) === answerIn(boxes) && store.removeItem(key(part)));
  if (held !== answerIn(boxes)) putAnswer(boxes, held);
}

/** A draft that was restored, here or from another tab, must not pass for something handed in. */
function flagDrafts(form) {
  withDrafts(form, (store, key) => {
    for (const [part, boxes] of boxesByPart(form)) {
      if (store.getItem(key(part)) === answerIn(boxes)) document.getElementById(`${part}/outcome`).classList.add("stale");
    }
  });
}

function showLine(className, textContent) {
  const line = Object.assign(document.createElement("p"), { className, textContent });
  document.getElementById("outcome").replaceChildren(line);
}

async function postInPlace(event) {
  event.preventDefault();
  const form = event.target;
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  const sent = new Map([...boxesByPart(form)].map(([part, boxes]) => [part, answerIn(boxes)]));
  let received = "";
  try {
    const body = new URLSearchParams(new FormData(form, event.submitter));
    const headers = { Accept: "text/html", "X-In-Place": "1" };
    let response = await fetch(form.action, { method: "POST", body, headers });
    if (response.status === 202) {
      received = "Your work was received. ";
      showLine("news", `${received}Marking it…`);
      response = await fetch(response.headers.get("Location"), { headers });
    }
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const said = (selector) => page.querySelector(selector).textContent;
    if (page.getElementById("outcome")) swapIn(form, page, sent);
    else showLine("failure", `${received}${said("h1")}. ${said("#refusal")}`);
  } catch {
    const advice = "The server did not answer. Your work is still here, so try again.";
    showLine("failure", received ? `${received}Reload the page to see the feedback.` : advice);
  }
  form.ariaBusy = null;
}

function acceptDrops(form) {
  // Anywhere on the page, since a near miss would make the browser leave for the file.
  const onFiles = (name, act) =>
    addEventListener(name, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      form.classList.toggle("over", name === "dragover");
      act?.(event.dataTransfer.files);
    });
  onFiles("dragover");
  onFiles("dragleave");
  onFiles("drop", (files) => {
    form.elements.file.files = files;
    form.closest("details")?.setAttribute("open", "");
    form.scrollIntoView({ block: "nearest" });
    if ("sendOnDrop" in form.dataset) form.requestSubmit();
  });
}

for (const form of document.querySelectorAll("form[data-reading]")) {
  readWhileTyping(form);
  form.addEventListener("submit", postInPlace);
  // A disabled first button stops Enter in a text box, but Chromium overlooks it for a tick.
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && isTick(event.target) && form.querySelector("button").disabled) event.preventDefault();
  });
}
for (const form of document.querySelectorAll("form[data-hands-in]")) {
  flagDrafts(form);
  addEventListener("storage", () => flagDrafts(form));
}
document.querySelectorAll("form.drop").forEach(acceptDrops);
