import { inflateSync } from 'node:zlib';

const RGB_IMAGE =
  /\/Subtype \/Image[^>]*?\/ColorSpace (?:\/DeviceRGB|\[\/ICCBased)[^>]*?\/FlateDecode[^>]*?\/Length (\d+)[^>]*>>\s*stream\n/g;

/** Axes and labels are grey, so only the lines and bars themselves count. */
function isDrawn(pixels: Buffer): boolean {
  let coloured = 0;
  for (let at = 0; at < pixels.length && coloured < 300; at += 3) {
    const [red, green, blue] = [pixels[at] ?? 0, pixels[at + 1] ?? 0, pixels[at + 2] ?? 0];
    if (Math.max(red, green, blue) - Math.min(red, green, blue) > 80) coloured += 1;
  }
  return coloured === 300;
}

/** The pictures with something drawn on them, in a PDF that Chromium has printed. */
export function countPdfCharts(pdf: Buffer): number {
  return [...pdf.toString('latin1').matchAll(RGB_IMAGE)].filter(({ 0: head, 1: length, index }) => {
    const start = index + head.length;
    return isDrawn(inflateSync(pdf.subarray(start, start + Number(length))));
  }).length;
}
