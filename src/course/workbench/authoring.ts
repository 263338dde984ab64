// Everything that a workbench may import, as '#workbench'. docs/workbench.md shows how it is used.

export { defineWorkbench, type Check, type CheckContext } from './workbench.ts';
export { ensure, fail } from './check-failure.ts';
export type { Random } from './random.ts';
export type { Outcome, Scene, Trial } from './trial.ts';

// Writing the model's script.
export {
  callTool,
  respondWith,
  say,
  think,
  use,
  type Received,
  type Reply,
  type Steps,
  type ToolResult,
} from './model-script.ts';
export { CONTEXT_WINDOW } from './scripted-api.ts';

// Reading a request.
export { blocksOf, textOf, type ApiRequest } from '../../models/messages-api/request.ts';
export { counted } from '../../text/counted.ts';
