import type { NodeExit } from '../../../workspace/node/process.ts';
import { Prose } from '../../text/Prose.tsx';
import { startOf } from './text-ends.ts';

const MAX_MESSAGE_LENGTH = 2000;

export function describeExit({ exitCode, error }: NodeExit): string {
  if (!error) return `Your program ended with exit status ${exitCode}.`;
  const message = startOf(error.message, MAX_MESSAGE_LENGTH);
  const place = error.line === undefined ? '' : ` at line ${error.line}`;
  if (error.kind === 'syntax') return `Your program has a syntax error${place}: ${message}`;
  if (error.kind === 'uncaught')
    return `Your program threw an error${place}, and ended with exit status ${exitCode}: ${message}`;
  return place ? `Your program was stopped${place}. ${message}` : message;
}

function toneOf({ exitCode, error }: NodeExit): string {
  if (error?.kind === 'interrupted') return 'setup';
  return exitCode === 0 ? 'allow' : 'deny';
}

export function ExitStatus({ exit }: { exit: NodeExit }) {
  return (
    <p className="alert said" data-tone={toneOf(exit)} data-exit={exit.exitCode}>
      <Prose text={describeExit(exit)} />
    </p>
  );
}
