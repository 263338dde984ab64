// The lesson's results come from running the reference harnesses, as the checks do.
import { Random } from '#src/course/workbench/random.ts';
import { sandboxMachine } from '#src/course/workbench/sandbox-machine.ts';
import { runTrial } from '#src/course/workbench/trial.ts';
import { nodeHosts } from '#src/workspace/node-hosts.ts';
import { callTool, type ApiRequest, type ToolResult } from '#workbench';
import before from '../../../harness/2-loop.ts?raw';
import after from '../../../harness/3-tools.ts?raw';
import slugScript from '../../../workspaces/slugs/slug.sh?raw';
import testScript from '../../../workspaces/slugs/test.sh?raw';

export interface ExampleCall {
  name: string;
  input: Record<string, unknown>;
}

/** Has the model make one call in the project of lesson 1.2. If the harness crashes, it has no result. */
export async function makeCall({ name, input }: ExampleCall, source = after) {
  const seen: { tools?: ApiRequest['tools']; result?: ToolResult } = {};
  const { outcome } = await runTrial(
    {
      files: { 'slug.sh': slugScript, 'test.sh': testScript },
      *model({ request }) {
        seen.tools = request.tools;
        seen.result = yield* callTool(name, input);
        return 'Done.';
      },
    },
    { source, machine: sandboxMachine(nodeHosts), random: new Random('dispatch') },
  );
  return { ...seen, crash: outcome.run.exit.error?.message };
}

export const MISSPELT = { name: 'read_file', input: { path: 'slugs.sh' } };

export const { crash } = await makeCall(MISSPELT, before);
export const definition = (await makeCall(MISSPELT)).tools?.[0];
