/**
 * The commands that run as real programs. Each is a download of its own, so just-bash's version
 * is kept wherever the recorded commands show no fault in it. For a few of these, the shell's
 * `REAL_ONLY_FOR` narrows that to certain arguments.
 */
export const COREUTILS = [
  'base64',
  'bc',
  'cat',
  'cmp',
  'cp',
  'cut',
  'date',
  'echo',
  'find',
  'head',
  'ln',
  'ls',
  'mkdir',
  'mv',
  'nl',
  'od',
  'paste',
  'printf',
  'realpath',
  'rm',
  'seq',
  'sort',
  'stat',
  'tac',
  'tail',
  'tee',
  'touch',
  'tr',
  'truncate',
  'uniq',
  'wc',
];
