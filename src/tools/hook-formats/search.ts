// How hooks see Glob and Grep. Unlike the file tools, these pass `path` on as the model wrote it.
import { z } from 'zod';
import type { HookFormat } from '../../agent/tool.ts';
import type { GrepInput } from '../grep/input.ts';

const fileList = z.object({ filenames: z.array(z.string()), numFiles: z.number() });

const linesOf = (output: string) => (output === '' ? [] : output.split('\n'));

export const globHookFormat: HookFormat = {
  response({ output, more = false }) {
    const filenames = linesOf(output);
    return { filenames, durationMs: 0, numFiles: filenames.length, truncated: more };
  },
  replacement: fileList
    .extend({ durationMs: z.number(), truncated: z.boolean() })
    .transform(({ filenames }) => filenames.join('\n')),
};

export const grepHookFormat: HookFormat<GrepInput> = {
  response({ output }, { output_mode: mode = 'files_with_matches' }) {
    const lines = linesOf(output);
    switch (mode) {
      case 'files_with_matches':
        return { mode, numFiles: lines.length, filenames: lines };
      case 'count':
        return { mode, numFiles: lines.length, filenames: [], content: output };
      case 'content':
        return { mode, numFiles: 0, filenames: [], content: output, numLines: lines.length };
    }
  },
  replacement: fileList
    .extend({ mode: z.string().default('files_with_matches'), content: z.string().default('') })
    .transform(({ mode, filenames, content }) =>
      mode === 'files_with_matches' ? filenames.join('\n') : content,
    ),
};
