// Lets a test skip the page's pauses: the tap guard, the pace of other players, the counting.
// It runs in any browser, before or after the page has loaded.

(() => {
  const realNow = performance.now.bind(performance);
  const realStamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  const { setTimeout, clearTimeout, requestAnimationFrame } = window;
  const timers = new Map();
  let skipped = 0;

  performance.now = () => realNow() + skipped;
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return realStamp.call(this) + skipped;
    },
  });

  window.setTimeout = (callback, delay = 0, ...args) => {
    const run = () => {
      window.clearTimeout(id);
      callback(...args);
    };
    const id = setTimeout(run, delay);
    timers.set(id, { run, delay });
    return id;
  };

  window.clearTimeout = (id) => {
    timers.delete(id);
    clearTimeout(id);
  };

  // Longer timers keep real time, so that many short skips never time a connection out.
  window.skipTime = (ms) => {
    skipped += ms;
    for (const [id, { run, delay }] of [...timers]) if (delay <= ms && timers.has(id)) run();
    return new Promise((resolve) => requestAnimationFrame(() => resolve(null)));
  };
})();
