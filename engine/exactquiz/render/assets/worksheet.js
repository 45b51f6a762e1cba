// Saves the worksheet's boxes as answers.txt, written so that its reader finds each answer as it was typed.

const worksheet = document.getElementById("worksheet");
const progress = document.getElementById("progress");
const parts = boxesByPart(worksheet);

const squashed = (text) => text.normalize("NFKC").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const names = [...parts.keys()].flatMap((part) => part.split("/")).map(squashed);

// Marking reads these two as a line break and a #, but to the file's reader they start nothing.
const INNER_BREAK = "\u0085";
const INNER_HASH = "\ufe5f";
const LIKE_A_START = /[=:＝：≈]|^\s*(#|```)|^\P{L}*[[［].*\p{L}/u;

function asWritten(boxes) {
  const isProse = boxes[0].classList.contains("prose");
  const typed = answerIn(boxes).trim().replaceAll("\0", "\ufffd");
  const lines = (isProse ? typed : typed.replace(/[#＃]/g, INNER_HASH)).split(/[\n\u2028\u2029]/);
  const mayEndAnswer = (line, above) =>
    LIKE_A_START.test(line) ||
    names.some((name) => squashed(line).startsWith(name)) ||
    (!isProse && !above.trim() && /^\s*\p{L}/u.test(line));
  return lines.join(lines.slice(1).some((line, index) => mayEndAnswer(line, lines[index])) ? INNER_BREAK : "\n");
}

function answerFile() {
  let item = "";
  return worksheet.dataset.frame.replace(/^\[(.+)\]$|^(\S+) = $/gm, (line, heading, part) => {
    item = heading ?? item;
    const boxes = parts.get(`${item}/${part}`);
    return part && boxes ? line + asWritten(boxes) : line;
  });
}

function showProgress(news = "") {
  const answered = [...parts.values()].filter((boxes) => answerIn(boxes).trim()).length;
  const warning = "draftLost" in worksheet.dataset ? " This browser is not keeping them: save before you leave." : "";
  const text = `${news}${answered} of ${parts.size} parts answered.${warning}`;
  if (progress.textContent !== text) progress.textContent = text;
}

document.getElementById("save").addEventListener("click", () => {
  const href = URL.createObjectURL(new Blob([answerFile()], { type: "text/plain;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: "answers.txt" }).click();
  showProgress("Look for the file in your downloads. ");
});
document.getElementById("clear").addEventListener("click", () => {
  if (!confirm("Remove all your answers from this page and this browser? A file that you saved is not changed.")) return;
  worksheet.reset();
  showProgress("Cleared. ");
});
worksheet.addEventListener("submit", (event) => event.preventDefault());
worksheet.addEventListener("input", () => showProgress());
addEventListener("storage", () => showProgress());
worksheet.querySelector(".actions").hidden = false;
showProgress();
