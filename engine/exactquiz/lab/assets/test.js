// Keeps the test summary out of the page until a prediction is written, and then keeps the prediction as it was.

(() => {
  const [prediction, opener] = [byId("prediction"), byId("open")];
  const name = `exactquiz-lab-${run.id}`;

  // A browser may refuse storage to a local file. The prediction then lasts until the page is closed.
  function withStorage(use) {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  }

  function open() {
    prediction.readOnly = opener.hidden = true;
    show({ "gate-note": "Your prediction is now fixed. Copy it into your answers." });
    byId("summary").replaceChildren(byId("closed-summary").content.cloneNode(true));
  }

  const allowOpening = () => (opener.disabled = !/[\p{L}\p{N}]/u.test(prediction.value));
  prediction.addEventListener("input", allowOpening);
  byId("gate").addEventListener("submit", (event) => {
    event.preventDefault();
    if (opener.disabled) return;
    withStorage((storage) => storage.setItem(name, prediction.value));
    open();
    byId("summary").focus();
  });

  const earlier = withStorage((storage) => storage.getItem(name));
  if (earlier) {
    prediction.value = earlier;
    open();
  }
  addEventListener("pageshow", allowOpening);
})();
