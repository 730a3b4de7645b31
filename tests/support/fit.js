// What does not fit on the screen or dialog that is showing, as a list of sentences.
// biome-ignore lint/correctness/noUnusedVariables: a test evaluates this in the page.
function misfits() {
  const root = document.querySelector("dialog[open]") ?? document.querySelector("#screen");
  const found = new Set();
  const nameOf = (element) => `${element.className} "${element.textContent.slice(0, 24)}"`;
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const styled = (element, test) => lineage(element).find((each) => test(getComputedStyle(each)));
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !styled(element, (style) => style.clipPath === "inset(50%)");

  /** Every word and number, with the boxes that it is drawn in. */
  function* words() {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const element = texts.currentNode.parentElement;
      if (!isSeen(element) || element.closest("option, .cut")) continue;
      for (const match of texts.currentNode.data.matchAll(/[−+]?[\p{L}\p{N}]+/gu)) {
        const range = new Range();
        range.setStart(texts.currentNode, match.index);
        range.setEnd(texts.currentNode, match.index + match[0].length);
        yield { element, text: match[0], boxes: [...range.getClientRects()] };
      }
    }
  }

  // A line's box is taller than its letters.
  const inked = ({ left, right, top, bottom, height }) => ({
    left,
    right,
    top: top + height / 5,
    bottom: bottom - height / 5,
  });
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const within = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;

  const things = [];
  for (const { element, text, boxes } of words()) {
    const length = boxes.reduce((sum, box) => sum + box.width, 0);
    const couldFit = length < innerWidth * 0.7 || /\d/.test(text);
    if (boxes.length > 1 && couldFit) found.add(`"${text}" is broken in ${nameOf(element)}`);
    const holder = element.closest(".button, .card, .name-card, .result, .option, td, th");
    for (const box of boxes.map(inked)) {
      things.push({ element, box });
      if (holder && !within(box, holder.getBoundingClientRect())) {
        found.add(`"${text}" spills out of ${nameOf(holder)}`);
      }
    }
  }
  for (const element of root.querySelectorAll(".button, select, .wall, .hand.small, .name-card")) {
    if (isSeen(element)) things.push({ element, box: element.getBoundingClientRect() });
  }

  // What floats over the page is meant to cover it, and the square's middle lies on its wall.
  const layerOf = (element) =>
    styled(element, (style) => ["sticky", "fixed"].includes(style.position)) ??
    element.closest(".middle");
  for (const thing of things) thing.layer = layerOf(thing.element);
  for (const [at, one] of things.entries()) {
    for (const other of things.slice(at + 1)) {
      const nested = one.element.contains(other.element) || other.element.contains(one.element);
      if (!nested && one.layer === other.layer && meet(one.box, other.box)) {
        found.add(`${nameOf(one.element)} overlaps ${nameOf(other.element)}`);
      }
    }
  }

  const page = root.matches("dialog") ? root : document.documentElement;
  if (page.scrollWidth > page.clientWidth) found.add("it scrolls sideways");
  return [...found];
}
