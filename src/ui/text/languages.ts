const EXTENSIONS = {
  bash: ['sh', 'bash'],
  css: ['css'],
  diff: ['diff', 'patch'],
  javascript: ['js', 'mjs', 'cjs', 'jsx'],
  json: ['json', 'jsonl'],
  python: ['py', 'pyi'],
  sql: ['sql'],
  toml: ['toml'],
  typescript: ['ts', 'mts', 'tsx'],
  yaml: ['yaml', 'yml'],
};

/** The languages that can be highlighted. */
export type Language = keyof typeof EXTENSIONS;

export const LANGUAGES = Object.keys(EXTENSIONS) as Language[];

export const languageOfPath = (path: string): Language | undefined =>
  LANGUAGES.find((language) => EXTENSIONS[language].some((end) => path.endsWith(`.${end}`)));
