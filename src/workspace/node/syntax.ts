import { parse, type Program, type Token } from 'acorn';

/** A module of plain JavaScript. */
export interface Syntax {
  code: string;
  tree: Program;
  tokens: Token[];
}

export function parseModule(code: string): Syntax {
  const tokens: Token[] = [];
  const tree = parse(code, {
    ecmaVersion: 'latest',
    sourceType: 'module',
    locations: true,
    onToken: tokens,
  });
  return { code, tree, tokens };
}
