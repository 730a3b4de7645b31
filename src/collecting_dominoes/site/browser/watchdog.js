// Notices every way in which a worker can die.

/** Counted in the page's own ticks, so that a device's sleep is not taken for silence. */
const SILENT_SECONDS = 60;

/**
 * @param {Worker} worker
 * @param {(reason: string) => void} onDeath called once, and the worker is ended
 */
export function watch(worker, onDeath) {
  let silence = 0;
  let dead = false;
  const clock = setInterval(() => ++silence > SILENT_SECONDS && die("It fell silent."), 1000);

  /** @param {string} reason */
  function die(reason) {
    if (dead) return;
    dead = true;
    clearInterval(clock);
    worker.terminate();
    onDeath(reason);
  }

  worker.addEventListener("error", (event) => {
    event.preventDefault();
    die(event.message ?? "It could not be fetched.");
  });
  worker.addEventListener("message", (/** @type {MessageEvent<FromWorker>} */ { data }) => {
    silence = 0;
    if (data.kind === "crashed") die(data.reason);
    if (data.kind === "ready" && data.lock) {
      // The wait is refused only when the page itself is going.
      navigator.locks.request(data.lock, () => die("The browser ended it.")).catch(() => {});
    }
  });
}
