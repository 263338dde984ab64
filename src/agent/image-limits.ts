// How many images the Messages API takes in one request, and how large. The figures are from the
// vision guide in its documentation.
import { Buffer } from 'buffer';
import { imageSize } from './image-size.ts';

export const MAX_IMAGE_SIDE = 8000;
const MAX_IMAGES = 100;
/** A request with more images than this has a lower limit on the size of every one of them. */
const MANY_IMAGES = 20;
const MAX_SIDE_OF_MANY = 2000;

/** The longer side of an image in pixels, or 0 if its header cannot be read. */
export function longerSideOf(base64: string): number {
  const size = imageSize(Buffer.from(base64, 'base64'));
  return size ? Math.max(size.width, size.height) : 0;
}

/** Given the longer side of each image in a request, returns the limit that they break, if any. */
export function brokenImageLimit(sides: readonly number[]): string | undefined {
  if (sides.length > MAX_IMAGES) return `a request may hold at most ${MAX_IMAGES} images`;
  if (sides.some((side) => side > MAX_IMAGE_SIDE))
    return `an image may be at most ${MAX_IMAGE_SIDE} pixels wide or high`;
  if (sides.length > MANY_IMAGES && sides.some((side) => side > MAX_SIDE_OF_MANY))
    return `a request may hold more than ${MANY_IMAGES} images only if none is over ${MAX_SIDE_OF_MANY} pixels wide or high`;
  return undefined;
}
