// Animates tiles from where they lay before a redraw to where they lie after it.
//
// An element takes part through `data-fly`, its name. One that is new starts from the place of the
// element that its `data-from` names. `data-turn` says how it lies, in degrees.

const FLIGHT = { duration: 380, easing: "cubic-bezier(0.25, 0.8, 0.3, 1)" };
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{ box: DOMRect, turn: number, place: string }} Position */

/**
 * Where things were last seen. Of several redraws before one frame, only the last is ever shown.
 * @type {Map<HTMLElement, Map<string | undefined, Position>>}
 */
const seen = new Map();

export const prefersStillness = () => reduced.matches;

/**
 * @param {HTMLElement} root
 * @param {() => void} change
 */
export function animateChange(root, change) {
  if (prefersStillness()) return change();
  const before =
    seen.get(root) ?? new Map(fliers(root).map((each) => [each.dataset.fly, positionOf(each)]));
  if (!seen.size) requestAnimationFrame(() => seen.clear());
  seen.set(root, before);
  change();
  const flights = fliers(root).flatMap((element) => {
    const from = before.get(element.dataset.fly) ?? before.get(element.dataset.from);
    return from && from.place !== placeOf(element) ? [{ element, from }] : [];
  });
  for (const { element } of flights) for (const old of element.getAnimations()) old.cancel();
  const ends = flights.map(({ element }) => positionOf(element));
  for (const [at, { element, from }] of flights.entries()) fly(element, from, ends[at]);
}

/**
 * Let go of an element that has been moved by its `translate`.
 * @param {HTMLElement} element
 */
export function glideHome(element) {
  const { translate } = element.style;
  element.style.translate = "";
  seen.clear();
  if (prefersStillness()) return;
  element.animate({ translate: [translate, "0 0"], zIndex: [5, 5] }, FLIGHT);
}

/**
 * Says no, as a head does.
 * @param {HTMLElement} element
 */
export function shake(element) {
  if (!prefersStillness()) element.animate({ translate: ["0", "-6px", "6px", "-3px", "0"] }, 250);
}

/** @param {HTMLElement} root */
const fliers = (root) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[data-fly]")]);

/**
 * @param {HTMLElement} element
 * @returns {Position}
 */
function positionOf(element) {
  const turn = Number(element.dataset.turn ?? 0);
  return { box: element.getBoundingClientRect(), turn, place: placeOf(element) };
}

/**
 * Where layout has put an element. A flight does not change this, so a redraw lets it go on.
 * @param {HTMLElement} element
 */
function placeOf(element) {
  let [left, top] = [0, 0];
  for (let at = /** @type {unknown} */ (element); at instanceof HTMLElement; at = at.offsetParent) {
    left += at.offsetLeft;
    top += at.offsetTop;
  }
  return [left, top, element.offsetWidth, element.dataset.turn].join();
}

/**
 * @param {HTMLElement} element
 * @param {Position} from
 * @param {Position} to
 */
function fly(element, from, to) {
  const length = (/** @type {DOMRect} */ box) => Math.max(box.width, box.height);
  if (!length(from.box) || !length(to.box)) return;
  const x = from.box.x + from.box.width / 2 - (to.box.x + to.box.width / 2);
  const y = from.box.y + from.box.height / 2 - (to.box.y + to.box.height / 2);
  element.animate(
    {
      translate: [`${x}px ${y}px`, "0 0"],
      scale: [length(from.box) / length(to.box), 1],
      rotate: [`${from.turn - to.turn}deg`, "0deg"],
      zIndex: [5, 5],
    },
    FLIGHT,
  );
}
