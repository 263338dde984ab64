import type { CheckResult } from '../../../course/workbench/check-result.ts';

/** Says how many checks passed, as in "3 of 5". */
export const tally = (results: CheckResult[]) =>
  `${results.filter(({ status }) => status === 'passed').length} of ${results.length}`;
