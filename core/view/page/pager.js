import { one, panelElement, setUsable } from "./render.js";

/** @import { Instance } from "./model.js" */

/** Turns through the solutions in the order of `semo list`, finding each when it is wanted. */
export class Pager {
  #instance;
  #count = 0n;
  #current = 0n;
  #box = /** @type {HTMLInputElement} */ (one("#index"));

  /** @param {Instance} instance */
  constructor(instance) {
    this.#instance = instance;
    one("#earlier").onclick = () => this.move(-1);
    one("#later").onclick = () => this.move(1);
    this.#box.oninput = () => {
      if (/^\d+$/.test(this.#box.value)) this.#show(BigInt(this.#box.value));
    };
    this.#box.onchange = () => this.move(0);
    this.open(instance);
  }

  /** @param {Instance} instance */
  open(instance) {
    this.#instance = instance;
    this.#count = instance.count();
    this.#current = 0n;
    const none = this.#count === 0n;
    one("#none").hidden = !none;
    one("#some").hidden = none;
    one("#highest").textContent = String(this.#count - 1n);
    this.move(0);
  }

  /** @param {number} by */
  move(by) {
    this.#show(this.#current + BigInt(by));
    this.#box.value = String(this.#current);
  }

  /** @param {bigint} wanted */
  #show(wanted) {
    if (this.#count === 0n) return;
    const last = this.#count - 1n;
    this.#current = wanted < 0n ? 0n : wanted > last ? last : wanted;
    const { line, panels } = this.#instance.solution(this.#current);
    one("#line").textContent = line;
    const strip = one(".solution");
    strip.replaceChildren(...panels.map(panelElement));
    // A chain of panels ends with the one that shows the solution.
    if (panels.length > 1) strip.scrollLeft = strip.scrollWidth;
    setUsable("#earlier", this.#current > 0n);
    setUsable("#later", this.#current < last);
  }
}
