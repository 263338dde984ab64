// A hook may rewrite a call's input or replace its output. Either has to have the shape that the
// tool expects.
import type { Tool } from '../tool.ts';

/**
 * Returns the input in the form that the tool expects, or undefined if it does not fit. A hook,
 * unlike the model, is forgiven for keys that the tool does not know.
 */
export function fitInput(input: Record<string, unknown>, tool: Tool): unknown {
  const issues = tool.input.safeParse(input).error?.issues ?? [];
  const unknownKeys = issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys' ? issue.keys : [],
  );
  const knownEntries = Object.entries(input).filter(([key]) => !unknownKeys.includes(key));
  return tool.input.safeParse(Object.fromEntries(knownEntries)).data;
}

/** The text that the model reads for an `updatedToolOutput`, or undefined if that does not fit. */
export function replacementText(replacement: unknown, tool: Tool): string | undefined {
  return tool.hookFormat?.replacement?.safeParse(replacement).data;
}
