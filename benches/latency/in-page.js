// The parts of the latency benchmark that run inside the page or a worker.
// Playwright sends each function over by itself, so none may use another.

/**
 * Finds a control that changes the answer, and turns it back and forth.
 * Returns the milliseconds from each input event until the new answer is laid
 * out, until nothing more is pending, and until the next key could be taken. Empty if no control would do.
 * @param {{edits: number, budget: number}} plan It stops early after `budget` milliseconds.
 * @returns {Promise<{first: number, whole: number, blocked: number}[]>}
 */
export async function timeEdits({ edits, budget }) {
  const answer = /** @type {HTMLElement} */ (document.getElementById("answer"));
  const refused = () => Boolean(answer.querySelector("[role=alert]"));

  /** @param {() => boolean} ready */
  async function laidOut(ready) {
    // The page redraws in a microtask after the event.
    await Promise.resolve().then().then();
    while (!ready() && !refused()) {
      await new Promise((resolve) => {
        const observer = new MutationObserver(() => resolve(observer.disconnect()));
        observer.observe(answer, { attributes: true, childList: true, subtree: true });
      });
    }
    answer.getBoundingClientRect();
    return performance.now();
  }

  /** @param {() => void} edit */
  async function time(edit) {
    // As fast as anyone types, and at no fixed point in a frame.
    await new Promise((resolve) => setTimeout(resolve, 70));
    const before = answer.dataset.link;
    const wasRefused = refused();
    const start = performance.now();
    edit();
    if (wasRefused) await new Promise((resolve) => setTimeout(resolve));
    await Promise.resolve().then().then();
    // After a slow render, Yew goes on in a later task.
    if (answer.dataset.link === before) await new Promise((resolve) => setTimeout(resolve));
    const blocked = await laidOut(() => true);
    const asked = answer.dataset.link !== before;
    const first = await laidOut(() => !asked || ![before, undefined].includes(answer.dataset.link));
    const whole = "pending" in answer.dataset ? await laidOut(() => !("pending" in answer.dataset)) : first;
    return { first: first - start, whole: whole - start, blocked: blocked - start, asked };
  }

  /** @param {HTMLInputElement | HTMLSelectElement} control @param {string} value */
  const setter = (control, value) => () => {
    control.value = value;
    control.dispatchEvent(new Event(control.matches("select") ? "change" : "input", { bubbles: true }));
  };

  /** @type {(() => void)[][]} An edit and the edit that undoes it. */
  const pairs = [];
  /** @param {string} selector */
  const controls = (selector) => /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(`#app ${selector}`)]);
  for (const input of controls("[name][inputmode=numeric]").filter(({ value }) => value)) {
    for (const step of [-1, 1]) pairs.push([setter(input, String(Number(input.value) + step)), setter(input, input.value)]);
  }
  for (const box of controls("[type=checkbox]")) pairs.push([() => box.click(), () => box.click()]);
  for (const menu of controls("main select[name]")) {
    const other = [...menu.querySelectorAll("option")].find(({ value }) => value && value !== menu.value);
    if (other) pairs.push([setter(menu, other.value), setter(menu, menu.value)]);
  }
  for (const input of controls("[name][inputmode=numeric]").filter(({ value }) => !value)) {
    for (const value of ["10", "12"]) pairs.push([setter(input, value), setter(input, "")]);
  }

  for (const pair of pairs) {
    const usable = (await time(pair[0])).asked && !refused();
    await time(pair[1]);
    if (!usable) continue;
    const times = [];
    for (const end = performance.now() + budget; times.length < edits && performance.now() < end; ) {
      const both = [await time(pair[0]), await time(pair[1])];
      // A control that has been redrawn elsewhere no longer asks anything.
      if (!both.every(({ asked }) => asked)) break;
      times.push(...both);
    }
    if (times.length > 0) return times;
  }
  return [];
}

/**
 * Presses "Roll a million". Returns how long the result took, and the longest
 * that the main thread was kept from a timer meanwhile.
 * @returns {Promise<{total: number, longestTask: number}>}
 */
export async function timeMillion() {
  const button = [...document.querySelectorAll("button")].find(({ textContent }) => textContent === "Roll a million");
  if (!button) throw new Error("this answer cannot be rolled");
  const start = performance.now();
  let [last, longestTask] = [start, 0];
  button.click();
  do {
    await new Promise((resolve) => setTimeout(resolve));
    button.getBoundingClientRect();
    longestTask = Math.max(longestTask, performance.now() - last);
    last = performance.now();
  } while (button.textContent !== "Roll a million");
  return { total: last - start, longestTask };
}

/**
 * Makes a worker take `rate` times as long over each job. Chromium's own CPU
 * throttling slows only the page.
 * @param {number} rate
 */
export function slowWorker(rate) {
  const post = self.postMessage.bind(self);
  const work = self.onmessage;
  if (!work || work.name === "timed") return;
  let start = performance.now();
  self.onmessage = function timed(event) {
    start = performance.now();
    work.call(self, event);
  };
  self.postMessage = (reply) => {
    const end = start + rate * (performance.now() - start);
    while (performance.now() < end);
    post(reply);
  };
}

/**
 * Follows a link as the app does, with no page load. Returns the milliseconds until its whole
 * answer is laid out.
 * @param {string} link
 */
export async function timeOpening(link) {
  const start = performance.now();
  const anchor = Object.assign(document.createElement("a"), { href: link });
  document.querySelector("main")?.append(anchor);
  anchor.click();
  anchor.remove();
  while (!document.querySelector("#answer[data-link]:not([data-pending])")) {
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(document.body, { attributes: true, childList: true, subtree: true });
    });
  }
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

/**
 * Pastes a text on the page. Returns the milliseconds until its notice is laid out.
 * @param {string} text
 */
export async function timePaste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const start = performance.now();
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  do await new Promise((resolve) => setTimeout(resolve));
  while (!document.querySelector("[aria-label='Your paste']"));
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

/** Leaves in `globalThis.timed` how long the next keystroke takes until the page is laid out again. */
export function timeKey() {
  let start = 0;
  addEventListener("input", () => (start = performance.now()), { capture: true, once: true });
  // The app has handled the event, and redrawn in a microtask, before it bubbles this far.
  const timed = new Promise((resolve) => addEventListener("input", resolve, { once: true })).then(() => {
    document.body.getBoundingClientRect();
    return performance.now() - start;
  });
  Object.assign(globalThis, { timed });
}

/** Leaves in `globalThis.timed` how long the next keystroke or tap takes until its answer is laid out. */
export function timeAnswer() {
  const answer = /** @type {HTMLElement} */ (document.getElementById("answer"));
  const [before, stop] = [answer.dataset.link, new AbortController()];
  let start = 0;
  // The last event before the question changes is the one that changed it.
  for (const kind of ["input", "pointerdown", "pointerup"]) {
    addEventListener(kind, () => (start = performance.now()), { capture: true, signal: stop.signal });
  }
  const timed = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (answer.dataset.link === before) return;
      stop.abort();
      if (!answer.dataset.link) return;
      observer.disconnect();
      answer.getBoundingClientRect();
      resolve(performance.now() - start);
    });
    observer.observe(answer, { attributeFilter: ["data-link"] });
  });
  Object.assign(globalThis, { timed });
}

/** Leaves in `globalThis.answered` when, after the navigation began, the app's first answer was laid out. */
export function timeStart() {
  const answered = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("[data-ready] #answer[data-link]")) return;
      observer.disconnect();
      document.body.getBoundingClientRect();
      resolve(performance.now());
    });
    observer.observe(document, { attributes: true, childList: true, subtree: true });
  });
  Object.assign(globalThis, { answered });
}
