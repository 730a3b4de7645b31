// A piece of work that a teacher has set, in words.

import { say } from "../core/messages.js";

/** @import { Challenge } from "../types.d.ts" */

/** @param {Challenge} work */
export const editionOf = ({ land, level, sheet }) =>
  land
    ? say("worksheet.land_edition", { land: say(`land.${land}`), seed: sheet ?? 0 })
    : say("worksheet.edition", { level: level ?? 0, seed: sheet ?? 0 });

/** @param {Challenge} work */
export const titleOf = (work) => work.name || editionOf(work);
