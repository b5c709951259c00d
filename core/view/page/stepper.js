import { all, one, setUsable } from "./render.js";

/** @param {string | undefined} list */
const namesIn = (list) => list?.split(" ") ?? [];

/**
 * Scrolls sideways only, so that the buttons stay under the pointer.
 * @param {HTMLElement} scroller
 */
function bringIntoView(scroller) {
  const { left, right } = scroller.getBoundingClientRect();
  // A table's row headings stay where they are, and cover what passes under them.
  const start = scroller.querySelector("th")?.getBoundingClientRect().right ?? left;
  // Where they do not fit together, what is found comes last and so stays in view.
  for (const part of [...all(".used", scroller), ...all(".found", scroller)]) {
    const box = (part.closest(".shrinks") ?? part).getBoundingClientRect();
    const ahead = part.closest(".panel:not(.shrinks)") ? (right - left) / 5 : 0;
    scroller.scrollLeft += Math.min(box.left - start, Math.max(box.right + ahead - right, 0));
  }
}

/** Shows one step at a time: lights what it finds and uses, and marks what later steps find. */
export class Stepper {
  #current = 0;

  constructor() {
    one("#first").onclick = () => this.show(0);
    one("#back").onclick = () => this.move(-1);
    one("#forward").onclick = () => this.move(1);
    one("#last").onclick = () => this.show(Infinity);
    this.show(0);
  }

  /** @param {number} by */
  move(by) {
    this.show(this.#current + by);
  }

  /** @param {number} wanted */
  show(wanted) {
    const steps = all("#steps li");
    const current = Math.min(Math.max(wanted, 0), steps.length - 1);
    this.#current = current;
    steps.forEach((step, at) => step.classList.toggle("other", at !== current));

    const found = namesIn(steps[current].dataset.finds);
    const used = namesIn(steps[current].dataset.uses);
    const coming = steps.slice(current + 1).flatMap((step) => namesIn(step.dataset.finds));
    for (const part of all("#working [data-name]")) {
      const name = part.dataset.name ?? "";
      part.classList.toggle("found", found.includes(name));
      part.classList.toggle("used", used.includes(name));
      part.classList.toggle("coming", coming.includes(name));
    }
    all("#working .strip, #working .scroll").forEach(bringIntoView);

    one("#position").textContent = `${current + 1} / ${steps.length}`;
    setUsable("#first, #back", current > 0);
    setUsable("#forward, #last", current < steps.length - 1);
  }
}
