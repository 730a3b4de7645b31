// A photograph, as the browser decodes it, turns it upright and shrinks it.

import { about } from "../../core/about.js";
import { ApiError } from "../../core/client.js";

/**
 * @param {Blob} file
 * @param {string} address of that file, which stays in this page's memory
 * @returns {Promise<{ width: number, height: number, pixels: Blob }>} red, green and blue
 */
export async function shrinkPhoto(file, address) {
  const image = new Image();
  // Loading reads only the header, so a huge picture is refused before it is decoded.
  await new Promise((onload, onerror) => {
    Object.assign(image, { onload, onerror, src: address });
  }).catch(refuse);
  const { photo_side, megapixels: limit } = about.limits;
  if (image.width * image.height > limit * 1e6) {
    throw new ApiError(0, { code: "photo_too_large", params: { limit } });
  }
  const scale = photo_side / Math.max(image.width, image.height);
  const [width, height] = [image.width, image.height].map((side) =>
    Math.ceil(side * scale - 0.001),
  );
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  // Unlike drawing the image, this decodes it off the main thread.
  const bitmap = await createImageBitmap(file).catch(refuse);
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const { data } = context.getImageData(0, 0, width, height);
  const rgb = new Uint8Array(3 * width * height);
  for (let at = 0; at < rgb.length; at++) rgb[at] = data[at + Math.floor(at / 3)];
  return { width, height, pixels: new Blob([rgb]) };
}

/** @returns {never} */
function refuse() {
  throw new ApiError(0, { code: "not_a_photo" });
}
