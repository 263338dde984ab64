// Cuts code into coloured tokens. The grammars are large, so this module loads on demand.
import bash from 'refractor/bash';
import { refractor } from 'refractor/core';
import css from 'refractor/css';
import diff from 'refractor/diff';
import javascript from 'refractor/javascript';
import json from 'refractor/json';
import python from 'refractor/python';
import sql from 'refractor/sql';
import toml from 'refractor/toml';
import typescript from 'refractor/typescript';
import yaml from 'refractor/yaml';
import type { Language } from './languages.ts';

for (const grammar of [bash, css, diff, javascript, json, python, sql, toml, typescript, yaml])
  refractor.register(grammar);

export type TokenKind = 'keyword' | 'string' | 'number' | 'name' | 'comment' | 'added' | 'removed';

export interface Token {
  text: string;
  /** Plain text has no kind. */
  kind?: TokenKind;
}

type SyntaxNode = ReturnType<typeof refractor.highlight>['children'][number];

/** Prism tells dozens of classes apart. These are the ones that get a colour. */
const CLASSES: Record<TokenKind, string[]> = {
  keyword: ['keyword', 'decorator', 'atrule', 'important'],
  string: ['string', 'regex'],
  number: ['number', 'boolean', 'constant', 'variable'],
  name: ['function', 'class-name', 'builtin', 'property', 'key', 'selector'],
  comment: ['comment', 'coord'],
  added: ['inserted'],
  removed: ['deleted'],
};

const KIND_OF_CLASS = new Map(
  Object.entries(CLASSES).flatMap(([kind, names]) =>
    names.map((name) => [name, kind as TokenKind]),
  ),
);

const MAX_HIGHLIGHTED_LENGTH = 10_000;
const VERY_LONG_WORD = /\w{200}/;

/**
 * Colouring holds up the page, so it stops part of the way through a long text. It also stops at a
 * very long word, such as embedded data, because some grammars take quadratic time over one.
 */
function lengthToHighlight(text: string): number {
  const longWord = text.slice(0, MAX_HIGHLIGHTED_LENGTH).search(VERY_LONG_WORD);
  return longWord === -1 ? MAX_HIGHLIGHTED_LENGTH : longWord;
}

function tokensOf(node: SyntaxNode, outerKind?: TokenKind): Token[] {
  if (node.type === 'text') return [{ text: node.value, kind: outerKind }];
  if (node.type !== 'element') return [];
  const classes = [node.properties.className].flat();
  const kind = classes.map((name) => KIND_OF_CLASS.get(String(name))).find(Boolean) ?? outerKind;
  return node.children.flatMap((child) => tokensOf(child, kind));
}

/** Returns the tokens of each line. Joined up again, they are exactly the text. */
export function highlight(text: string, language: Language): Token[][] {
  const end = lengthToHighlight(text);
  const { children } = refractor.highlight(text.slice(0, end), language);
  const rest: Token = { text: text.slice(end) };
  const lines: Token[][] = [[]];
  for (const { text, kind } of [...children.flatMap((node) => tokensOf(node)), rest]) {
    for (const [index, piece] of text.split('\n').entries()) {
      if (index > 0) lines.push([]);
      if (piece) lines.at(-1)?.push({ text: piece, kind });
    }
  }
  return lines;
}
