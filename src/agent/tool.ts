// A tool is one object, which says what the model is told, what a call would touch, and how to run
// it. The definition that the API gets, the learner's input form and the reference page are all
// derived from that object.
import { z } from 'zod';
import type { Access, Mode } from '../permissions/decision.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { FileDiff } from './diff.ts';
import type { ToolDefinition } from './messages.ts';
import type { ToolResult } from './result.ts';
import type { AgentState } from './state.ts';

// Zod would otherwise compile its parsers with `new Function`, which the site's policy forbids.
z.config({ jitless: true });

export interface Tool<Input = unknown> {
  name: string;
  /** What the model is told about the tool. */
  description: string;
  /** Adds text to the description that depends on the workspace, such as a list of skills. */
  describe?(available: { workspace: Workspace; deferred: Tool[] }): string | Promise<string>;
  /** How Claude Code's tool of this name differs, if it does. The reference page shows this. */
  status?: string;
  /** Chooses the tool's colour on the page. */
  category: Category;
  /** Read-only calls that are next to each other in a response run at the same time. */
  readOnly: boolean;

  input: z.ZodType<Input>;
  /** The schema to send, if an MCP server wrote it. Otherwise it is derived from `input`. */
  jsonSchema?: Record<string, unknown>;
  /** The input that `Tool(text)` stands for when a person types a call, as in `Read(.env)`. */
  shorthand?(text: string): object;

  /** What a call would touch. The permission rules match against this. */
  access(input: Input): Access;
  /**
   * Throws a `ToolFailure` if the call cannot work, so that the user is not asked about it. It may
   * be asynchronous, and whatever it returns is ignored.
   */
  validate?(input: Input, context: ToolContext): unknown;
  /** The change that a call would make to a file, for the permission prompt to show. */
  preview?(input: Input, context: ToolContext): FileDiff;
  run(input: Input, context: ToolContext): ToolResult | Promise<ToolResult>;
  /** How hooks see a call. Without it, they get the input as it is and the output as text. */
  hookFormat?: HookFormat<NoInfer<Input>>;
}

export interface HookFormat<Input = unknown> {
  /** The call's `tool_input`. */
  input?(input: Input, context: ToolContext): object;
  /** The `tool_response` of a call that has succeeded. */
  response?(result: ToolResult, input: Input, context: ToolContext): object;
  /** Checks a hook's `updatedToolOutput`, and turns it into the text that the model reads. */
  replacement?: z.ZodType<string>;
}

export type Category =
  'file' | 'search' | 'shell' | 'web' | 'agent' | 'notebook' | 'mcp' | 'custom';

/** What a tool may use while it handles one call. */
export interface ToolContext {
  workspace: Workspace;
  state: AgentState;
  /** Aborts when the user interrupts. */
  signal: AbortSignal;
  /** Whether Edit and Write insist on an earlier Read. */
  requireRead: boolean;
  /** The variables from the settings' `env`, which every command gets. */
  env: Record<string, string>;
  mode: Mode;
  /** Whether a deny rule forbids reading this file, in which case searches must leave it out. */
  isHidden(path: string): boolean;
  /** Whether the path is in the project, or in one of the settings' additional directories. */
  isInWorkingDirectory(path: string): boolean;
  /** The tools that the model knows only by name, until it loads them with ToolSearch. */
  deferredTools(): Tool[];
  /** Shows the user this call's questions, and returns their replies. */
  askUser(): Promise<string[]>;
  /** Puts one question to a second model. It is missing unless a real model drives the run. */
  askModel?(prompt: string): Promise<string>;
  runSubagent(task: SubagentTask): Promise<ToolResult>;
  /** Calls another tool, without the model seeing the result. Await each call before the next. */
  callTool(name: string, input: unknown): Promise<ToolResult>;
}

export interface SubagentTask {
  description: string;
  prompt: string;
  /** A system prompt to use in place of the parent's. */
  system?: string;
  /** Chooses which of the parent's tools the subagent gets. */
  mayUse(tool: Tool): boolean;
  background: boolean;
  /** Whether the subagent works on a copy of the files. */
  isolated: boolean;
}

/** Returns the tool unchanged. It exists so that TypeScript infers the input's type from the schema. */
export function defineTool<Input>(tool: Tool<Input>): Tool<Input> {
  return tool;
}

/** Deriving a JSON Schema is slow enough to notice, and every request needs all of them. */
const definitions = new WeakMap<Tool, ToolDefinition>();

/** The tool as the API is told about it. */
export function definitionOf(tool: Tool): ToolDefinition {
  const known = definitions.get(tool);
  if (known) return known;
  const { $schema, ...input_schema } = tool.jsonSchema ?? jsonSchemaOf(tool.input);
  const definition = { name: tool.name, description: tool.description, input_schema };
  definitions.set(tool, definition);
  return definition;
}

function jsonSchemaOf(schema: z.ZodType): Record<string, unknown> {
  return z.toJSONSchema(schema, {
    io: 'input',
    override({ jsonSchema }) {
      // Zod gives every integer this bound, which tells a model nothing and costs tokens.
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
}
