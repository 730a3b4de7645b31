// Back closes what was opened last: a dialog, or a part of a screen that has no address.
//
// Each such layer has an entry in the history. One that is closed some other way leaves its entry
// behind, since taking it out would race with the next link. It is used again, or stepped over.

/** @type {(() => void)[]} */
let layers = [];

const depth = () => Number(history.state?.depth ?? 0);
const place = () => ({ hash: location.hash, depth: depth() });
let last = place();

/**
 * @param {() => void} close called if Back is pressed
 * @returns {() => void} to be called if it is closed in any other way
 */
export function onBack(close) {
  const layer = () => close();
  layers.push(layer);
  if (depth() < layers.length) {
    history.replaceState({ depth: depth() }, "");
    history.pushState({ depth: depth() + 1 }, "");
  }
  last = place();
  return () => {
    layers = layers.filter((each) => each !== layer);
  };
}

addEventListener("popstate", ({ state }) => {
  const before = last;
  last = place();
  if (last.hash !== before.hash) layers = [];
  // A link to the same address comes here too, but with no state.
  else if (state && last.depth < before.depth) (layers.pop() ?? (() => history.back()))();
});
