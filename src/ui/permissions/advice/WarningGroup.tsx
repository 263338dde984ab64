import type { Severity, Warning } from '../../../permissions/advice/warning.ts';
import { SETTINGS_FILES } from '../../../permissions/settings/scopes.ts';
import type { AdviceGroup } from '../../../policy/advise.ts';
import { Button } from '../../controls/Button.tsx';
import { capitalised, Prose } from '../../text/Prose.tsx';
import { VerdictChanges } from './VerdictChanges.tsx';

const TONES: Record<Severity, string> = { error: 'deny', warning: 'ask', note: '' };

export interface WarningActions {
  onFix(warnings: Warning[]): void;
  onShow(warning: Warning): void;
}

/** Warnings of one kind. Notes start folded away, so that they do not bury what matters more. */
export function WarningGroup({ group, ...actions }: { group: AdviceGroup } & WarningActions) {
  const { severity, title, warnings, listed, ownChanges } = group;
  const fixable = warnings.filter(({ fix }) => fix);
  const removals = fixable.filter(({ fix }) => fix?.replacement === undefined);
  const unlisted = warnings.length - listed.length;
  return (
    <details className="warning-group" data-tone={TONES[severity]} open={severity !== 'note'}>
      <summary>
        <b>{capitalised(severity)}:</b> {title}
        {warnings.length > 1 && ` (${warnings.length.toLocaleString('en')})`}
      </summary>
      {listed.map((each, index) => (
        <WarningView key={index} {...each} {...actions} />
      ))}
      {(fixable.length > 1 || unlisted > 0) && (
        <div className="stack">
          <div className="button-row">
            {fixable.length > 1 && (
              <Button onClick={() => actions.onFix(fixable)}>
                {removals.length === fixable.length ? 'Remove' : 'Fix'}{' '}
                {fixable.length === warnings.length
                  ? 'all'
                  : `${fixable.length.toLocaleString('en')} of these`}
              </Button>
            )}
            {unlisted > 0 && (
              <span className="muted">
                The first {listed.length} are listed. The rest are marked in the file.
              </span>
            )}
          </div>
          {fixable.length > 1 && <VerdictChanges own={ownChanges} />}
        </div>
      )}
    </details>
  );
}

function WarningView(props: AdviceGroup['listed'][number] & WarningActions) {
  const { warning, ownChanges, onFix, onShow } = props;
  const { scope, line, message, fix } = warning;
  return (
    <div className="stack" data-warning>
      <p>
        <Prose text={message} />
      </p>
      <div className="button-row">
        {fix && (
          <Button onClick={() => onFix([warning])}>
            <span>
              {fix.replacement ? (
                <>
                  Change to <code>{fix.replacement}</code>
                </>
              ) : (
                'Remove it'
              )}
            </span>
          </Button>
        )}
        <button className="link-button" onClick={() => onShow(warning)}>
          {line === undefined ? 'In' : `Line ${line} of`} {SETTINGS_FILES[scope]}
        </button>
      </div>
      {fix && <VerdictChanges own={ownChanges} examples={fix.changes} />}
      {fix?.changes.length === 0 && ownChanges.length === 0 && (
        <p className="muted">No verdict changes, among the calls that were tried.</p>
      )}
    </div>
  );
}
