import type { CheckResult } from '../../../course/workbench/check-result.ts';
import { useWorkbench } from '../context.ts';
import { tally } from './tally.ts';

function describe(results: CheckResult[]): string {
  const failed = results.find(({ status }) => status === 'failed');
  const why = failed ? `Failed: ${failed.label}. ${failed.failure?.says}` : 'This step is done.';
  return `${tally(results)} checks passed. ${why}`.replaceAll('`', '');
}

/** Tells a screen reader how the checks went. It empties in between, so a repeat is read too. */
export function Outcome() {
  const { checked, running, problem, tab } = useWorkbench();
  const isNews = checked && !running && !problem && tab === 'checks';
  return (
    <p className="sr-only" role="status">
      {isNews && describe(checked.results)}
    </p>
  );
}
