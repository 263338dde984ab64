import { useEffect, useMemo, useState } from 'react';
import type { Settings } from '../../permissions/settings/settings.ts';
import type { PermissionsPageState } from '../../storage/permissions-page.ts';
import type { CallResult, examine } from './examine.ts';

export interface Examiner {
  /** It is undefined until the engine has loaded. */
  examine?(line: string): CallResult;
  /** Set if the engine failed to load. */
  retry?(): void;
}

/** Loads the engine once it is `wanted`, and remembers each call's result until the settings change. */
export function useExaminer(
  wanted: boolean,
  settings: Settings,
  { root, mode }: PermissionsPageState,
): Examiner {
  const [loaded, setLoaded] = useState<{ examine?: typeof examine; failed?: boolean }>({});
  useEffect(() => {
    if (wanted && !loaded.failed)
      import('./examine.ts').then(setLoaded, () => setLoaded({ failed: true }));
  }, [wanted, loaded.failed]);

  return useMemo(() => {
    const { examine, failed } = loaded;
    if (!examine) return failed ? { retry: () => setLoaded({}) } : {};
    const results = new Map<string, CallResult>();
    return {
      examine(line) {
        const result = results.get(line) ?? examine(line, settings, { root, mode });
        results.set(line, result);
        return result;
      },
    };
  }, [loaded, settings, root, mode]);
}
