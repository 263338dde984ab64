import type { Decision, Part, Stage, Verdict } from '../../permissions/decision.ts';
import { Pill } from '../controls/Pill.tsx';
import { Prose } from '../text/Prose.tsx';
import './decision.css';

export interface StageRow {
  name: string;
  detail: string;
  status: Stage['status'];
  tone?: Verdict;
}

export const STAGE_LABELS = {
  hooks: 'Hooks',
  deny: 'Deny rules',
  ask: 'Ask rules',
  mode: 'Mode',
  allow: 'Allow rules',
  prompt: 'Ask you',
};

export function stageRowsOf({ stages, verdict }: Decision): StageRow[] {
  return stages.map((stage) => ({
    name: STAGE_LABELS[stage.name],
    status: stage.status,
    detail: stage.detail,
    // In a decision that an earlier release stored, a stage has no verdict of its own.
    tone: stage.status === 'decided' ? (stage.verdict ?? verdict) : undefined,
  }));
}

/** `of` is the part of a command line that went through these stages, if the line has several. */
export function Pipeline({ rows, of }: { rows: StageRow[]; of?: string }) {
  return (
    <div>
      {of && (
        <p className="muted pipeline-of">
          The stages for <Prose text={of} />
        </p>
      )}
      <ol className="pipeline" aria-label="The stages of dispatch">
        {rows.map(({ name, detail, status, tone }) => (
          <li key={name} data-status={status} data-tone={tone}>
            <span>{name}</span>
            <span>
              {detail ? <Prose text={detail} /> : <span className="sr-only">not reached</span>}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** Names what could change the verdict, and was not taken into account. */
export function Caveats({ caveats = [] }: Pick<Decision, 'caveats'>) {
  return caveats.map((caveat) => (
    <p className="alert" data-tone="ask" key={caveat}>
      <Prose text={caveat} />
    </p>
  ));
}

export function Parts({ parts }: { parts: Part[] }) {
  return (
    <ul className="stack plain-list parts" aria-label="The parts of the line">
      {parts.map(({ text, verdict, reason, rule }, index) => (
        <li className="panel" key={index}>
          <code>{text}</code>
          <Pill tone={verdict} />
          <span className="muted">
            <Prose text={reason} />
            {rule && ` (${rule.file})`}
          </span>
        </li>
      ))}
    </ul>
  );
}
