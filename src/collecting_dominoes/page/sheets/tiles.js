export { tilesScreen } from "./hand/screen.js";
