// scripts/web puts gifenc.js beside this file.
import { applyPalette, GIFEncoder, quantize } from "./gifenc.js";
import { copyOf } from "./lent.js";

const GREYS = Array.from({ length: 256 }, (_, level) => [level, level, level]);

/**
 * @param {Lent} lent A level for each pixel, or else RGBA.
 * @param {number} width
 * @param {number} height
 * @param {number} delay
 */
export function gifFrame(lent, width, height, delay) {
  const pixels = copyOf(lent);
  const palette = pixels.length === width * height ? GREYS : quantize(pixels, 256);
  const indices = palette === GREYS ? pixels : applyPalette(pixels, palette);
  const encoder = GIFEncoder({ auto: false });
  encoder.writeFrame(indices, width, height, { palette, delay });
  return encoder.bytes();
}
