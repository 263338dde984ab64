import type { Category } from '../../agent/tool.ts';
import { sizeOf, type MeteredRequest } from '../../models/cost/meter.ts';
import type { Verdict } from '../../permissions/decision.ts';
import type { RunId } from '../../runtime/protocol.ts';
import type { Attempt } from './attempt.ts';

/** The figures of one run, for the table that compares a learner's runs. */
export interface RunSummary extends RunId {
  stopped: boolean;
  calls: { name: string; category: Category; verdict?: Verdict }[];
  requests: MeteredRequest[];
  /** The size of the main agent's context at the end, in tokens. */
  context: number;
  /** Whether the API reported the tokens. Otherwise they are estimates. */
  measured: boolean;
}

export function summarise({ variant, driver, stopped, calls, meter, events }: Attempt): RunSummary {
  const setup = events.findLast((event) => event.type === 'setup' && !event.agent);
  const categoryOf = (name: string) =>
    (setup?.type === 'setup' && setup.categories[name]) || 'custom';
  return {
    variant,
    driver,
    stopped,
    calls: calls.map(({ name, decision }) => ({
      name,
      category: categoryOf(name),
      verdict: decision?.verdict,
    })),
    requests: meter.requests,
    context: sizeOf(meter.context),
    measured: meter.measured,
  };
}
