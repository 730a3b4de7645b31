export { roundChallengeButton, roundComparison as bothResults } from "./comparison.js";
