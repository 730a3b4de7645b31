// The sign that something is happening, for any wait of more than half a second.

const PATIENCE_MS = 500;

const sign = document.body.appendChild(document.createElement("div"));
sign.className = "wait-sign";
let slowWaits = 0;

/** @param {number} change */
function count(change) {
  slowWaits += change;
  sign.hidden = slowWaits === 0;
}
count(0);

/**
 * @template T
 * @param {Promise<T>} answer
 */
export function waitFor(answer) {
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = true;
    count(1);
  }, PATIENCE_MS);
  return answer.finally(() => {
    clearTimeout(timer);
    if (isSlow) count(-1);
  });
}
