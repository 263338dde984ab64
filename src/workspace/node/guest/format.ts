import { inspect } from './inspect.ts';

const plain = (value: unknown) => (typeof value === 'string' ? value : inspect(value));

function asString(value: unknown): string {
  if (typeof value !== 'object' || value === null)
    return typeof value === 'function' ? String(value) : plain(value);
  const builtIn = [Object, Array, Error, Date].map(({ prototype }) => prototype.toString);
  return !value.toString || builtIn.includes(value.toString)
    ? inspect(value, { depth: 0 })
    : String(value);
}

const PLACEHOLDERS: Record<string, (value: unknown) => string> = {
  '%s': asString,
  '%d': (value) => inspect(typeof value === 'bigint' ? value : Number(value)),
  '%i': (value) => inspect(typeof value === 'bigint' ? value : parseInt(String(value))),
  '%f': (value) => inspect(parseFloat(String(value))),
  '%j': (value) => JSON.stringify(value),
  '%o': (value) => inspect(value, { depth: 4 }),
  '%O': (value) => inspect(value),
  '%c': () => '',
};

export function format(...values: unknown[]): string {
  const [template, ...rest] = values;
  if (typeof template !== 'string' || rest.length === 0) return values.map(plain).join(' ');
  const filled = template.replace(/%[sdifjoOc%]/g, (placeholder) => {
    const convert = PLACEHOLDERS[placeholder];
    if (!convert) return '%';
    return rest.length > 0 ? convert(rest.shift()) : placeholder;
  });
  return [filled, ...rest.map(plain)].join(' ');
}
