/** Every kind of warning, with its heading. Within a severity, the more harmful come first. */
export const TITLES = {
  'ignored-setting': 'Settings that are ignored',
  'dead-hook': 'Hooks that never run',
  'any-command': 'Rules that allow every command',
  'runs-anything': 'Rules for programs that run others',
  'whole-drive': 'Access to a whole drive or home folder',
  deletes: 'Open-ended rules for commands that delete',
  publishes: 'Open-ended rules for commands that send or publish',
  'any-website': 'Rules that allow any website',
  malformed: 'Entries that are not rules',
  'never-matches': 'Rules that never match',
  'one-slash': 'Paths that start from the wrong folder',
  'unknown-tool': 'Rules for a tool that may not exist',
  'exact-guard': 'Guards that one more argument gets past',
  shadowed: 'Rules that a stricter rule covers',
  'shell-fragment': 'Saved pieces of loops and conditions',
  'glued-star': 'Stars with no space before them',
  'not-modelled': 'Settings that this course does not model',
};

export type Kind = keyof typeof TITLES;
