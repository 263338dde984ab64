// The tasks that Try it offers. They run on the `slugs` project, and each script goes by the results
// that the learner's harness really sends.
import { compareWithReadme, whatIsASlug } from './first-steps.ts';
import { readOutside, removeDraft } from './gate.ts';
import { searchLogs } from './long-run.ts';
import { overloaded } from './overloaded.ts';
import { makeTestsPass, writeExample } from './work.ts';

export const TASKS = [
  whatIsASlug,
  compareWithReadme,
  writeExample,
  makeTestsPass,
  removeDraft,
  readOutside,
  overloaded,
  searchLogs,
];
