// The programs that run code. Code that is written on the command line could read any file, so the
// read fence asks about it. A script in a file, as in `python3 a.py`, is not looked into.
import { each, onlyAs, type Program, type ProgramTable } from './program.ts';

/** A letter counts anywhere in a group of options, so `-Itest` is taken to contain `-e`. */
function takesCodeAfter(letters: string, word?: RegExp): Program {
  const option = new RegExp(`^-[^-]*[${letters}]`);
  return { announcesCode: (arg) => option.test(arg) || Boolean(word?.test(arg)) };
}

const likeNode = takesCodeAfter('ep', /^--(eval|print)(=|$)/);

export const INTERPRETERS: ProgramTable = {
  ...each('sh bash zsh dash', { ...takesCodeAfter('c'), isShell: true }),
  ksh: takesCodeAfter('c'),
  ...each('python python3', { ...takesCodeAfter('c'), ...onlyAs(/^--version$/) }),
  node: { ...likeNode, ...onlyAs(/^(-v|--version)$/) },
  ...each('nodejs bun tsx', likeNode),
  ...each('ruby lua Rscript osascript', takesCodeAfter('e')),
  perl: takesCodeAfter('eE'),
  php: takesCodeAfter('r'),
  deno: { announcesCode: (arg) => arg === 'eval' },
};
