import { counted } from '../../text/counted.ts';

/** A sentence or two on how one list of tool names differs from the expected one. */
export function compareRoutes(actual: string[], expected: string[]): string {
  const route = (names: string[]) => names.join(' › ') || 'no calls';
  if (route(actual) === route(expected))
    return `The model took the same route as the solution: ${route(actual)}.`;

  const surplus = (these: string[], those: string[]) =>
    [...new Set(these)].flatMap((name) => {
      const [here, there] = [these, those].map((names) => names.filter((it) => it === name).length);
      const more = (here ?? 0) - (there ?? 0);
      return more > 0 ? counted(more, `${name} call`) : [];
    });
  const [added, dropped] = [surplus(actual, expected), surplus(expected, actual)];
  const differences = [
    added.length > 0 && `added ${added.join(', ')}`,
    dropped.length > 0 && `left out ${dropped.join(', ')}`,
  ];
  const how = differences.filter(Boolean).join(' and ') || 'made the same calls in another order';
  return `The model's route was ${route(actual)}, and the solution's is ${route(expected)}. It ${how}.`;
}
