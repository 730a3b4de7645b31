// Where the guiding hand goes, and how it moves. With no motion it is left where `style` puts it.

/**
 * @typedef {object} Gesture
 * @property {Record<string, string>} style
 * @property {Record<string, Keyframe[]>} motions for each part of the drawing
 * @property {number} duration
 */
/** @typedef {{ x: number, y: number }} Point */

/** How far the hand reaches from its fingertip. */
const REACH = 70;
const HOME = "0 0";

/**
 * @param {Element} control
 * @returns {Gesture}
 */
export function tapping(control) {
  // At its edge, so that the hand hides neither its picture nor its neighbour.
  const foot = within(control, 0.5, 0.88);
  // From above, it would hide the total that stands over Done.
  const side = within(control, 0.12, 0.5);
  return {
    style: isLow(foot) ? { ...placed(side, side), "--tilt": "90deg" } : placed(foot, foot),
    duration: 1500,
    motions: {
      ".guide-hand": [
        { opacity: 0, translate: "14px 22px", scale: 1.15, easing: "ease-out" },
        { opacity: 1, translate: HOME, scale: 1.1, offset: 0.3 },
        { scale: 0.88, offset: 0.42 },
        { opacity: 1, translate: HOME, scale: 1.05, offset: 0.6 },
        { opacity: 1, offset: 0.88 },
        { opacity: 0, translate: "6px 10px", scale: 1.1 },
      ],
      ".ripple": [
        { opacity: 0, scale: 0.2 },
        { opacity: 0, scale: 0.2, offset: 0.4 },
        { opacity: 1, offset: 0.45 },
        { opacity: 0, scale: 1.6, offset: 0.85 },
        { opacity: 0, scale: 1.6 },
      ],
    },
  };
}

/**
 * @param {Element} source
 * @param {Element} target
 * @returns {Gesture}
 */
export function dragging(source, target) {
  const [from, to] = [within(source, 0.5, 0.5), within(target, 0.5, 0.5)];
  const [across, down] = [to.x - from.x, to.y - from.y];
  const there = `${across}px ${down}px`;
  /** @type {(opacity: number, held: number) => Keyframe[]} */
  const carry = (opacity, held) => [
    { opacity: 0, translate: HOME, scale: 1 },
    { opacity, scale: 1, offset: 0.12 },
    { translate: HOME, scale: held, offset: 0.24, easing: "ease-in-out" },
    { translate: there, scale: held, offset: 0.7 },
    { opacity, scale: 1, offset: 0.88 },
    { opacity: 0, translate: there, scale: 1 },
  ];
  return {
    style: {
      ...placed(from, to),
      "--there": there,
      "--length": `${Math.hypot(across, down)}px`,
      "--angle": `${Math.atan2(down, across)}rad`,
    },
    duration: 2400,
    motions: {
      ".guide-hand": carry(1, 0.88),
      ".ghost": carry(0.8, 1.08),
      ".trail": [0, 1, 1, 1, 1, 0].map((opacity) => ({ opacity })),
    },
  };
}

/**
 * @param {Element} element
 * @param {number} across a share of its width
 * @param {number} down a share of its height
 */
function within(element, across, down) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + across * width, y: y + down * height };
}

/** @param {Point} point */
const isLow = ({ y }) => y > innerHeight - REACH;

/**
 * The hand comes from below and the right, unless that would put it off the screen.
 * @param {Point} from
 * @param {Point} to
 */
function placed(from, to) {
  const low = isLow(from) || isLow(to);
  const right = Math.max(from.x, to.x) > innerWidth - REACH;
  const tilt = (low ? 150 : 25) * (right ? 1 : -1);
  return { left: `${from.x}px`, top: `${from.y}px`, "--tilt": `${tilt}deg` };
}
