// What an exercise imports, as '#course'. docs/authoring.md shows how the pieces fit.
export { z } from 'zod';
export type { Call } from '../agent/conversation.ts';
export { ToolFailure } from '../agent/result.ts';
export { defineTool } from '../agent/tool.ts';
export { counted } from '../text/counted.ts';
export {
  attempt,
  attemptTogether,
  call,
  contentOf,
  Halt,
  linesOf,
  together,
} from '../models/scripted/script.ts';
export type { Aside, Briefing, Outcome, Script, Steps } from '../models/scripted/script.ts';
export { estimateTokens } from '../models/cost/tokens.ts';
export { field, type Attempt } from './grading/attempt.ts';
export {
  defineExercise,
  defineOpenExercise,
  type Goal,
  type Prediction,
  type Verdict,
} from './exercise/exercise.ts';
export {
  checkVerdicts,
  outcome,
  predictResult,
  predictVerdict,
  RULINGS,
  verdicts,
  type Wanted,
} from './grading/checks.ts';
export { met, predict, unmet } from './grading/goals.ts';
export type { Scenario } from './exercise/exercise.ts';
export { chunksOf, labelled, retrieve } from './labs/code-index.ts';
export type { Question } from './quiz.ts';
export { parseCallLine } from '../tools/call-line.ts';
export { move, type Move } from './exercise/moves.ts';
export { MODES, type Mode } from '../permissions/decision.ts';
export { TOOL_NAMES } from '../tools/index.ts';
