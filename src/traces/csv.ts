import Papa from 'papaparse';
import type { Census } from './census.ts';
import { rowsOf } from './report.ts';

/**
 * Tool names come from the transcript, so they are escaped in case a spreadsheet reads one as a
 * formula.
 */
export function censusCsv(census: Census): string {
  return Papa.unparse([['Section', 'Measure', 'Value'], ...rowsOf(census)], {
    escapeFormulae: /^\s*[=+\-@\t\r]/,
  });
}
