import Papa from 'papaparse';
import type { Census } from './census.ts';
import { rowsOf } from './report.ts';

/** A tool's name comes from the file, so a spreadsheet must not take it for a formula. */
export function censusCsv(census: Census): string {
  return Papa.unparse([['Section', 'Measure', 'Value'], ...rowsOf(census)], {
    escapeFormulae: /^\s*[=+\-@\t\r]/,
  });
}
