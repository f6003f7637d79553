type Palette = number[][];

export function quantize(rgba: Uint8Array, most: number): Palette;
export function applyPalette(rgba: Uint8Array, palette: Palette): Uint8Array;
export function GIFEncoder(options: { auto: boolean }): {
  writeFrame(indices: Uint8Array, width: number, height: number, options: object): void;
  bytes(): Uint8Array;
};
