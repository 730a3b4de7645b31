// The sign that something is happening, for any wait of more than half a second.

const DELAY_MS = 500;

const sign = document.body.appendChild(document.createElement("div"));
sign.className = "wait-sign";
sign.dataset.testid = "wait-sign";
sign.hidden = true;
/** @type {Set<Promise<unknown>>} */
const slow = new Set();

/**
 * @template T
 * @param {Promise<T>} answer
 */
export function waitFor(answer) {
  const timer = setTimeout(() => {
    slow.add(answer);
    sign.hidden = false;
  }, DELAY_MS);
  return answer.finally(() => {
    clearTimeout(timer);
    slow.delete(answer);
    sign.hidden = slow.size === 0;
  });
}
