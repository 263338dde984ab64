export const MAIN = 'src/learnpath/main.py';
export const PACKAGE = 'src/learnpath/models/__init__.py';

export const IMPORTS = 'import os\nfrom fastapi import FastAPI\nimport json, sys\n';
export const HEALTH = '    return {"status": "ok"}\n';
export const VERSION =
  '\n\n@app.get("/version")\ndef version():\n    return {"version": "0.1.0"}\n';

export const UNTIDY = `${IMPORTS}\napp = FastAPI()\n\n\n@app.get("/health")\ndef health():\n${HEALTH}`;

/** The third job, as the edits that make it up. */
export const TIDYING = [
  ['import os\n', '"""The Learnpath API."""\n\n'],
  ['import json, sys\n', ''],
  ['app = FastAPI()', 'app = FastAPI(title="Learnpath", version="0.1.0")'],
] as const;

export const tidied = (source: string) =>
  TIDYING.reduce((text, [before, after]) => text.replace(before, after), source);

/** What a script says if the file lacks a line that it was written to change, or has it twice. */
export function whyNotTidy(source: string): string | undefined {
  const [line] = TIDYING.find(([before]) => source.split(before).length !== 2) ?? [];
  return (
    line &&
    `I am a script, written for a file that has the line \`${line.trim()}\` exactly once. This file does not, so I am stopping here.`
  );
}

export const SCENARIO = {
  workspace: 'learnpath',
  files: { [MAIN]: UNTIDY },
  tools: ['Read', 'Edit', 'Write'],
  openFile: MAIN,
};

export const THREE_JOBS = `1. Add a /version endpoint that returns {"version": "0.1.0"} to ${MAIN}.
2. Create an empty ${PACKAGE}.
3. In main.py, give the app a title, and drop the unused imports.`;
