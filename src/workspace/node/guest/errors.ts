export const currentStack = () => new Error().stack ?? '';

/** Makes an error with Node's extra fields. Its `stack` can be that of the call that caused it. */
export function nodeError<Fields extends object>(
  message: string,
  fields: Fields & { stack?: string },
  Kind: ErrorConstructor = Error,
): Error & Fields {
  return Object.assign(new Kind(message), fields);
}

function describeReceived(value: unknown): string {
  if (value === undefined || value === null) return String(value);
  if (typeof value === 'object') return `an instance of ${value.constructor?.name ?? 'Object'}`;
  return `type ${typeof value} (${typeof value === 'string' ? `'${value}'` : String(value)})`;
}

export function invalidType(name: string, expected: string, value: unknown): Error {
  return nodeError(
    `The "${name}" argument must be ${expected}. Received ${describeReceived(value)}`,
    { code: 'ERR_INVALID_ARG_TYPE' },
    TypeError,
  );
}

export function invalidValue(name: string, objection: string, value: string): Error {
  return nodeError(
    `The argument '${name}' ${objection}. Received '${value.replaceAll('\0', '\\x00')}'`,
    { code: 'ERR_INVALID_ARG_VALUE' },
    TypeError,
  );
}

export function requireString(name: string, value: unknown): asserts value is string {
  if (typeof value !== 'string') throw invalidType(name, 'of type string', value);
}

/** What Node's own modules reject with when a signal aborts. */
export function abortError(cause: unknown, stack = currentStack()): Error {
  const error = new Error('The operation was aborted', { cause });
  return Object.assign(error, { code: 'ABORT_ERR', name: 'AbortError', stack });
}
