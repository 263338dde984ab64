// The one table of programs. Whether a command is read-only, which files it names and what it runs
// all come from the same entry, so that they cannot drift apart. Every entry was found by recording
// the real product; docs/conformance.md says how.
import { EDITING_PROGRAMS } from './editing.ts';
import { git } from './git.ts';
import { INTERPRETERS } from './interpreters.ts';
import type { Program } from './program.ts';
import { SCRIPTED_PROGRAMS } from './scripted.ts';
import { SEARCH_PROGRAMS } from './search.ts';
import { SHELL_PROGRAMS } from './shell.ts';
import { SYSTEM_PROGRAMS } from './system.ts';
import { TEXT_PROGRAMS } from './text.ts';

const PROGRAMS = new Map<string, Program>(
  Object.entries({
    ...TEXT_PROGRAMS,
    ...SEARCH_PROGRAMS,
    ...SCRIPTED_PROGRAMS,
    ...EDITING_PROGRAMS,
    ...SYSTEM_PROGRAMS,
    ...SHELL_PROGRAMS,
    ...INTERPRETERS,
    git,
  }),
);

/** Nothing is known of a program that is not in the table, nor of one named by a path. */
export const programNamed = (name = ''): Program => PROGRAMS.get(name) ?? {};
