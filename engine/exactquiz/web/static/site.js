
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
    document.getElementById(`${part}/outcome`).classList.toggle("stale", answerIn(boxes) !== sent.get(part));
  }
  form.dispatchEvent(new CustomEvent("swapped", { detail: { sent, page } }));
}

const newLine = (className, textContent) => Object.assign(document.createElement("p"), { className, textContent });
const showLine = (className, text) => document.getElementById("outcome").replaceChildren(newLine(className, text));

/** A press never waits for an earlier one, which may be stuck while the due time passes. It takes its place. */
function postInPlace(form) {
  let latest = null;
  let edits = 0;
  form.addEventListener("input", () => edits++);
  // The second half of a double click would replace the receipt with "nothing new counted".
  form.addEventListener("click", (event) => {
    if (event.detail > 1 && event.target.matches("button[type=submit]")) event.preventDefault();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (latest?.received && latest.edits === edits) return;
    latest?.controller.abort();
    const mine = (latest = { edits, controller: new AbortController(), received: "" });
    const body = new URLSearchParams(new FormData(form, event.submitter));
    // Going back to an answer is not a retry of the request that first sent it.
    if (body.has("request")) body.set("request", `${body.get("request")}-${edits}`);
    form.ariaBusy = "true";
    await post(form, body, mine);
    if (latest === mine) latest = form.ariaBusy = null;
  });
}

async function post(form, body, progress) {
  const sent = new Map([...boxesByPart(form)].map(([part, boxes]) => [part, answerIn(boxes)]));
  const options = { headers: { Accept: "text/html", "X-In-Place": "1" }, signal: progress.controller.signal };
  if ("handsIn" in form.dataset) showLine("news", "Sending…");
  try {
    let response = await fetch(form.action, { method: "POST", body, ...options });
    if (response.status === 202) {
      const { submission: number } = await response.json();
      form.dispatchEvent(new CustomEvent("received", { detail: { sent, number } }));
      progress.received = "Your work was received. ";
      showLine("news", `${progress.received}Marking it…`);
      response = await fetch(response.headers.get("Location"), options);
    }
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const said = (selector) => page.querySelector(selector).textContent;
    if (page.getElementById("outcome")) swapIn(form, page, sent);
    else showLine("failure", `${progress.received}${said("h1")}. ${said("#refusal")}`);
  } catch {
    if (options.signal.aborted) return;
    const advice = "The server did not answer. Your work is still here, so try again.";
    showLine("failure", progress.received ? `${progress.received}Reload the page to see the feedback.` : advice);
  }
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
  postInPlace(form);
  // A disabled first button stops Enter in a text box, but Chromium overlooks it for a tick.
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && isTick(event.target) && form.querySelector("button").disabled) event.preventDefault();
  });
}
document.querySelectorAll("form.drop").forEach(acceptDrops);
