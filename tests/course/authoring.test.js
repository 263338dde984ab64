import { expect, test } from 'vitest';
import * as course from '#course';

const RELEASED =
  `attempt attemptTogether call checkVerdicts chunksOf contentOf counted defineExercise
  defineOpenExercise defineTool estimateTokens field Halt labelled linesOf met MODES move outcome
  parseCallLine predict predictResult predictVerdict retrieve RULINGS together TOOL_NAMES
  ToolFailure unmet verdicts z`.split(/\s+/);

test('#course still exports every name that it has released', () => {
  expect(RELEASED.filter((name) => course[name] === undefined)).toEqual([]);
});
