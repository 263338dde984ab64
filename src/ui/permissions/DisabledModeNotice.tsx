import type { Mode } from '../../permissions/decision.ts';
import { effectiveMode, type Settings } from '../../permissions/settings/settings.ts';

/** Says why calls are not judged in the mode that the learner chose, if they are not. */
export function DisabledModeNotice({ settings, chosen }: { settings: Settings; chosen?: Mode }) {
  const mode = effectiveMode(settings, chosen);
  if (chosen === undefined || chosen === mode) return null;
  return (
    <p className="alert" data-tone="ask" role="status">
      {settings.switches.disableBypassPermissionsMode} disables <code>{chosen}</code>, so calls are
      judged in <code>{mode}</code> mode.
    </p>
  );
}
