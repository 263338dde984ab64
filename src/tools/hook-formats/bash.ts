import { z } from 'zod';
import type { HookFormat } from '../../agent/tool.ts';

export const bashHookFormat: HookFormat = {
  // Claude Code puts both of a command's streams in `stdout`, as the model sees them.
  response: ({ output }) => ({ stdout: output, stderr: '', interrupted: false, isImage: false }),
  replacement: z
    .object({ stdout: z.string(), stderr: z.string(), interrupted: z.boolean() })
    .transform(({ stdout, stderr }) =>
      [stdout.trimEnd(), stderr.trim()].filter(Boolean).join('\n'),
    ),
};
