// Adds calls to a module, to make up for what this build of QuickJS does not report. The functions
// that they call are in `guest/globals.ts`.
import type { AnyNode } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import type { Syntax } from './syntax.ts';

interface Edit {
  at: number;
  insert?: string;
  remove?: number;
  /** Whether it belongs to the code that ends at this place, and not to the code that starts here. */
  closes?: boolean;
}

type Rewrite = (node: AnyNode, parent: AnyNode | undefined, syntax: Syntax) => Edit[];

export const instrumentGuest = (syntax: Syntax) => rewrite(syntax, [handOverPromise]);

export const instrumentProgram = (syntax: Syntax) =>
  rewrite(syntax, [handOverPromise, markLine, noteThrow, tidyStack]);

/** Returns the module's code with no line break added or removed, so every line keeps its number. */
function rewrite(syntax: Syntax, rewrites: Rewrite[]): string {
  const edits: Edit[] = [];
  fullAncestor(syntax.tree, (node, _, ancestors) => {
    for (const editsFor of rewrites) edits.push(...editsFor(node, ancestors.at(-2), syntax));
  });
  // Inner nodes were visited first. Where edits meet, those have to close first and open last.
  const closings = edits.filter(({ closes }) => closes);
  const openings = edits.filter(({ closes }) => !closes).reverse();
  const inOrder = [...closings, ...openings].sort((a, b) => a.at - b.at);

  let rewritten = '';
  let copied = 0;
  for (const { at, insert = '', remove = 0 } of inOrder) {
    rewritten += syntax.code.slice(copied, at) + insert;
    copied = at + remove;
  }
  return rewritten + syntax.code.slice(copied);
}

const wrap = (before: string, { start, end }: AnyNode, after: string): Edit[] => [
  { at: start, insert: before },
  { at: end, insert: after, closes: true },
];

/** A bare loop or an unpacking has no line of its own in QuickJS, but a call beside it has. */
const markLine: Rewrite = (node) => {
  switch (node.type) {
    case 'WhileStatement':
    case 'DoWhileStatement':
    case 'ForStatement':
      return wrap('{ __markLine(); ', node.body, ' }');
    case 'VariableDeclarator':
      return node.init && node.id.type !== 'Identifier'
        ? [{ at: node.start, insert: ' {} = __markLine(), ' }]
        : [];
    default:
      return [];
  }
};

/** A thrown value that is not an error has no stack to give its line. */
const noteThrow: Rewrite = (node) =>
  node.type === 'ThrowStatement' ? wrap(' __noteThrow((', node.argument, '))') : [];

/** In Node, `error.stack` starts with the message, and programs print it for that. */
const tidyStack: Rewrite = (node) =>
  node.type === 'MemberExpression' &&
  node.object.type === 'Identifier' &&
  node.property.type === 'Identifier' &&
  node.property.name === 'stack'
    ? wrap('__tidyStack(', node.object, ')')
    : [];

/**
 * QuickJS does not say when a promise rejects unhandled, so `guest/rejections.ts` watches every
 * promise. An async function's own promise is out of its sight, so each such function hands it over:
 *
 *     async function f(x) { BODY }
 *     function f(...args) { return watch((async (x) => { BODY })(...args)); }
 */
const handOverPromise: Rewrite = (node, parent, { code, tokens }) => {
  if (!('async' in node) || !node.async || node.generator) return [];
  const [open, close] = ['{ return __watchPromise((', ')(...__args)); }'];
  if (node.type === 'ArrowFunctionExpression') return wrap(`(...__args) => ${open}`, node, close);

  // A method's node starts at its parameters, so its `async` belongs to its parent.
  const isMethod = parent && code[node.start] === '(';
  const head = tokens.filter(
    ({ start }) => start >= (isMethod ? parent : node).start && start < node.body.start,
  );
  const keyword = head.find(({ start, end }) => code.slice(start, end) === 'async');
  const opening = head.find(({ start }) => start >= node.start && code[start] === '(');
  const closing = head.at(-1);
  if (!keyword || !opening || !closing) throw new Error('An async function has no head.');
  return [
    { at: keyword.start, remove: 'async'.length },
    { at: opening.start, insert: `(...__args) ${open}async ` },
    { at: closing.end, insert: ' =>', closes: true },
    { at: node.end, insert: close, closes: true },
  ];
};
