// Everything that an exercise may import, as '#course'. docs/authoring.md shows how it fits together.

// Defining an exercise.
export {
  defineExercise,
  defineOpenExercise,
  type Goal,
  type Grade,
  type Prediction,
  type Scenario,
} from './exercise/exercise.ts';
export { move, type Move } from './exercise/moves.ts';
export type { QuizQuestion } from './quiz.ts';
export { MODES, type Mode } from '../permissions/decision.ts';
export { TOOL_NAMES } from '../tools/index.ts';

// Writing a script.
export {
  call,
  contentOf,
  Halt,
  linesOf,
  together,
  tryCall,
  tryTogether,
  type CallResult,
  type Narration,
  type Script,
  type ScriptContext,
  type Steps,
} from '../models/scripted/script.ts';
export { parseCallLine } from '../tools/call-line.ts';

// Writing goals and predictions.
export type { Call } from '../agent/conversation.ts';
export { field, type Attempt } from './grading/attempt.ts';
export {
  checkVerdicts,
  outcome,
  predictResult,
  predictVerdict,
  VERDICT_LABELS,
  verdicts,
  type ExpectedVerdicts,
} from './grading/checks.ts';
export { met, predict, unmet } from './grading/goals.ts';
export { estimateTokens } from '../models/cost/tokens.ts';
export { counted } from '../text/counted.ts';

// Giving an exercise a tool of its own.
export { z } from 'zod';
export { ToolFailure } from '../agent/result.ts';
export { defineTool } from '../agent/tool.ts';
export { chunksOf, labelled, retrieve } from './labs/code-index.ts';

export * from './released-names.ts';
