// Shares a box out between the lanes and the unmatched tiles, so that tiles are as large as can be.
//
// It depends on the box and on how many tiles there are, never on where they lie. So nothing
// shifts while a child works. Lengths are in pixels; a tile's size is that of its short side.

/** An end of a tile is a target for a finger. */
const SMALLEST_TILE = 44;
const LARGEST_TILE = 96;
const LANES = 7;
const GAP = 4;
/** The least that holds a row of seven tiles. */
const NARROWEST = 316;
/** The least that holds a suit's sign with two digits beside it. */
const WIDE_HEAD = 92;
/** The least that holds the largest group. */
const SHORTEST_RUN = 180;
const USUAL_GROUP = 5;
const TABLE_HEIGHT = 26;
const TALL_ENOUGH_FOR_TABLE = 320;
/** How wide the tally and its buttons are in one row, in rem. */
const SLIM_FOOT = 16.7;

/**
 * @typedef {object} Needs
 * @property {number} width
 * @property {number} height
 * @property {number} rem the size of text
 * @property {number} tiles how many places the unmatched tiles need
 * @property {number} longest the most tiles that one lane could get
 * @property {boolean} prompted whether there is a line that says what to do
 * @property {boolean} acting whether there is a main button
 */

/** @typedef {ReturnType<typeof layOut>} Layout */

/**
 * The best layout that fits. If none does, it is that of the least taller box, which scrolls.
 * @param {Needs} needs
 */
export function layOut(needs) {
  const width = Math.max(needs.width, NARROWEST);
  for (let height = needs.height; ; height += 16) {
    const box = { ...needs, width, height };
    const fitting = [...stacked(box), ...sideBySide(box), ...squeezed(box)].flatMap((split) => {
      const lanes = fitLanes(split, needs.longest);
      const pool = lanes && fitPool(split, needs.tiles, lanes.tile);
      return pool ? [{ ...split, lanes, pool, rating: lanes.rating * pool.tile }] : [];
    });
    const [best] = fitting.sort((one, other) => other.rating - one.rating);
    if (best) return { ...best, height, scrolls: height > needs.height };
  }
}

/**
 * The heights of the prompt and of the foot, in a column of this width.
 * @param {Needs} needs
 * @param {number} width
 * @param {boolean} short whether every line counts
 */
function promptAndFoot({ rem, height, prompted, acting }, width, short) {
  const lettersInLine = (width - 104) / (0.56 * rem);
  const lines = Math.ceil((short ? 67 : 76) / lettersInLine);
  const promptHeight = prompted ? Math.max(48, lines * 1.15 * rem + (short ? 0 : 10)) : 0;
  const long = width >= (acting ? 48 : 40) * rem;
  const slim = (short || !(acting || long)) && width >= SLIM_FOOT * rem;
  const foot = slim ? "slim" : long ? "long" : "tall";
  const footHeight =
    { slim: height < 36 * rem ? 2.6 : 3.6, long: 4.1, tall: width >= SLIM_FOOT * rem ? 7 : 7.6 }[
      foot
    ] * rem;
  const words = slim
    ? []
    : [width >= 21.5 * rem && "named-figures", width >= 28 * rem && "named-tools"];
  return { promptHeight, foot, words, taken: promptHeight + footHeight + 2 * GAP };
}

/** @typedef {ReturnType<typeof stacked>[number]} Split */

/**
 * Every way to put the lanes above the unmatched tiles.
 * @param {Needs} box
 */
function stacked(box) {
  const { width, height, rem } = box;
  const trim = promptAndFoot(
    box,
    width,
    height < (box.prompted ? 44 : 39) * rem && width < 48 * rem,
  );
  const room = height - trim.taken - GAP;
  return steps(2 * SMALLEST_TILE + 2, room).map((poolHeight) => ({
    ...trim,
    shape: "stacked",
    lanesWidth: width,
    lanesHeight: room - poolHeight,
    poolWidth: width,
    poolHeight,
  }));
}

/**
 * Every way to put the lanes on one side and all else on the other.
 * @param {Needs} box
 * @returns {Split[]}
 */
function sideBySide(box) {
  const { width, height, rem } = box;
  const short = height < 25 * rem;
  return steps((short ? 17 : 21.5) * rem, width - NARROWEST - GAP).map((poolWidth) => {
    const trim = promptAndFoot(box, poolWidth, short);
    const lanesWidth = width - poolWidth - GAP;
    const poolHeight = height - trim.taken;
    return { ...trim, shape: "beside", lanesWidth, lanesHeight: height, poolWidth, poolHeight };
  });
}

/**
 * The same for a small phone on its side, where the prompt must go over the lanes.
 * @param {Needs} box
 * @returns {Split[]}
 */
function squeezed(box) {
  const { width, height, rem } = box;
  if (height >= 25 * rem) return [];
  const widest = Math.min(17 * rem, width - Math.max(SLIM_FOOT * rem, NARROWEST) - GAP);
  return steps(12 * rem, widest).map((poolWidth) => {
    const lanesWidth = width - poolWidth - GAP;
    const trim = promptAndFoot(box, lanesWidth, true);
    const lanesHeight = height - trim.promptHeight - GAP;
    const poolHeight = height - 4.5 * rem - GAP;
    return { ...trim, shape: "squeezed", lanesWidth, lanesHeight, poolWidth, poolHeight };
  });
}

/**
 * @param {number} from
 * @param {number} to
 */
const steps = (from, to) =>
  Array.from({ length: Math.floor((to - from) / 2) + 1 }, (_, at) => from + 2 * at);

/**
 * Tiles stand end to end in a lane, so its length matters as much as its width.
 * What the longest group has no need of is `spare`, and shows the land.
 * @param {Split} split
 * @param {number} longest
 */
function fitLanes({ lanesWidth, lanesHeight }, longest) {
  const pitch = lanesWidth / LANES;
  const head = pitch >= WIDE_HEAD ? 48 : 60;
  const hasTable = lanesHeight >= TALL_ENOUGH_FOR_TABLE;
  const room = lanesHeight - head - 2 * GAP - (hasTable ? TABLE_HEIGHT : 0);
  const tile = Math.floor(Math.min(pitch - 9, room / 5, LARGEST_TILE));
  const run = Math.min(room, longest * (2 * Math.max(tile, SMALLEST_TILE) + 5));
  const rating = Math.min(tile, run / (2 * Math.min(longest, USUAL_GROUP))) ** 1.5;
  if (room < SHORTEST_RUN) return null;
  return { tile, pitch, head, run, spare: room - run, hasTable, rating };
}

/**
 * @param {Split} split
 * @param {number} count
 * @param {number} inLane the size of a tile in a lane, which these should not dwarf
 */
function fitPool({ poolWidth, poolHeight }, count, inLane) {
  const grids = Array.from({ length: count }, (_, at) => {
    const columns = Math.ceil(count / (at + 1));
    const cell = Math.min(poolWidth / columns, poolHeight / (at + 1) / 2);
    const spaced = cell > SMALLEST_TILE ? Math.max(SMALLEST_TILE, 0.88 * cell) : 0;
    return {
      columns,
      tile: Math.floor(Math.min(spaced, Math.max(1.3 * inLane, SMALLEST_TILE), LARGEST_TILE)),
    };
  });
  const [best] = grids.sort((one, other) => other.tile - one.tile);
  return best.tile ? best : null;
}
