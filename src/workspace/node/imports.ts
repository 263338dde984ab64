import type { ImportDeclaration, Program } from 'acorn';
import { explainMissing, exportsOf, withPrefix } from './builtins.ts';
import type { ProgramError } from './process.ts';

/** Finds the first import that the sandbox cannot supply. QuickJS would not say where it is. */
export function findMissingImport({ body }: Program): ProgramError | undefined {
  for (const statement of body) {
    const message = statement.type === 'ImportDeclaration' && objectionTo(statement);
    if (message) return { kind: 'unavailable', message, line: statement.loc?.start.line };
  }
  return undefined;
}

function objectionTo({ source, specifiers }: ImportDeclaration): string | undefined {
  const module = String(source.value);
  const builtin = exportsOf(module);
  if (!builtin) return explainMissing(module);

  const known = ['default', ...builtin.exports, ...builtin.lacks];
  const missing = specifiers
    .filter((specifier) => specifier.type === 'ImportSpecifier')
    .map(({ imported }) =>
      imported.type === 'Identifier' ? imported.name : String(imported.value),
    )
    .find((name) => !known.includes(name));
  return missing && explainMissing(missing, withPrefix(module), builtin.exports);
}
