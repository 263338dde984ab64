import { useRef } from 'react';
import { SEVERITIES, type Warning } from '../../../permissions/advice/warning.ts';
import type { Settings } from '../../../permissions/settings/settings.ts';
import type { AdviceGroup } from '../../../policy/advise.ts';
import { counted } from '../../../text/counted.ts';
import { Failure } from '../../controls/Recoverable.tsx';
import type { AdviceState } from './use-advice.ts';
import { WarningGroup, type WarningActions } from './WarningGroup.tsx';
import './advice.css';

interface Props extends WarningActions {
  advice: AdviceState;
  settings: Settings;
}

function tally(groups: AdviceGroup[]): string[] {
  if (groups.length === 0) return [counted(0, 'warning')];
  return SEVERITIES.flatMap((severity) => {
    const own = groups.filter((group) => group.severity === severity);
    const count = own.reduce((sum, { warnings }) => sum + warnings.length, 0);
    return count > 0 ? counted(count, severity) : [];
  });
}

export function Warnings({ advice: { groups, isStale, retry }, settings, onFix, onShow }: Props) {
  const status = useRef<HTMLParagraphElement>(null);
  const { ignored, rules, hooks } = settings;
  const counts = [
    ...(ignored.length > 0 ? [`${counted(ignored.length, 'file')} ignored`] : []),
    counted(rules.deny.length + rules.ask.length + rules.allow.length, 'rule'),
    ...(groups ? tally(groups) : []),
  ];

  function fix(warnings: Warning[]) {
    // The button is about to go, and the keyboard's focus would be lost with it.
    status.current?.focus({ preventScroll: true });
    onFix(warnings);
  }

  return (
    <div className="stack warnings" aria-busy={isStale}>
      <p className="muted" role="status" tabIndex={-1} ref={status}>
        {counts.join(', ')}.{!groups && !retry && ' Looking for mistakes…'}
        {hooks.length > 0 &&
          ` Your ${counted(hooks.length, 'hook')} could change a verdict, but nothing is run here.`}
      </p>
      {retry && <Failure onRetry={retry} />}
      {groups?.map((group) => (
        <WarningGroup
          key={`${group.severity} ${group.kind}`}
          group={group}
          onFix={fix}
          onShow={onShow}
        />
      ))}
    </div>
  );
}
