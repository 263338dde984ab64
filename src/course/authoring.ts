// What an exercise imports, as '#course'. docs/authoring.md shows how the pieces fit.
export { z } from 'zod';
export type { Call } from '../harness/conversation.ts';
export { ToolFailure } from '../harness/result.ts';
export { defineTool } from '../harness/tool.ts';
export { counted } from '../harness/wording.ts';
export {
  attempt,
  attemptTogether,
  call,
  contentOf,
  Halt,
  linesOf,
  together,
} from '../models/script.ts';
export type { Aside, Briefing, Outcome, Script, Steps } from '../models/script.ts';
export { estimateTokens } from '../models/tokens.ts';
export { field, type Attempt } from './attempt.ts';
export {
  defineExercise,
  defineOpenExercise,
  type Goal,
  type Prediction,
  type Verdict,
} from './exercise.ts';
export {
  checkVerdicts,
  outcome,
  predictResult,
  predictVerdict,
  RULINGS,
  verdicts,
  type Wanted,
} from './checks.ts';
export { met, predict, unmet } from './goals.ts';
export type { Scenario } from './exercise.ts';
export { chunksOf, labelled, retrieve } from './labs/index-of-code.ts';
export type { Question } from './quiz.ts';
export { parseCallLine } from '../models/call-line.ts';
export { move, type Move } from './moves.ts';
export { MODES, type Mode } from '../harness/permissions/decision.ts';
export { TOOL_NAMES } from '../harness/tools/index.ts';
