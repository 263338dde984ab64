// A shape checks one value of a settings file, and says in plain words what it should have been.
// This does without Zod, because the permissions page checks settings as soon as it loads, and has
// to stay light.
import { isObject, type JsonPath } from './json.ts';
import { quotePath, quoteValue, type InvalidValue } from './problem.ts';

/** Returns everything that is wrong with a value. A missing value is `undefined`, and is fine. */
export type Shape = (value: unknown, path: JsonPath) => InvalidValue[];

/** `expected` completes the sentence "It must be…". */
export function shape(expected: string, accepts: (value: unknown) => boolean): Shape {
  return (value, path) => {
    if (value === undefined || accepts(value)) return [];
    const message = `${quotePath(path)} must be ${expected}, but is ${quoteValue(value)}.`;
    return [{ path, message }];
  };
}

export const TEXT = shape('text', (value) => typeof value === 'string');
export const BOOLEAN = shape('`true` or `false`', (value) => typeof value === 'boolean');
export const NUMBER = shape('a number', (value) => typeof value === 'number');
export const LIST = shape('a list', Array.isArray);
export const OBJECT = shape('an object', isObject);

export function oneOf(...choices: string[]): Shape {
  const expected = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    choices.map(quoteValue),
  );
  return shape(expected, (value) => typeof value === 'string' && choices.includes(value));
}

export function required(inner: Shape): Shape {
  return (value, path) =>
    value === undefined
      ? [{ path, message: `${quotePath(path)} is missing.` }]
      : inner(value, path);
}

export function listOf(entry: Shape): Shape {
  return (value, path) =>
    Array.isArray(value)
      ? value.flatMap((each, index) => entry(each, [...path, index]))
      : LIST(value, path);
}

/** An object with these fields. It may have others too, which are not checked. */
export function objectWith(fields: Record<string, Shape>): Shape {
  return (value, path) =>
    isObject(value)
      ? Object.entries(fields).flatMap(([key, field]) => field(value[key], [...path, key]))
      : OBJECT(value, path);
}

/** An object with any keys, all of whose values have one shape. */
export function recordOf(entry: Shape): Shape {
  return (value, path) =>
    isObject(value)
      ? Object.entries(value).flatMap(([key, each]) => entry(each, [...path, key]))
      : OBJECT(value, path);
}
