import {
  checkVerdicts,
  met,
  move,
  parseCallLine,
  predictVerdict,
  tryCall,
  unmet,
  VERDICT_LABELS,
  type ExpectedVerdicts,
  type Goal,
  type Move,
  type Scenario,
} from '#course';

export interface Incident {
  label: string;
  /** What the settings' author meant. */
  prompt: string;
  scenario: Partial<Scenario>;
  /** The last call is the surprise. */
  calls: string[];
  verdict: keyof typeof VERDICT_LABELS;
  /** Missing where there is nothing to mend. */
  repair?: { wanted: ExpectedVerdicts; move: Move };
}

export const permissions = (lists: object) => ({ settings: { permissions: lists } });

function variantOf({
  label,
  prompt,
  scenario,
  calls,
}: Incident): Partial<Scenario> & { label: string } {
  return {
    ...scenario,
    label,
    prompt,
    *script() {
      let last;
      for (const { name, input } of calls.map(parseCallLine)) last = yield* tryCall(name, input);
      return last?.failure === 'denied' || last?.failure === 'rejected'
        ? 'My call was stopped.'
        : 'My call was let through.';
    },
    predictions: [
      predictVerdict({
        id: 'verdict',
        question: 'What will these settings do with that call?',
        call: calls.length - 1,
      }),
    ],
  };
}

function goalOf(variant: string, { label, calls, repair }: Incident): Goal {
  return {
    label,
    variant,
    async check(run) {
      const decided = run.calls[calls.length - 1]?.decision;
      if (!run.guesses.verdict)
        return (
          decided && unmet('You ran on without predicting. Go back, and commit to an answer first.')
        );
      if (!repair) return decided && met('');
      return (
        (await checkVerdicts(run, repair.wanted)) ??
        (decided && unmet('Now repair the settings, so that they do what their author meant.'))
      );
    },
  };
}

/** The parts of an exercise that has one variant for each incident. */
export function fromIncidents(incidents: Record<string, Incident>) {
  const entries = Object.entries(incidents);
  const solve = ([variant, { calls, verdict, repair }]: [string, Incident]) => [
    move.variant(variant),
    ...Array.from({ length: 2 * calls.length - 1 }, () => move.step),
    move.guess('verdict', VERDICT_LABELS[verdict]),
    move.step,
    ...(repair ? [repair.move] : []),
  ];
  return {
    workspace: 'learnpath',
    tools: ['Read', 'Write', 'Bash'],
    prompt: '',
    variants: Object.fromEntries(entries.map(([id, incident]) => [id, variantOf(incident)])),
    goals: entries.map(([id, incident]) => goalOf(id, incident)),
    solution: {
      explanation: 'Predict each call, then write the rule that its author meant.',
      moves: entries.flatMap(solve),
    },
    wrong: { 'predicts, and repairs nothing': [move.predicting({ verdict: VERDICT_LABELS.deny })] },
  };
}
