import type { ToolResult } from '../../agent/result.ts';
import type { ToolContext } from '../../agent/tool.ts';
import { counted } from '../../text/counted.ts';
import { saveIfLong } from '../shared/long-output.ts';
import { cellId, joinLines, loadNotebook, type Cell } from '../shared/notebook.ts';
import { markAsRead } from '../shared/read-tracking.ts';

const MAX_CHARACTERS = 100_000;

function describeCell(cell: Cell, index: number): string {
  const printed = (cell.outputs ?? []).map(({ text, data, ename, evalue }) =>
    ename ? `${ename}: ${evalue}` : joinLines(text ?? data?.['text/plain']).trimEnd(),
  );
  const heading = `[Cell ${cellId(cell, index)}, ${cell.cell_type}]`;
  return [heading, joinLines(cell.source), ...printed.map((text) => `[Output]\n${text}`)].join(
    '\n',
  );
}

export function readNotebook(path: string, context: ToolContext): ToolResult {
  const { cells } = loadNotebook(path, context);
  markAsRead(path, 'whole', context);
  const images = cells
    .flatMap(({ outputs = [] }) =>
      outputs.map(({ data }) => joinLines(data?.['image/png']).replace(/\s/g, '')),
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
  return saveIfLong(result, MAX_CHARACTERS, context.workspace.files);
}
