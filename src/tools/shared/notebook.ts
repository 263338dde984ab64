import { z } from 'zod';
import { ToolFailure, type ToolResult } from '../../agent/result.ts';
import type { ToolContext } from '../../agent/tool.ts';
import { counted } from '../../text/counted.ts';
import { saveIfLong } from './long-output.ts';
import { markAsRead } from './read-tracking.ts';

const MOST_CHARACTERS = 100_000;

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

export const joined = (text: unknown) => [text ?? []].flat().join('');
/** Cells from before nbformat 4.5 have no id. */
export const idOf = ({ id }: Cell, index: number) => id ?? `cell-${index}`;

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

function describeCell(cell: Cell, index: number): string {
  const printed = (cell.outputs ?? []).map(({ text, data, ename, evalue }) =>
    ename ? `${ename}: ${evalue}` : joined(text ?? data?.['text/plain']).trimEnd(),
  );
  const heading = `[Cell ${idOf(cell, index)}, ${cell.cell_type}]`;
  return [heading, joined(cell.source), ...printed.map((text) => `[Output]\n${text}`)].join('\n');
}

export function readNotebook(path: string, context: ToolContext): ToolResult {
  const { cells } = loadNotebook(path, context);
  markAsRead(path, 'whole', context);
  const images = cells
    .flatMap(({ outputs = [] }) =>
      outputs.map(({ data }) => joined(data?.['image/png']).replace(/\s/g, '')),
    )
    .filter(Boolean)
    .map(
      (data) =>
        ({ type: 'image', source: { type: 'base64', media_type: 'image/png', data } }) as const,
    );
  const result = {
    output: cells.map(describeCell).join('\n\n') || '[The notebook has no cells]',
    summary: counted(cells.length, 'cell'),
    ...(images.length > 0 && { images }),
  };
  return saveIfLong(result, MOST_CHARACTERS, context.workspace.files);
}
