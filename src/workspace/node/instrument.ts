// Adds calls to a module, to make up for two things that this build of QuickJS does not report.
//
// It does not say when a promise rejects unhandled, so `guest/rejections.ts` watches every promise.
// An async function's own promise is out of its sight, so each such function hands it over:
//
//   async function f(x) { BODY }
//   function f(...args) { return watch((async (x) => { BODY })(...args)); }
//
// It knows only the line of a function's latest call, so each pass of a loop makes a call. A limit
// can then point at an endless loop that has none of its own.
import type { AnyNode, Function as FunctionNode } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import type { Syntax } from './syntax.ts';

const OPEN = '{ return __watchPromise((';
const CLOSE = ')(...__args)); }';

interface Edit {
  at: number;
  insert?: string;
  remove?: number;
}

/** Returns the module's code with no line break added or removed, so every line keeps its number. */
export function instrument(syntax: Syntax): string {
  const edits: Edit[] = [];
  fullAncestor(syntax.tree, (node, _, ancestors) => {
    if ('async' in node && node.async && !node.generator)
      edits.push(...handOverPromise(node, ancestors.at(-2), syntax));
    if (
      node.type === 'WhileStatement' ||
      node.type === 'DoWhileStatement' ||
      node.type === 'ForStatement'
    ) {
      // This goes before any edit to the body's own first token, and the body was visited first.
      edits.unshift({ at: node.body.start, insert: '{ __markLine(); ' });
      edits.push({ at: node.body.end, insert: ' }' });
    }
  });

  let rewritten = '';
  let copied = 0;
  for (const { at, insert = '', remove = 0 } of edits.toSorted((a, b) => a.at - b.at)) {
    rewritten += syntax.code.slice(copied, at) + insert;
    copied = at + remove;
  }
  return rewritten + syntax.code.slice(copied);
}

function handOverPromise(
  node: FunctionNode,
  parent: AnyNode | undefined,
  { code, tokens }: Syntax,
): Edit[] {
  const close = { at: node.end, insert: CLOSE };
  if (node.type === 'ArrowFunctionExpression')
    return [{ at: node.start, insert: `(...__args) => ${OPEN}` }, close];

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
    { at: opening.start, insert: `(...__args) ${OPEN}async ` },
    { at: closing.end, insert: ' =>' },
    close,
  ];
}
