"""Whether every child can read and reach what a screen shows."""

from axe_playwright_python.base import AXE_SCRIPT

# An outline is as large as its tile in the photograph. The whole set, beside it, does the same job.
TOO_SMALL = """() => [...document.querySelectorAll("body :not(svg, svg *)")]
    .filter((each) => each.checkVisibility() && !each.closest(".unseen, .outline"))
    .filter((each) => each.matches("a, button, input, select")
        ? Math.min(each.offsetWidth, each.offsetHeight) < 44
        : parseFloat(getComputedStyle(each).fontSize) < 19)
    .map((each) => each.outerHTML.slice(0, 120))"""
# To preload the style sheets, axe would copy them inline, which our policy forbids.
RUN_AXE = """async (runOnly) => {
    const options = { preload: false, resultTypes: ["violations"], ...(runOnly && { runOnly }) };
    const { violations } = await axe.run(options);
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""
RULES_OF_LOOKS = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"]
"""Those of axe's rules that another size or colour scheme could break."""


def violations(page, rules=None):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(RUN_AXE, rules)


def barriers(page, rules=None):
    return violations(page, rules) + page.evaluate(TOO_SMALL)
