import type { ToolDefinition } from '../../agent/messages.ts';
import { costsOf, runningTotals } from '../../models/cost/conversation-cost.ts';
import { estimateTokens } from '../../models/cost/tokens.ts';

/** The tool definitions that the lab measures, taken from the real tools and servers. */
export interface ToolCatalogue {
  builtIn: ToolDefinition[];
  servers: Record<string, ToolDefinition[]>;
  toolSearch: ToolDefinition;
}

export interface OverheadInput {
  /** The names of built-in tools and of servers. */
  chosen: string[];
  search: boolean;
  window: number;
  requests: number;
  model: string;
}

/** The lab's assumptions about a conversation, in tokens. */
export const CONVERSATION = { opening: 300, growthPerRequest: 600, outputPerRequest: 150 };

export const definitionTokens = (definitions: ToolDefinition[]) =>
  definitions.reduce((sum, it) => sum + estimateTokens(it), 0);

/** The tool definitions that each request carries, before ToolSearch has loaded any more. */
export function definitionsSent(
  { builtIn, servers, toolSearch }: ToolCatalogue,
  { chosen, search }: Pick<OverheadInput, 'chosen' | 'search'>,
): ToolDefinition[] {
  const own = builtIn.filter(({ name }) => chosen.includes(name));
  const served = Object.entries(servers).flatMap(([name, tools]) =>
    chosen.includes(name) ? tools : [],
  );
  if (!search) return [...own, ...served];
  const description = `${toolSearch.description}\nDeferred: ${served.map(({ name }) => name).join(', ') || 'none'}.`;
  return [...own, { ...toolSearch, description }];
}

/**
 * Works out a conversation's request sizes and running cost, when each request carries
 * `definitions` tokens of tool definitions.
 */
export function overheadOf(
  definitions: number,
  { window, requests, model }: Omit<OverheadInput, 'chosen' | 'search'>,
) {
  const { opening, growthPerRequest, outputPerRequest } = CONVERSATION;
  const sizes = Array.from(
    { length: requests },
    (_, index) => definitions + opening + index * growthPerRequest,
  );
  const fitting = sizes
    .filter((size) => size <= window)
    .map((input) => ({ input, output: outputPerRequest }));
  const [plain, cached] = [false, true].map((caching) => {
    const costs = costsOf(model, fitting, caching);
    return costs && runningTotals(costs);
  });
  return { sizes, requestsThatFit: fitting.length, plain, cached };
}
