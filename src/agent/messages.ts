// The requests and responses that pass between the harness and a model. They are the part of
// Anthropic's Messages API that the loop needs, under the API's own field names.

export interface TextBlock {
  type: 'text';
  text: string;
}

export interface ImageBlock {
  type: 'image';
  source: { type: 'base64'; media_type: string; data: string };
}

export type ThinkingBlock =
  | { type: 'thinking'; thinking: string; signature: string }
  | { type: 'redacted_thinking'; data: string };

export interface ToolUseBlock {
  type: 'tool_use';
  id: string;
  name: string;
  input: unknown;
}

/** A call that has yet to be given an id. */
export type PlannedCall = Pick<ToolUseBlock, 'name' | 'input'>;

export interface ToolResultBlock {
  type: 'tool_result';
  tool_use_id: string;
  content: string | (TextBlock | ImageBlock)[];
  is_error?: true;
}

export type AssistantBlock = TextBlock | ThinkingBlock | ToolUseBlock;
export type UserBlock = TextBlock | ImageBlock | ToolResultBlock;

export type Message =
  { role: 'user'; content: UserBlock[] } | { role: 'assistant'; content: AssistantBlock[] };

export interface ToolDefinition {
  name: string;
  description: string;
  input_schema: Record<string, unknown>;
}

export interface Request {
  system: string;
  tools: ToolDefinition[];
  messages: Message[];
}

export interface Usage {
  input_tokens: number;
  output_tokens: number;
  cache_read_input_tokens?: number;
  cache_creation_input_tokens?: number;
  /** The part of that which is kept for an hour, at a higher price. */
  cache_creation?: { ephemeral_1h_input_tokens: number };
  /** This field is ours. It is set if the API left a count out, so that we had to estimate it. */
  estimated?: true;
  /** So is this one. It is set if the model ran on the learner's computer, and so cost nothing. */
  local?: true;
}

/** The three counts into which the API divides a request's input. */
export type InputUsage = Required<
  Pick<Usage, 'input_tokens' | 'cache_read_input_tokens' | 'cache_creation_input_tokens'>
>;

/** What one request to a real model used. */
export interface Bill {
  model: string;
  usage: Usage;
}

export interface Response {
  model: string;
  content: AssistantBlock[];
  /** `tool_use`, `end_turn`, `max_tokens` and so on. It is a string because the API adds more. */
  stop_reason: string;
  /** Set only if a real API measured it. Otherwise tokens are estimated from the text. */
  usage?: Usage;
}

export function callsIn(response: Response): ToolUseBlock[] {
  return response.content.filter((block) => block.type === 'tool_use');
}

export function textIn(response: Response): string {
  return response.content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n');
}
