import { ToolFailure, type ToolResult } from '../../agent/result.ts';
import type { ToolContext } from '../../agent/tool.ts';
import { counted } from '../../text/counted.ts';

export const MAX_PAGES = 20;

function rangeOf(pages: string | undefined, total: number): [first: number, last: number] {
  const [, from, to = from] = /^\s*(\d+)(?:\s*-\s*(\d+))?\s*$/.exec(pages ?? `1-${total}`) ?? [];
  const [first, last] = [Number(from), Number(to)];
  if (!(first >= 1 && last >= first))
    throw new ToolFailure('bad-input', 'Give pages as one number or a range, such as 3 or 1-5.');
  if (first > total)
    throw new ToolFailure(
      'other',
      `There is no page ${first}: the PDF has ${counted(total, 'page')}.`,
    );
  if (last - first >= MAX_PAGES) {
    throw new ToolFailure(
      'too-large',
      `The PDF has ${counted(total, 'page')}, and one call reads at most ${MAX_PAGES}. Set pages to a range.`,
    );
  }
  return [first, Math.min(last, total)];
}

export async function readPdf(
  path: string,
  pages: string | undefined,
  { workspace }: ToolContext,
): Promise<ToolResult> {
  const { getDocumentProxy } = await import('unpdf');
  const pdf = await getDocumentProxy(workspace.files.read(path), { verbosity: 0 }).catch(
    (error: Error) => {
      throw new ToolFailure('other', `${path} cannot be read as a PDF: ${error.message}`);
    },
  );
  try {
    const [first, last] = rangeOf(pages, pdf.numPages);
    const texts: string[] = [];
    for (let number = first; number <= last; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      const text = items
        .map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : ''))
        .join('');
      texts.push(`[Page ${number}]\n${text.trim() || '(no text on this page)'}`);
    }
    return {
      output: texts.join('\n\n'),
      summary: `${texts.length} of ${counted(pdf.numPages, 'page')}`,
    };
  } finally {
    await pdf.loadingTask.destroy();
  }
}
