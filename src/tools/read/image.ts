import { Buffer } from 'buffer';
import { MAX_IMAGE_SIDE } from '../../agent/image-limits.ts';
import { imageSize } from '../../agent/image-size.ts';
import { ToolFailure, type ToolResult } from '../../agent/result.ts';
import type { ToolContext } from '../../agent/tool.ts';

/** The API's limit is 5 MB of base64, which holds this many bytes. */
const MAX_BYTES = 3.75 * 2 ** 20;

/** How a whole file of each type starts and ends, in hexadecimal. */
const FORMATS = [
  { type: 'png', start: /^89504e470d0a1a0a/, end: /49454e44ae426082/ },
  { type: 'jpeg', start: /^ffd8ff/, end: /ffd9/ },
  { type: 'gif', start: /^474946383[79]61/, end: /3b$/ },
  { type: 'webp', start: /^52494646.{8}57454250/, end: /./ },
];

export function readImage(path: string, { workspace }: ToolContext): ToolResult {
  const bytes = Buffer.from(workspace.files.read(path));
  const format = FORMATS.find(({ start }) => start.test(bytes.toString('hex', 0, 12)));
  if (!format)
    throw new ToolFailure(
      'other',
      `${path} is not a PNG, JPEG, GIF or WebP image, despite its name.`,
    );
  if (bytes.length > MAX_BYTES)
    throw new ToolFailure('too-large', `${path} is over 3.75 MB, the limit for an image.`);
  if (!format.end.test(bytes.toString('hex')))
    throw new ToolFailure('other', `${path} is cut short: the image has no end.`);
  const size = imageSize(bytes);
  if (!size) throw new ToolFailure('other', `${path} is damaged: its header gives no size.`);
  if (Math.max(size.width, size.height) > MAX_IMAGE_SIDE) {
    throw new ToolFailure(
      'too-large',
      `${path} is ${size.width} by ${size.height} pixels, and the API takes at most ${MAX_IMAGE_SIDE} each way. Scaling an image down is not modelled in this sandbox.`,
    );
  }

  const source = {
    type: 'base64',
    media_type: `image/${format.type}`,
    data: bytes.toString('base64'),
  } as const;
  const summary = `${format.type} image, ${Math.ceil(bytes.length / 1024)} KB`;
  return { output: `[${summary}]`, images: [{ type: 'image', source }], summary };
}
