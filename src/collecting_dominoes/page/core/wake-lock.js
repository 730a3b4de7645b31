// Keeps the screen from sleeping, where the browser can.

/** @returns {() => void} lets it sleep again */
export function stayAwake() {
  const listening = new AbortController();
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;

  function request() {
    const before = lock;
    lock = (async () => {
      const held = await before;
      return held && !held.released ? held : acquire();
    })();
  }

  // The browser takes the lock away whenever the page is hidden, and Safari grants it on a tap.
  for (const name of ["visibilitychange", "click"]) {
    document.addEventListener(name, request, { signal: listening.signal });
  }
  request();
  return () => {
    listening.abort();
    lock?.then((held) => held?.release());
  };
}

// It is refused while the page is hidden, when the battery is low, and in a home-screen app before
// iOS 18.4. The screen may then sleep, and the game goes on when it wakes.
const acquire = () => navigator.wakeLock?.request("screen").catch(() => undefined);
