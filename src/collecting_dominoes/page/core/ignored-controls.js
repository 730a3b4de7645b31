// Tells assistive tools which controls would ignore a press just now. To the eye they stay the same.

import { controlAt, controlsInReach, middleOf, takesText } from "./controls.js";

/** @import { LastPress } from "./last-press.js" */

/** @param {Element[]} controls */
export function markIgnored(controls) {
  for (const control of document.querySelectorAll("[data-ignored]")) {
    if (controls.includes(control)) continue;
    control.removeAttribute("aria-disabled");
    control.removeAttribute("data-ignored");
  }
  for (const control of controls) {
    // A text field can always be typed in.
    if (control.hasAttribute("aria-disabled") || takesText(control)) continue;
    control.setAttribute("aria-disabled", "true");
    control.setAttribute("data-ignored", "");
  }
}

/** @param {LastPress} press */
export function ignoredAfter(press) {
  const { point } = press.aim;
  const beneath = point && controlAt(document.elementFromPoint(point.x, point.y));
  return controlsInReach().filter((control) => {
    const aimedAt = point && (control === beneath ? point : middleOf(control));
    if (aimedAt && press.isLeftFor(aimedAt)) return false;
    return press.isRepeatedBy({ control, point: aimedAt });
  });
}
