// What an author writes. In text that learners read, backticks mark code.
import type { Tool } from '../../agent/tool.ts';
import type { Script } from '../../models/scripted/script.ts';
import type { Mode } from '../../permissions/decision.ts';
import type { Action } from '../../runtime/protocol.ts';
import type { Attempt } from '../grading/attempt.ts';
import type { Move } from './moves.ts';

export const DRIVERS = ['scripted', 'you', 'live'] as const;
export const TABS = [
  'decision',
  'files',
  'sequence',
  'request',
  'settings',
  'terminal',
  'tools',
] as const;

export type Driver = (typeof DRIVERS)[number];
export type Tab = (typeof TABS)[number];

/** A question that the learner answers before the run does. */
export interface Prediction {
  id: string;
  question: string;
  options: string[];
  /** When to ask. By default, at the start. */
  when?(attempt: Attempt): boolean;
  /** The option that came true, once the run has shown it. */
  answer(attempt: Attempt): string | undefined;
  /** Shown with the answer. */
  because(attempt: Attempt): string;
}

/** One set-up for a run. */
export interface Scenario {
  /** A folder in content/workspaces/. */
  workspace: string;
  /** Written over the workspace, by path from the project. */
  files?: Record<string, string>;
  /** Becomes .claude/settings.json. */
  settings?: object;
  mode?: Mode;
  /** Built-in tools by name, and the exercise's own. */
  tools: (string | Tool)[];
  /** The read-first guard, on unless false. */
  requireRead?: boolean;
  system?: string;
  maxTurns?: number;
  prompt: string;
  /** Lets the learner rewrite the prompt. The script must then read it. */
  promptEditable?: boolean;
  /** Turns, answers and edits that are already made when the learner takes over as the model. */
  opening?: Action[];
  /** What the learner may say to the script once it has stopped. Also shows Interrupt. */
  followUps?: string[];
  script?: Script;
  /** What a subagent does. By default it searches for what its prompt names. */
  subagentScript?: Script;
  /** Who may be the model, the default first. By default the script, or without one, the learner. Live is always offered. */
  drivers?: Driver[];
  predictions?: Prediction[];
}

export interface Grade {
  met: boolean;
  /** What the learner did and, if the goal is not met, what was wanted. */
  feedback: string;
}

export interface Goal {
  label: string;
  /** Judge only runs of this variant, or by this driver, for which a live model may stand in. */
  variant?: string;
  driver?: Driver;
  /** Undefined while there is nothing to say yet. `others` are the learner's other runs. */
  check(attempt: Attempt, others: Attempt[]): Grade | undefined | Promise<Grade | undefined>;
}

export interface Exercise extends Scenario {
  title: string;
  /** Alternatives to switch between, each keeping its own run. The first is the default. */
  variants?: Record<string, Partial<Scenario> & { label: string }>;
  /** Shows the variants' calls and tokens side by side. */
  compare?: boolean;
  /** The inspector's tabs, the open one first. */
  tabs: Tab[];
  /** The file that the Files tab opens with. */
  openFile?: string;
  /** Shows the switch for the permission mode. */
  modeSwitch?: boolean;
  /** It runs Python, which then starts to load as soon as the learner reaches for it. */
  python?: boolean;
  /** The learner's runs are stored, and their project can be downloaded. */
  saved?: boolean;
  /** The id of a saved exercise whose files the learner may start from. */
  continues?: string;
  /** Not needed to complete the lesson. */
  optional?: boolean;
  goals: Goal[];
  /** From a nudge to nearly the answer. */
  hints: string[];
  solution: { explanation: string; moves: Move[] };
  /** Plausible mistakes, by what they get wrong. Each must miss a goal. */
  wrong: Record<string, Move[]>;
}

/** A sandbox with nothing to grade, such as the playground. */
export type OpenExercise = Omit<Exercise, 'goals' | 'hints' | 'solution' | 'wrong'>;

export const defineOpenExercise = (exercise: OpenExercise): Exercise => ({
  ...exercise,
  goals: [],
  hints: [],
  solution: { explanation: '', moves: [] },
  wrong: {},
});

export const defineExercise = (exercise: Exercise): Exercise => exercise;

/** The name of the only variant of an exercise that declares none. */
const ONLY_VARIANT = 'main';

export const variantsOf = ({ variants }: Exercise): string[] =>
  variants ? Object.keys(variants) : [ONLY_VARIANT];

export function scenarioOf(exercise: Exercise, variant: string): Scenario & { label?: string } {
  return { ...exercise, ...exercise.variants?.[variant] };
}

export const driversOf = ({ drivers, script }: Scenario): Driver[] => [
  ...new Set<Driver>([...(drivers ?? [script ? 'scripted' : 'you']), 'live']),
];
