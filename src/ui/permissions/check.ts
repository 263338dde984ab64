import type { Workbench } from '../../course/workbench.ts';
import type { Decision } from '../../harness/permissions/decision.ts';
import { nearMisses, type NearMiss } from '../../harness/permissions/near-misses.ts';
import { decideOnPaper, requestFor } from '../../harness/permissions/on-paper.ts';
import type { Settings } from '../../harness/permissions/settings.ts';
import { parseCallLine } from '../../models/call-line.ts';
import { resolvePath } from '../../workspace/paths.ts';

export type Checked = { decision: Decision; misses: NearMiss[] } | { problem: string };

/** This module brings the shell's parser with it, so the page loads it on first use. */
export function check(
  line: string,
  settings: Settings,
  { root, mode }: Pick<Workbench, 'root' | 'mode'>,
): Checked {
  const { name, input } = parseCallLine(line);
  const request = requestFor(name, input);
  if (!request)
    return { problem: `${name} is not modelled, or this does not say what it would touch.` };
  const decision = decideOnPaper(request, settings, resolvePath('/', root.trim()), mode);
  return { decision, misses: nearMisses(request, decision, settings) };
}
