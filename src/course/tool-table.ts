import { definitionOf, type Category, type Tool } from '../agent/tool.ts';
import { estimateTokens } from '../models/cost/tokens.ts';
import type { Access } from '../permissions/decision.ts';
import { TOOLS } from '../tools/index.ts';

export interface ToolFacts {
  name: string;
  category: Category;
  description: string;
  status?: string;
  readOnly: boolean;
  /** Whether the tool asks for permission in the default mode, when there are no rules. */
  asks: string;
  tokens: number;
  fields: { name: string; required: boolean; description?: string }[];
}

const ASKS: Record<Access['kind'], string> = {
  read: 'Only outside the project',
  edit: 'Yes',
  command: 'Unless it only reads',
  fetch: 'Yes',
  agent: 'No',
  plan: 'Yes',
  tool: 'Yes',
};

function factsOf(tool: Tool): ToolFacts {
  const { name, category, description, status, readOnly } = tool;
  const definition = definitionOf(tool);
  const { properties = {}, required = [] } = definition.input_schema as {
    properties?: Record<string, { description?: string }>;
    required?: string[];
  };
  const access = tool.access(Object.fromEntries(required.map((field) => [field, ''])));
  return {
    ...{ name, category, description, status, readOnly },
    asks: access.kind === 'tool' && access.unasked ? 'No' : ASKS[access.kind],
    tokens: estimateTokens(definition),
    fields: Object.entries(properties).map(([field, { description }]) => ({
      name: field,
      description,
      required: required.includes(field),
    })),
  };
}

export const toolTable = (): ToolFacts[] => TOOLS.map(factsOf);
