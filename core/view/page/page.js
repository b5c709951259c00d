import { inLanguage } from "./model.js";
import { Pager } from "./pager.js";
import { all, one, panelElement, rowElements, stepElement } from "./render.js";
import { Stepper } from "./stepper.js";

/** @import { Instance, Message, Problem, Say, Working } from "./model.js" */

/** @typedef {{value: string, most: number}} Field */
/** @type {{title: Message, fields: Field[], phrases: Record<string, Message>, flags: string[]}} */
const settings = JSON.parse(one("main").dataset.settings ?? "");

/** @type {Say} */
function sayPhrase(key, ...values) {
  const fill = (/** @type {"ko" | "en"} */ language) =>
    inLanguage(settings.phrases[key], language).replace(/\{(\d)\}/g, (_, at) => inLanguage(values[at], language));
  return { ko: fill("ko"), en: fill("en") };
}

function switchLanguage() {
  const language = document.documentElement.lang === "ko" ? "en" : "ko";
  document.documentElement.lang = language;
  document.title = inLanguage(settings.title, language);
}

/** @param {Working} working */
function showWorking({ facts, panels, question = panels, table, steps }) {
  for (const span of all("[data-fact]")) span.textContent = facts[span.dataset.fact ?? ""] ?? span.textContent;
  for (const paragraph of all("p:has([data-fact])")) {
    paragraph.hidden = all("[data-fact]", paragraph).some((span) => span.textContent === "");
  }
  one(".instance:not(.strip)").replaceChildren(...question.map(panelElement));
  one(".instance.strip").replaceChildren(...panels.map(panelElement));
  one("#table").replaceChildren(...rowElements(table));
  one("#steps").replaceChildren(...steps.map(stepElement));
}

/**
 * @param {Problem} read
 * @param {Instance} instance
 * @param {(edited: Instance) => void} onEdit
 */
function allowEdits(read, instance, onEdit) {
  const inputs = /** @type {HTMLInputElement[]} */ (all("#editor input"));
  const apply = () => {
    const edited = read(inputs.map((input) => input.value), sayPhrase, settings.flags);
    const usable = edited !== null && edited.sizes.every((size, at) => size <= settings.fields[at].most);
    one("#refusal").hidden = usable;
    for (const input of inputs) input.setAttribute("aria-invalid", String(!usable));
    if (!usable) return;
    instance = edited;
    onEdit(edited);
  };
  for (const input of inputs) input.oninput = apply;
  one("#editor output b").textContent = one(".answer [data-fact=answer]").textContent;

  if (!instance.clicked) return;
  for (const picture of all(".instance")) {
    picture.classList.add("clickable");
    picture.onclick = (event) => {
      const fields = instance.clicked?.(/** @type {SVGElement} */ (event.target).dataset.name ?? "");
      if (!fields) return;
      inputs.forEach((input, at) => (input.value = fields[at]));
      // Text above may grow or shrink, and the picture must not slip from under the pointer.
      const before = picture.getBoundingClientRect().top;
      apply();
      scrollBy(0, picture.getBoundingClientRect().top - before);
    };
  }
}

/**
 * The arrow keys turn the solutions while the focus is among them, and the steps otherwise.
 * @param {Stepper} stepper
 * @param {Pager | null} pager
 */
function followKeys(stepper, pager) {
  document.onkeydown = (event) => {
    const target = /** @type {Element} */ (event.target);
    const hasOwnUse = target.matches("input, .scroll, .panels");
    if (hasOwnUse || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
      (target.closest("#solutions") ? pager : stepper)?.move(event.key === "ArrowLeft" ? -1 : 1);
    } else if ((event.key === "Home" || event.key === "End") && target.closest("#working")) {
      stepper.show(event.key === "Home" ? 0 : Infinity);
    } else {
      return;
    }
    event.preventDefault();
  };
}

/** @param {Problem | null} read null if the page can only step */
export function start(read) {
  document.body.classList.add("running");
  one("#language").onclick = switchLanguage;
  if (!one("#working")) return;
  const stepper = new Stepper();
  const instance = read?.(settings.fields.map((field) => field.value), sayPhrase, settings.flags);
  const pager = instance ? new Pager(instance) : null;
  followKeys(stepper, pager);
  if (!read || !instance || !one("#editor")) return;
  allowEdits(read, instance, (edited) => {
    showWorking(edited.working());
    stepper.show(Infinity);
    pager?.open(edited);
  });
}
