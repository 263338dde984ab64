// Names that '#course' exported in a release, and that have since been replaced. They keep working,
// but new exercises should use the name on the left.
export {
  tryCall as attempt,
  tryTogether as attemptTogether,
  type CallResult as Outcome,
  type Narration as Aside,
  type ScriptContext as Briefing,
} from '../models/scripted/script.ts';
export type { Grade as Verdict } from './grading/goals.ts';
export type { ExpectedVerdicts as Wanted } from './grading/checks.ts';
export { VERDICT_LABELS as RULINGS } from './grading/predictions.ts';
export type { QuizQuestion as Question } from './quiz.ts';
