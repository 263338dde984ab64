import type { ToolDefinition } from '../../../agent/messages.ts';

interface Schema {
  type?: string;
  description?: string;
  enum?: string[];
  items?: Schema;
  minItems?: number;
  properties?: Record<string, Schema>;
  required?: string[];
}

export interface Field {
  name: string;
  kind: 'line' | 'text' | 'number' | 'choice' | 'json';
  required: boolean;
  description?: string;
  choices?: string[];
  /** For a field that takes JSON, an empty value of the right shape for the learner to fill in. */
  skeleton?: string;
}

/** What the form holds for one call: each field's text. */
export type Values = Record<string, string>;

const LONG_FIELDS = /(content|_string|_source|command|code|plan|prompt|body|text)$/;

function skeletonOf({
  type,
  items,
  minItems = 1,
  properties = {},
  required = [],
  enum: choices,
}: Schema): unknown {
  if (type === 'array') return Array.from({ length: minItems }, () => skeletonOf(items ?? {}));
  if (type === 'object')
    return Object.fromEntries(required.map((name) => [name, skeletonOf(properties[name] ?? {})]));
  return choices?.[0] ?? '';
}

export function formFieldsOf({ input_schema }: ToolDefinition): Field[] {
  const { properties = {}, required = [] }: Schema = input_schema;
  return Object.entries(properties).map(([name, schema]): Field => {
    const field = { name, description: schema.description, required: required.includes(name) };
    const choices = schema.type === 'boolean' ? ['true', 'false'] : schema.enum;
    if (choices) return { ...field, kind: 'choice', choices };
    if (schema.type === 'string')
      return { ...field, kind: LONG_FIELDS.test(name) ? 'text' : 'line' };
    if (schema.type === 'integer' || schema.type === 'number') return { ...field, kind: 'number' };
    return { ...field, kind: 'json', skeleton: JSON.stringify(skeletonOf(schema)) };
  });
}

/**
 * Text that does not parse is sent as it is, so the learner sees the error that a model would get.
 */
function valueOf({ kind, choices }: Field, text: string): unknown {
  if (kind === 'line' || kind === 'text' || (kind === 'choice' && choices?.[0] !== 'true'))
    return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export const fieldText = (values: Values, field: Field) =>
  values[field.name] ?? (field.required ? (field.skeleton ?? '') : '');

export function inputOf(tool: ToolDefinition, values: Values): Record<string, unknown> {
  const filled = formFieldsOf(tool).filter(
    (field) => field.required || fieldText(values, field) !== '',
  );
  return Object.fromEntries(
    filled.map((field) => [field.name, valueOf(field, fieldText(values, field))]),
  );
}

export function formValuesOf(input: unknown): Values {
  const entries = Object.entries(Object(input));
  return Object.fromEntries(
    entries.map(([name, value]) => [
      name,
      typeof value === 'string' ? value : JSON.stringify(value),
    ]),
  );
}
