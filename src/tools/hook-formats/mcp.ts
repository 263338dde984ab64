import { z } from 'zod';
import type { HookFormat } from '../../agent/tool.ts';

const textOfBlocks = z
  .array(z.object({ type: z.literal('text'), text: z.string() }))
  .transform((blocks) => blocks.map(({ text }) => text).join('\n'));

export const mcpHookFormat: HookFormat = {
  response: ({ output }) => [{ type: 'text', text: output }],
  // An MCP tool has no fixed shape of output, so it is the one kind that plain text can replace.
  replacement: z.union([z.string(), textOfBlocks]),
};
