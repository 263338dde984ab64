import { isObject } from './json.ts';
import {
  BOOLEAN,
  LIST,
  listOf,
  objectWith,
  oneOf,
  required,
  shape,
  TEXT,
  type Shape,
} from './shape.ts';

const SECONDS = shape('a number above 0', (value) => typeof value === 'number' && value > 0);
const ADDRESS = shape('a full URL', (value) => typeof value === 'string' && URL.canParse(value));
const ON_FAILURE = oneOf('continue', 'block');

/** The fields that each type of hook has, besides those that they all have. */
const FIELDS_BY_TYPE = new Map<string, Record<string, Shape>>([
  [
    'command',
    {
      command: required(TEXT),
      args: listOf(TEXT),
      shell: oneOf('bash', 'powershell'),
      async: BOOLEAN,
      asyncRewake: BOOLEAN,
      onFailure: ON_FAILURE,
    },
  ],
  ['prompt', { prompt: required(TEXT), model: TEXT }],
  ['agent', { prompt: required(TEXT), model: TEXT }],
  ['http', { url: required(ADDRESS), onFailure: ON_FAILURE }],
  ['mcp_tool', { server: required(TEXT), tool: required(TEXT), onFailure: ON_FAILURE }],
]);

const COMMON_FIELDS = {
  type: required(oneOf(...FIELDS_BY_TYPE.keys())),
  if: TEXT,
  timeout: SECONDS,
  statusMessage: TEXT,
  once: BOOLEAN,
};

export const HOOK_SHAPE: Shape = (value, path) => {
  const type = isObject(value) && typeof value.type === 'string' ? value.type : '';
  return objectWith({ ...COMMON_FIELDS, ...FIELDS_BY_TYPE.get(type) })(value, path);
};

/** A group is one entry of an event's list: a matcher, and the hooks that run when it matches. */
export const GROUP_SHAPE = objectWith({ matcher: TEXT, hooks: required(LIST) });

/** A value that has passed `GROUP_SHAPE`. */
export interface GroupJson {
  matcher?: string;
  hooks: unknown[];
}

interface CommandHookJson {
  type: 'command';
  command: string;
  args?: string[];
  if?: string;
  shell?: 'bash' | 'powershell';
  timeout?: number;
  async?: boolean;
  asyncRewake?: boolean;
  onFailure?: 'continue' | 'block';
}

/** A value that has passed `HOOK_SHAPE`. */
export type HookJson = CommandHookJson | { type: 'prompt' | 'agent' | 'http' | 'mcp_tool' };
