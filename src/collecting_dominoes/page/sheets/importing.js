export { importScreen } from "./import/screen.js";
