// The choice among the three steps of counting.

import { say } from "../core/messages.js";
import { choice } from "./fields.js";

/** @type {(value: number, onChange: (step: 1 | 2 | 3) => unknown) => import("../core/dom.js").Child} */
export const stepChoice = (value, onChange) =>
  choice(
    say("counting.step"),
    /** @type {const} */ ([1, 2, 3]).map((step) => [step, say(`counting.step.${step}`)]),
    /** @type {1 | 2 | 3} */ (value),
    onChange,
  );
