import { z } from 'zod';
import type { Access, Mode } from '../permissions/decision.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { FileDiff } from './diff.ts';
import type { ToolDefinition } from './messages.ts';
import type { ToolResult } from './result.ts';
import type { AgentState } from './state.ts';

// Zod would try to compile its parsers, which the pages' security policy forbids.
z.config({ jitless: true });

export type Category =
  'file' | 'search' | 'shell' | 'web' | 'agent' | 'notebook' | 'mcp' | 'custom';

/** A piece of work for a subagent. */
export interface SubagentTask {
  description: string;
  prompt: string;
  readOnly: boolean;
  background: boolean;
  /** It works on a copy of the files. */
  isolated: boolean;
}

export interface ToolContext {
  workspace: Workspace;
  state: AgentState;
  /** Whether Edit and Write insist on an earlier Read. */
  requireRead: boolean;
  signal: AbortSignal;
  /** The settings' `env`, which every command gets. */
  env: Record<string, string>;
  /** Whether a deny rule keeps this file out of search results. */
  isHidden(path: string): boolean;
  /** Whether the path is in the project or an additional directory. */
  isInWorkingDirectory(path: string): boolean;
  mode: Mode;
  deferredTools(): Tool[];
  /** Shows the user this call's questions. */
  askUser(): Promise<string[]>;
  /** Missing unless the run is live. */
  askModel?(prompt: string): Promise<string>;
  runSubagent(assignment: SubagentTask): Promise<ToolResult>;
  /** Makes a call whose result no model reads. Await each before the next. */
  callTool(name: string, input: unknown): Promise<ToolResult>;
}

/** Everything about one tool. Its API definition and its input form are derived from this. */
export interface Tool<Input = unknown> {
  name: string;
  description: string;
  input: z.ZodType<Input>;
  /** The schema to send, where someone else wrote it. By default it is derived from `input`. */
  jsonSchema?: Record<string, unknown>;
  /** More description, which depends on the workspace. */
  describe?(world: { workspace: Workspace; deferred: Tool[] }): string | Promise<string>;
  /** How it stands in the real product, if it is not simply there. For the reference page. */
  status?: string;
  category: Category;
  /** Read-only calls in one turn run at the same time. */
  readOnly: boolean;
  /** What the call would touch, which is all that `decide` needs to know of a tool. */
  access(input: Input): Access;
  /** Throws a `ToolFailure` if the call cannot work, so that nobody is asked about it. */
  validate?(input: Input, context: ToolContext): void;
  /** The change that a prompt shows before it is made. */
  preview?(input: Input, context: ToolContext): FileDiff;
  run(input: Input, context: ToolContext): ToolResult | Promise<ToolResult>;
}

/** Infers the input's type from its schema. */
export function defineTool<Input>(tool: Tool<Input>): Tool<Input> {
  return tool;
}

const definitions = new WeakMap<Tool, ToolDefinition>();

export function definitionOf(tool: Tool): ToolDefinition {
  const known = definitions.get(tool);
  if (known) return known;
  const { $schema, ...input_schema } =
    tool.jsonSchema ??
    z.toJSONSchema(tool.input, {
      io: 'input',
      override({ jsonSchema }) {
        // Zod gives every integer this bound, which tells a model nothing and costs tokens.
        if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      },
    });
  const definition = { name: tool.name, description: tool.description, input_schema };
  definitions.set(tool, definition);
  return definition;
}
