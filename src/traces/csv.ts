import Papa from 'papaparse';
import { printable } from '../text/control-characters.ts';
import type { Census } from './census.ts';
import { rowsOf } from './report.ts';

/**
 * Tool names come from the transcript, so they are escaped in case a spreadsheet reads one as a
 * formula.
 */
export function censusCsv(census: Census): string {
  const rows = rowsOf(census).map((row) => row.map(printable));
  return Papa.unparse([['Section', 'Measure', 'Value'], ...rows], {
    escapeFormulae: /^\s*[=+\-@]/,
  });
}
