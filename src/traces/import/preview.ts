import type { ImageBlock } from '../../agent/messages.ts';
import { toText } from '../../text/to-text.ts';
import { asObject, asText, isObject, type Json } from './json.ts';

/**
 * These input fields keep at least `MAX_KEPT_LENGTH` characters, however short the preview, because
 * the census and the rules read them.
 */
const KEPT_WHOLE = /^(command|url|\w*path)$/;
const MAX_KEPT_LENGTH = 10_001;
/** A rule can also name a short field, such as a skill or a subagent's type. */
const MIN_KEPT_LENGTH = 100;
const MAX_INPUT_DEPTH = 20;

/** Whether a command, a path or an address may have lost its end. */
export const isCutShort = (text: string) => text.length >= MAX_KEPT_LENGTH && text.endsWith('…');

/** Shortens the parts of one message, so that a large file need not be held in memory. */
export class Preview {
  /** Whether anything has been left out, which must then be read from the file when it is wanted. */
  isShortened = false;
  readonly length: number;

  constructor(length: number) {
    this.length = length;
  }

  text(text: string, length = this.length): string {
    if (text.length <= length) return text;
    this.isShortened = true;
    if (length === 0) return '…';
    const splitsCharacter = (text.codePointAt(length - 1) ?? 0) > 0xffff;
    // Joining copies the text. A plain slice would keep the whole long string in memory.
    return [text.slice(0, splitsCharacter ? length - 1 : length), '…'].join('');
  }

  /** Shortens each string in a call's input. */
  input(value: unknown, key = '', depth = 0): unknown {
    if (typeof value === 'string') {
      const least = KEPT_WHOLE.test(key) ? MAX_KEPT_LENGTH : MIN_KEPT_LENGTH;
      return this.text(value, Math.max(this.length, least));
    }
    if (depth > MAX_INPUT_DEPTH) return '…';
    if (Array.isArray(value)) return value.map((item) => this.input(item, key, depth + 1));
    if (!isObject(value)) return value;
    const shortened = { ...value };
    for (const name in value) shortened[name] = this.input(value[name], name, depth + 1);
    return shortened;
  }

  /** Sorts blocks into texts, which are whole, and the images that are small enough to keep. */
  content(blocks: Json[]): { texts: string[]; images?: ImageBlock[] } {
    const texts: string[] = [];
    const images: ImageBlock[] = [];
    for (const block of blocks) {
      const image = block.type === 'image' ? this.#image(block) : undefined;
      if (image) images.push(image);
      else if (block.type !== 'tool_result') texts.push(textOf(block));
    }
    return { texts, images: images.length > 0 ? images : undefined };
  }

  #image({ source }: Json): ImageBlock | undefined {
    const { data, media_type } = asObject(source);
    // An image that is given by its URL is never fetched.
    if (typeof data !== 'string') return undefined;
    if (data.length <= this.length)
      return { type: 'image', source: { type: 'base64', media_type: toText(media_type), data } };
    this.isShortened = true;
    return undefined;
  }
}

/** A block that cannot be shown, such as a PDF, leaves its type in brackets. */
function textOf({ type, text, tool_name }: Json): string {
  if (type === 'tool_reference') return `[tool ${toText(tool_name)}]`;
  return asText(text) ?? (type === 'text' ? '' : `[${toText(type)}]`);
}
