import { getNodeValue, parseTree, type Node } from 'jsonc-parser';
import type { JsonPath } from '../settings/json.ts';

export interface Keys {
  /** The line of the key that a path starts with, or of the key inside it. */
  lineOf(path: JsonPath): number | undefined;
  /** The keys that are written again further down, and so do not count. */
  overwritten: { key: string; line: number; value: unknown }[];
}

/** Finds the keys of a settings file, two levels deep, in one pass over its text. */
export function keysIn(source: string): Keys {
  const text = source.replace(/^\uFEFF/, '');
  const found = new Map<string, { key: string; line: number; node: Node }>();
  const overwritten: Keys['overwritten'] = [];
  let [line, counted] = [1, 0];

  function visit({ type, children = [] }: Node, parent?: string): void {
    const siblings: typeof found = new Map();
    for (const { offset, children: [name, node] = [] } of type === 'object' ? children : []) {
      if (!name || !node) continue;
      for (; counted < offset; counted++) if (text[counted] === '\n') line++;
      const key = String(name.value);
      const earlier = siblings.get(key);
      if (earlier) overwritten.push({ key, line: earlier.line, value: getNodeValue(earlier.node) });
      siblings.set(key, { key, line, node });
      found.set(parent === undefined ? key : `${parent}.${key}`, { key, line, node });
      if (parent === undefined) visit(node, key);
    }
  }

  try {
    const tree = parseTree(text);
    if (tree) visit(tree);
  } catch {
    // This parser recurses, so it overflows the stack on nesting that `JSON.parse` accepts.
  }
  return { lineOf: (path) => found.get(path.slice(0, 2).join('.'))?.line, overwritten };
}
