// Keeps the screen from sleeping, where the browser can.

/** @returns {() => void} lets it sleep again */
export function stayAwake() {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  const release = () => lock?.then((held) => held?.release());
  const request = () => {
    release();
    // It is refused while the page is hidden or the battery is low.
    lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  // The browser takes the lock away whenever the page is hidden.
  document.addEventListener("visibilitychange", request);
  request();
  return () => {
    document.removeEventListener("visibilitychange", request);
    release();
  };
}
