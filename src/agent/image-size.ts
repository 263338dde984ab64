import type { Buffer } from 'buffer';

export interface ImageSize {
  width: number;
  height: number;
}

/** Reads the size from the header of a PNG, JPEG, GIF or WebP file, unless that is damaged. */
export function imageSize(bytes: Buffer): ImageSize | undefined {
  const start = bytes.toString('latin1', 0, 16);
  try {
    if (start.startsWith('\x89PNG'))
      return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
    if (start.startsWith('GIF8'))
      return { width: bytes.readUInt16LE(6), height: bytes.readUInt16LE(8) };
    if (start.startsWith('\xff\xd8')) return jpegSize(bytes);
    if (start.startsWith('WEBP', 8)) return webpSize(bytes, start.slice(12));
    return undefined;
  } catch (error) {
    // Reading past the end means that the header is cut short.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** The markers that start a frame. The gaps in the range are tables, which have no size. */
const JPEG_FRAMES = [0xc0, 0xc1, 0xc2, 0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];

/** It steps from segment to segment, because a search could find the frame of a thumbnail. */
function jpegSize(bytes: Buffer): ImageSize | undefined {
  let at = 2;
  while (bytes.readUInt8(at) === 0xff) {
    const marker = bytes.readUInt8(at + 1);
    if (JPEG_FRAMES.includes(marker))
      return { width: bytes.readUInt16BE(at + 7), height: bytes.readUInt16BE(at + 5) };
    const isPadding = marker === 0xff;
    at += isPadding ? 1 : 2 + bytes.readUInt16BE(at + 2);
  }
  return undefined;
}

/** WebP has a lossy, a lossless and an extended form, and each stores its size in its own way. */
function webpSize(bytes: Buffer, form: string): ImageSize | undefined {
  const low14Bits = (value: number) => value & 0x3fff;
  switch (form) {
    case 'VP8 ':
      return {
        width: low14Bits(bytes.readUInt16LE(26)),
        height: low14Bits(bytes.readUInt16LE(28)),
      };
    case 'VP8L': {
      const bits = bytes.readUInt32LE(21);
      return { width: low14Bits(bits) + 1, height: low14Bits(bits >> 14) + 1 };
    }
    case 'VP8X':
      return { width: bytes.readUIntLE(24, 3) + 1, height: bytes.readUIntLE(27, 3) + 1 };
    default:
      return undefined;
  }
}
