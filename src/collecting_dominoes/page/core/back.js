// Back closes what was opened last: a dialog, or a part of a screen that has no address.
//
// Each such layer has an entry in the history. One that is closed some other way leaves its entry
// behind, since taking it out would race with the next link. It is used again, or stepped over.

const depth = () => Number(history.state?.depth ?? 0);
const place = () => ({ hash: location.hash, depth: depth() });

const state = { layers: /** @type {(() => void)[]} */ ([]), last: place() };

/**
 * @param {() => void} close called if Back is pressed
 * @returns {() => void} to be called if it is closed in any other way
 */
export function onBack(close) {
  const layer = () => close();
  state.layers.push(layer);
  if (depth() < state.layers.length) {
    history.replaceState({ depth: depth() }, "");
    history.pushState({ depth: depth() + 1 }, "");
  }
  state.last = place();
  return () => {
    state.layers = state.layers.filter((each) => each !== layer);
  };
}

addEventListener("popstate", (event) => {
  const [before, now] = [state.last, place()];
  state.last = now;
  if (now.hash !== before.hash) state.layers = [];
  // A link to the same address comes here too, but with no state.
  else if (event.state && now.depth < before.depth)
    (state.layers.pop() ?? (() => history.back()))();
});
