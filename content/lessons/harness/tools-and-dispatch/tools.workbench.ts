import { defineWorkbench } from '#workbench';
import reference from '../../../harness/3-tools.ts?raw';
import loop from '../the-loop/loop.workbench.ts';
import { refusesBadInput, reportsAnUnknownTool, reportsAThrownError } from './failure-checks.ts';
import { cutsLongResults } from './length-check.ts';
import {
  declaresTheTools,
  reportsAFailedCommand,
  runsACommand,
  writesFiles,
} from './tool-checks.ts';

export default defineWorkbench({
  title: 'Add tools, and dispatch to them',
  after: loop,
  reference,
  checks: [
    declaresTheTools,
    writesFiles,
    runsACommand,
    reportsAFailedCommand,
    reportsAThrownError,
    reportsAnUnknownTool,
    refusesBadInput,
    cutsLongResults,
  ],
  hints: [
    'Take the checks one at a time. For the first, copy `Tool`, `readTool` and `definitionOf` from the lesson, and write `writeTool` and `bashTool` in the same shape. Put all three in `const TOOLS: Tool[]`. Then delete `TOOL_DEFINITIONS`, and have `askModel` send `tools: TOOLS.map(definitionOf)`.',
    'For `bash`, return `new Promise((succeed, fail) => { … })`, and call `exec` inside it. In the callback, join `stdout` and `stderr`. If there is no `error`, pass that text to `succeed`. Otherwise, pass `fail` a `new Error` whose message has the same text, and `error.code`.',
    'In `dispatch`, get the tool with `TOOLS.find`, and throw if there is none. Then, for each name in `Object.keys(tool.parameters)`, throw unless `typeof call.input[name]` is `"string"`. Copy each value that passes into a new `Record<string, string>`, and give that to `tool.run`.',
    'Put all of that in one `try`, which ends with `return resultFor(call, await tool.run(input))`. Without the `await`, a tool’s error would miss the `catch`. The `catch` returns `{ ...resultFor(call, messageOf(error)), is_error: true }`. Write `resultFor` so that it builds the `tool_result` block and cuts a long text, and then errors are cut too.',
  ],
});
