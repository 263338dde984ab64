// Names whatever could change a verdict and was not taken into account, or was never recorded.
import type { CallContext } from '../context.ts';
import type { Verdict } from '../decision.ts';
import { isOnWindowsDrive } from '../resolved-path.ts';

export function caveatsOf(verdict: Verdict, context: CallContext): string[] {
  const { settings, request, root } = context;
  const { kind } = request.access;
  const caveats = [
    ...settings.ignored.map((file) => `${file} is not valid, so none of its rules count.`),
    ...settings.unmodelled
      .filter(({ affects }) => affects?.includes(kind) ?? true)
      .map(({ message }) => message),
  ];
  if (kind === 'fetch' && verdict === 'ask')
    caveats.push('Claude Code fetches some documentation sites unasked. That is not modelled.');
  if (request.tool === 'Skill')
    caveats.push('Rules for skills follow the documentation, and were not recorded.');
  if (isOnWindowsDrive(root) && (kind === 'read' || kind === 'edit' || kind === 'command'))
    caveats.push('Windows paths follow the documentation, and were not recorded.');
  return caveats;
}
