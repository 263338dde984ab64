// Every request repeats the history, so one block that the API refuses would fail every later
// request too. This module takes such blocks out on the way. What it does to a message depends only
// on the messages before it, which keeps the history append-only, as thinking blocks require.
import { brokenImageLimit, longerSideOf } from '../../agent/image-limits.ts';
import type {
  AssistantBlock,
  ImageBlock,
  Message,
  Request,
  TextBlock,
  UserBlock,
} from '../../agent/messages.ts';
import type { Account } from './options.ts';

/** Returns the image if it can be sent, or else a line that tells the model why it is missing. */
type ImageFilter = (image: ImageBlock) => ImageBlock | TextBlock;

export function sendable(request: Request, { local }: Account): Request {
  // llama.cpp fails a request with an image, unless it was started with a model that can see.
  const filterImage = local ? () => leftOut('this model is sent only text') : withinImageLimits();
  const messages = request.messages
    .map(({ role, content }): Message =>
      role === 'user'
        ? { role, content: userContent(content, filterImage) }
        : { role, content: assistantContent(content) },
    )
    // The API refuses an empty message. With it left out, the API joins those on either side.
    .filter(({ content }) => content.length > 0);
  return wellFormed({ ...request, messages });
}

const isBlank = (block: UserBlock | AssistantBlock) => block.type === 'text' && !block.text.trim();

/** A response can end in thinking, as when it runs out of tokens, but a message may not. */
function assistantContent(content: AssistantBlock[]): AssistantBlock[] {
  const blocks = content.filter((block) => !isBlank(block) && !isUnsignedThinking(block));
  const last = blocks.findLastIndex(({ type }) => type === 'text' || type === 'tool_use');
  return blocks.slice(0, last + 1);
}

/** The API takes back only thinking that it has signed, which another server's is not. */
const isUnsignedThinking = (block: AssistantBlock) => block.type === 'thinking' && !block.signature;

function userContent(content: UserBlock[], filterImage: ImageFilter): UserBlock[] {
  const textOrImage = (block: TextBlock | ImageBlock) => {
    if (isBlank(block)) return [];
    return block.type === 'image' ? filterImage(block) : block;
  };
  return content.flatMap<UserBlock>((block) => {
    if (block.type !== 'tool_result') return textOrImage(block);
    if (typeof block.content === 'string') return block;
    return { ...block, content: block.content.flatMap(textOrImage) };
  });
}

const leftOut = (why: string): TextBlock => ({
  type: 'text',
  text: `[An image was left out, because ${why}]`,
});

function withinImageLimits(): ImageFilter {
  const sides: number[] = [];
  return (image) => {
    const side = longerSideOf(image.source.data);
    const limit = brokenImageLimit([...sides, side]);
    if (limit) return leftOut(limit);
    sides.push(side);
    return image;
  };
}

/** Replaces any half of an emoji with U+FFFD. A hook, an MCP server or an old run may hold one. */
function wellFormed(request: Request): Request {
  const mend = (_: string, value: unknown) =>
    typeof value === 'string' ? value.toWellFormed() : value;
  return JSON.parse(JSON.stringify(request, mend)) as Request;
}
