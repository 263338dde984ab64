// A step of a model's script that makes a call, and also sees what the user was asked about it.
import { callTool, type Scene, type Steps, type ToolResult } from '#workbench';

export function* watchCall(
  { questions }: Scene,
  name: string,
  input: Record<string, string>,
): Steps<ToolResult & { asked: boolean; shown: string }> {
  const earlier = questions.length;
  const result = yield* callTool(name, input);
  const own = questions.slice(earlier);
  return { ...result, asked: own.length > 0, shown: own.join('\n') };
}
