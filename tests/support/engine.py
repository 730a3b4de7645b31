"""The site's engine on a bare page, as `engine`, with no screen to ask it anything."""

from collecting_dominoes.site.build.assets import bundle
from collecting_dominoes.site.build.tools import PACKAGE

# `ask` is `fetch` with JSON, and `steps` gathers the progress.
_START = """
  window.steps = [];
  window.engine = built.startEngine({ onProgress: (share) => steps.push(share) });
  window.ask = async (method, path, body, token) => {
    const headers = { "Content-Type": "application/json" };
    if (token) headers.Authorization = `Bearer ${token}`;
    const response = await engine.fetch(path, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${response.status} ${text}`);
    return text ? JSON.parse(text) : null;
  };
"""


def open_engine(page, url, site):
    """`site` is the folder that `url` serves. It does not wait for Python."""
    (worker,) = site.glob("worker-*.js")
    entry = PACKAGE / "site/browser/engine.js"
    script = bundle(entry, {"WORKER_URL": worker.name}, globalName="built").decode()
    page.goto(f"{url}licences.txt")
    page.evaluate(f"() => {{ {script}; {_START} }}")
    return page
