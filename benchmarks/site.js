// What `site.py` runs in the page, ahead of the page's own scripts.

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Tap the first of these buttons to be offered. A click with no place would count as a key. */
async function press(names) {
  for (;;) {
    const offered = [...document.querySelectorAll("button:enabled:not([aria-disabled=true])")];
    const button = offered.find((each) => names.test(each.ariaLabel ?? each.textContent.trim()));
    if (button) {
      const { x, y, width, height } = button.getBoundingClientRect();
      const place = { clientX: x + width / 2, clientY: y + height / 2 };
      return button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, ...place }));
    }
    await pause(4);
  }
}

/** Presses Play, then Draw. Gives the time from the page's opening to the move's answer. */
window.firstMove = async () => {
  const { postMessage } = Worker.prototype;
  const answered = new Promise((resolve) => {
    Worker.prototype.postMessage = function (asked) {
      postMessage.call(this, asked);
      if (!asked.url?.endsWith("/actions")) return;
      this.addEventListener("message", ({ data }) => {
        if (data.id === asked.id && data.status === 200) resolve(performance.now());
      });
    };
  });
  await press(/^Play$/);
  await press(/^Draw$/);
  return answered;
};

/** Plays whole games with the stream open, as the page does. Gives each request's time. */
window.playGames = async (count, bot) => {
  const times = [];
  async function tap(...request) {
    await pause(10);
    const start = performance.now();
    const answer = await ask(...request);
    times.push(performance.now() - start);
    return answer;
  }

  for (let game = 0; game < count; game++) {
    await tap("GET", "api/games");
    const { id, tokens } = await tap("POST", "api/games", { seats: [{ name: "Ann" }, { bot }] });
    const [path, [token]] = [`api/games/${id}`, tokens];
    for await (const view of follow(path, token)) {
      const { phase, version, round, legal_actions: legal, done } = view;
      if (phase === "finished") break;
      if (legal.length) await tap("POST", `${path}/actions`, { version, action: legal[0] }, token);
      if (phase === "grouping" && !done[0]) {
        await tap("PUT", `${path}/grouping`, { groups: {}, done: true, round }, token);
      }
    }
  }
  return times;
};

async function* follow(path, token) {
  const headers = { Authorization: `Bearer ${token}` };
  const reader = (await engine.fetch(`${path}/events`, { headers })).body.getReader();
  try {
    for (;;) {
      const frame = new TextDecoder().decode((await reader.read()).value);
      if (frame.startsWith("data:")) yield JSON.parse(frame.slice(5));
    }
  } finally {
    reader.cancel();
  }
}

window.storeGames = async (count) => {
  const seats = [{ name: "Ann" }, { name: "Bo" }];
  for (let stored = (await ask("GET", "api/games")).length; stored < count; stored++) {
    await ask("POST", "api/games", { seats });
  }
};

/** The longest that the page's thread went without running a timer, during `work`. */
window.longestStall = async (work) => {
  let [last, longest] = [performance.now(), 0];
  const timer = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  });
  await work();
  clearInterval(timer);
  return longest;
};

/** How long `loadPyodide()` takes in a worker, with nothing of ours. */
window.barePyodide = () => {
  const source = `
    import { loadPyodide } from "${new URL("pyodide.mjs", location.href)}";
    const start = performance.now();
    await loadPyodide();
    postMessage(performance.now() - start);`;
  const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return new Promise((resolve) => {
    new Worker(script, { type: "module" }).onmessage = ({ data }) => resolve(data);
  });
};
