// This module starts Monaco's services, and a feature that is imported after that cannot find its
// own. So import a feature here, or else through `additions.ts`.
import { loader } from '@monaco-editor/react';
import * as monaco from 'monaco-editor/editor.js';
import EditorWorker from 'monaco-editor/editor/editor.worker.js?worker';
import 'monaco-editor/features/codicon/register.js';
import 'monaco-editor/features/diffEditor/register.js';
import 'monaco-editor/features/find/register.js';
import 'monaco-editor/languages/definitions/ini/register.js';
import 'monaco-editor/languages/definitions/javascript/register.js';
import 'monaco-editor/languages/definitions/markdown/register.js';
import 'monaco-editor/languages/definitions/python/register.js';
import 'monaco-editor/languages/definitions/shell/register.js';
import 'monaco-editor/languages/definitions/sql/register.js';
import 'monaco-editor/languages/definitions/yaml/register.js';
import { addedWorkers } from './additions.ts';

const LANGUAGES: Record<string, string> = {
  py: 'python',
  sh: 'shell',
  md: 'markdown',
  sql: 'sql',
  js: 'javascript',
  ts: 'javascript',
  toml: 'ini',
  yml: 'yaml',
  yaml: 'yaml',
  json: 'json',
  jsonl: 'json',
  ipynb: 'json',
};

export const languageOf = (name: string) =>
  LANGUAGES[name.split('.').at(-1)?.toLowerCase() ?? ''] ?? 'plaintext';

// Without this, @monaco-editor/react would download its own copy of Monaco from a CDN.
loader.config({ monaco });
const getWorker = (_: string, label: string) => addedWorkers.get(label)?.() ?? new EditorWorker();
Object.assign(globalThis, { MonacoEnvironment: { getWorker } });

// Monaco's own JSON support is a language service with a second worker, and colour is enough here.
monaco.languages.register({ id: 'json' });
monaco.languages.setMonarchTokensProvider('json', {
  tokenizer: {
    root: [
      [/"(?:[^"\\]|\\.)*"(?=\s*:)/, 'keyword'],
      [/"(?:[^"\\]|\\.)*"/, 'string'],
      [/-?\d[\d.eE+-]*|true|false|null/, 'number'],
    ],
  },
});

const THEMES = {
  light: {
    base: 'vs',
    background: '#ffffff',
    added: '#176b48',
    removed: '#ad261f',
    muted: '575f70',
    keyword: '3b4bd8',
    string: '93440a',
    number: '176b48',
    type: '0b6561',
  },
  dark: {
    base: 'vs-dark',
    background: '#191c24',
    added: '#74d6a3',
    removed: '#ff9d96',
    muted: 'a2a9b8',
    keyword: 'a3aeff',
    string: 'f9b27c',
    number: '74d6a3',
    type: '6fd6d0',
  },
} as const;

for (const [name, { base, background, added, removed, muted, ...tokens }] of Object.entries(
  THEMES,
)) {
  monaco.editor.defineTheme(name, {
    base,
    inherit: true,
    rules: Object.entries({ ...tokens, comment: muted, 'string.sql': tokens.string }).map(
      ([token, foreground]) => ({ token, foreground }),
    ),
    colors: {
      'editor.background': background,
      // The last two digits are an opacity. A changed word's tint lies on top of its line's.
      'diffEditor.insertedLineBackground': `${added}14`,
      'diffEditor.insertedTextBackground': `${added}14`,
      'diffEditor.removedLineBackground': `${removed}14`,
      'diffEditor.removedTextBackground': `${removed}14`,
      'editorLineNumber.foreground': `#${muted}`,
      'editorLineNumber.dimmedForeground': `#${muted}`,
    },
  });
}

void document.fonts
  .load('12px "JetBrains Mono Variable"')
  .then(() => monaco.editor.remeasureFonts());

export type { monaco };
