import { onTestFinished } from 'vitest';
import { resultText } from '../../src/agent/result.ts';
import { ExerciseSession } from '../../src/course/exercise-session.ts';
import { defineOpenExercise } from '../../src/course/exercise/exercise.ts';
import { perform } from '../../src/course/exercise/moves.ts';
import { nodePlatform } from '../../src/course/node-platform.ts';
import { TOOL_NAMES } from '../../src/tools/index.ts';

/** An exercise on an almost empty project. Without a script, the test is the model. */
export function exerciseWith(scenario = {}) {
  const tools = TOOL_NAMES.filter((name) => name !== 'ToolSearch');
  return defineOpenExercise({
    title: 'Test',
    tabs: [],
    workspace: 'project',
    prompt: 'Go.',
    tools,
    ...scenario,
  });
}

export async function sessionWith(scenario) {
  const session = await ExerciseSession.open(exerciseWith(scenario), nodePlatform);
  onTestFinished(() => session.close());

  return Object.assign(session, {
    do: (...moves) => perform(session, moves),
    file: (path) => session.attempts.at(-1).file(path),
    /** Makes one call, approving any prompt, and gives its result with the text that the model reads. */
    async call(name, input) {
      await perform(session, [
        { type: 'turn', turn: { calls: [{ name, input }] } },
        { type: 'play', approve: true },
      ]);
      const { result } = session.run.conversation.calls.at(-1);
      return result && { ...result, text: resultText(result) };
    },
  });
}
