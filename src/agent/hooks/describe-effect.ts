import type { HookOutcome } from './hook-outcome.ts';
import type { HookOutput } from './hook-output.ts';

const VERDICT_EFFECTS = {
  deny: 'blocked the call',
  ask: 'asked for a prompt',
  allow: 'approved the call',
};

/** What a hook did, as a phrase for the timeline. If it was ignored, the phrase says why. */
export function describeEffect({
  output,
  failure,
  blockedOnFailure,
  ignored,
}: HookOutcome): string {
  const effects = effectsOf(output).join(' and ');
  if (blockedOnFailure) return `${failure}, and ${effects} because its onFailure is "block"`;

  const problem = failure ?? ignored;
  if (effects) return problem ? `${effects}, though it ${problem}` : effects;
  if (failure) return `${failure}, which blocks nothing`;
  return ignored ?? 'decided nothing';
}

function effectsOf(output: HookOutput): string[] {
  const effects: string[] = [];
  if (output.verdict) effects.push(VERDICT_EFFECTS[output.verdict]);
  if (output.updatedInput !== undefined) effects.push('rewrote the input');
  if (output.updatedOutput !== undefined) effects.push('replaced the output');
  if (output.additionalContext) effects.push('left a note for the model');
  if (output.stop) effects.push('ended the turn');
  return effects;
}
