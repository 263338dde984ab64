// How hooks see the tools that work on one file. The path in `tool_input` is always absolute, so a
// guard cannot be passed with `~` or `..`. The one in `tool_response` is as the model wrote it.
import { z } from 'zod';
import type { HookFormat, ToolContext } from '../../agent/tool.ts';
import { resolvePath } from '../../workspace/paths.ts';
import { kindOfFile } from '../read/kind-of-file.ts';
import { numbered, withoutNumbers } from '../read/line-numbers.ts';
import { loadText, trimTrailingSpaces } from '../shared/text-file.ts';

interface FileInput {
  file_path: string;
}

function withAbsolutePath(input: FileInput, { state }: ToolContext): FileInput {
  return { ...input, file_path: resolvePath(state.cwd, input.file_path) };
}

const textResponse = z.object({
  type: z.literal('text'),
  file: z.object({
    filePath: z.string(),
    content: z.string(),
    numLines: z.number(),
    startLine: z.number(),
    totalLines: z.number(),
  }),
});

export const readHookFormat: HookFormat<FileInput & { offset?: number }> = {
  input: withAbsolutePath,
  response({ output }, { file_path: filePath, offset = 1 }, { workspace, state }) {
    const type = kindOfFile(filePath);
    if (type !== 'text') return { type, file: { filePath } };

    const lines = withoutNumbers(output);
    const { text } = loadText(workspace.files, resolvePath(state.cwd, filePath));
    const file = {
      filePath,
      content: lines.join('\n'),
      numLines: lines.length,
      startLine: Math.max(offset, 1),
      totalLines: text.split('\n').length,
    };
    return { type, file };
  },
  replacement: textResponse.transform(({ file }) =>
    numbered(file.content.split('\n'), file.startLine),
  ),
};

export const editHookFormat: HookFormat<
  FileInput & { old_string: string; new_string: string; replace_all?: boolean }
> = {
  input: (input, context) => ({
    ...withAbsolutePath(input, context),
    replace_all: input.replace_all ?? false,
  }),
  response: (_result, { file_path, old_string, new_string, replace_all = false }) => ({
    filePath: file_path,
    oldString: old_string,
    newString: new_string,
    userModified: false,
    replaceAll: replace_all,
  }),
};

export const writeHookFormat: HookFormat<FileInput & { content: string }> = {
  input: (input, context) => ({
    ...withAbsolutePath(input, context),
    content: trimTrailingSpaces(input.file_path, input.content),
  }),
  response: (_result, { file_path, content }) => ({
    filePath: file_path,
    content: trimTrailingSpaces(file_path, content),
    userModified: false,
  }),
};

export const notebookEditHookFormat: HookFormat<{ notebook_path: string }> = {
  input: (input, { state }) => ({
    ...input,
    notebook_path: resolvePath(state.cwd, input.notebook_path),
  }),
};
