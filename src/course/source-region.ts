// Lessons quote the real source, so that what they show cannot drift from what runs. A quotable
// region lies between a `// #region NAME` line and its `// #endregion`, as editors also understand.

const START = /^\s*\/\/ ?#region\s+(.+?)\s*$/;
const END = /^\s*\/\/ ?#endregion\b/;

/** Returns a region's lines, unindented and without markers. Throws an error that names the cause. */
export function extractRegion(source: string, name: string): string {
  const lines = source.split(/\r?\n/);
  const names = lines.map((line) => START.exec(line)?.[1]);
  const start = names.indexOf(name);
  if (start === -1) {
    const others = names.filter(Boolean).join(', ') || 'none';
    throw new Error(`It has no region "${name}". Its regions are: ${others}.`);
  }
  if (names.lastIndexOf(name) !== start) throw new Error(`It has two regions named "${name}".`);

  const region: string[] = [];
  let depth = 1;
  for (const line of lines.slice(start + 1)) {
    if (START.test(line)) depth++;
    else if (!END.test(line)) region.push(line);
    else if (--depth === 0) return unindent(region, name);
  }
  throw new Error(`Its region "${name}" has no #endregion.`);
}

function unindent(lines: string[], name: string): string {
  const indents = lines.filter((line) => line.trim()).map((line) => line.search(/\S/));
  if (indents.length === 0) throw new Error(`Its region "${name}" is empty.`);
  const indent = Math.min(...indents);
  return lines.map((line) => line.slice(indent)).join('\n');
}

const DECLARATION = /^(?:export )?(?:async )?(?:function|const|interface|type) (\w+)/;
const COMMENT = /^(\/\/|\/\*| \*)/;
/** In formatted code, a statement goes on while its lines are indented, or close a bracket. */
const CONTINUATION = /^([\s)\]}]|$)/;

/**
 * Returns a top-level declaration, with the comment above it. This is for files that learners
 * take away, in which a region's markers would be clutter.
 */
export function extractDeclaration(source: string, name: string): string {
  const lines = source.split(/\r?\n/);
  const first = lines.findIndex((line) => DECLARATION.exec(line)?.[1] === name);
  if (first === -1) throw new Error(`It declares no "${name}" at its top level.`);
  const start = lines.findLastIndex((line, index) => index < first && !COMMENT.test(line)) + 1;
  const end = lines.findIndex((line, index) => index > first && !CONTINUATION.test(line));
  return lines
    .slice(start, end === -1 ? undefined : end)
    .join('\n')
    .trimEnd();
}
