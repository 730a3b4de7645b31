export { controlFor, inWords } from "./hint-text.js";
