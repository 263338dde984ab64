import { z } from 'zod';
import { ToolFailure } from '../../agent/result.ts';
import type { ToolContext } from '../../agent/tool.ts';

/** Jupyter stores text whole or as a list of lines. */
const lines = z.union([z.string(), z.array(z.string())]);

const output = z.looseObject({
  text: lines.optional(),
  data: z.record(z.string(), z.unknown()).optional(),
  ename: z.string().optional(),
  evalue: z.string().optional(),
});

const cell = z.looseObject({
  id: z.string().optional(),
  cell_type: z.string(),
  source: lines,
  outputs: z.array(output).optional(),
});

const schema = z.looseObject({ cells: z.array(cell) });

export type Notebook = z.infer<typeof schema>;
export type Cell = z.infer<typeof cell>;

export const joinLines = (text: unknown) => [text ?? []].flat().join('');
/** Cells from before nbformat 4.5 have no id. */
export const cellId = ({ id }: Cell, index: number) => id ?? `cell-${index}`;

/** Returns the parsed JSON itself, so that saving it keeps every key, in its order. */
export function loadNotebook(path: string, { workspace }: ToolContext): Notebook {
  const broken = (cause: string) =>
    new ToolFailure('other', `${path} is not a valid notebook: ${cause}`);
  let json: unknown;
  try {
    json = JSON.parse(workspace.files.readText(path));
  } catch (error) {
    throw broken(`its JSON is broken (${(error as Error).message}).`);
  }
  const { error } = schema.safeParse(json);
  if (error) throw broken(z.prettifyError(error));
  return json as Notebook;
}
