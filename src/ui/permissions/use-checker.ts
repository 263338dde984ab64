import { useMemo } from 'react';
import type { Mode } from '../../permissions/decision.ts';
import type { Settings } from '../../permissions/settings/settings.ts';
import type { checkCall, CheckResult } from '../../policy/check-call.ts';

/** Remembers each call's result, so that a key typed anywhere does not judge the whole list again. */
export function useChecker(
  check: typeof checkCall | undefined,
  settings: Settings,
  root: string,
  mode?: Mode,
): ((line: string) => CheckResult) | undefined {
  return useMemo(() => {
    if (!check) return undefined;
    const results = new Map<string, CheckResult>();
    return (line) => {
      const result = results.get(line) ?? check(line, settings, { root, mode });
      results.set(line, result);
      return result;
    };
  }, [check, settings, root, mode]);
}
