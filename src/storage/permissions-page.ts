import { MODES, type Mode, type Verdict } from '../permissions/decision.ts';
import { RULE_LISTS } from '../permissions/rule.ts';
import { SCOPES } from '../permissions/scopes.ts';
import type { SettingsTexts } from '../permissions/settings.ts';

const FORMAT = 'dispatch-lab/permissions';
const VERSION = 1;

/** What a learner keeps on the permissions page. */
export interface Workbench {
  texts: SettingsTexts;
  root: string;
  /** Overrides the settings' `defaultMode`. */
  mode?: Mode;
  expectations: { line: string; want: Verdict }[];
}

export const serialiseWorkbench = (workbench: Workbench) =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...workbench });

/** Throws an error that names the cause. */
export function parseWorkbench(text: string): Workbench {
  const { format, version, texts, root, mode, expectations } = Object(JSON.parse(text));
  if (format !== FORMAT || version !== VERSION)
    throw new Error(`It is not version ${VERSION} of this page's format.`);
  const sound =
    SCOPES.every((scope) => typeof (texts?.[scope] ?? '') === 'string') &&
    typeof root === 'string' &&
    (mode === undefined || MODES.includes(mode)) &&
    Array.isArray(expectations) &&
    expectations.every(
      (entry) => typeof entry?.line === 'string' && RULE_LISTS.includes(entry.want),
    );
  if (!sound || !texts) throw new Error('Part of it is damaged.');
  return { texts, root, mode, expectations };
}
