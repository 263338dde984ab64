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

const STAGE_NAMES = {
  hooks: 'Hooks',
  deny: 'Deny rules',
  ask: 'Ask rules',
  mode: 'Mode',
  allow: 'Allow rules',
  prompt: 'Ask you',
};

export function stageRowsOf({ stages, verdict }: Decision): StageRow[] {
  return stages.map(({ name, status, detail }) => ({
    name: STAGE_NAMES[name],
    status,
    detail,
    tone: status === 'decided' ? verdict : undefined,
  }));
}

export function Pipeline({ rows }: { rows: StageRow[] }) {
  return (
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
  );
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
            {rule && ` in ${rule.file}`}
          </span>
        </li>
      ))}
    </ul>
  );
}
