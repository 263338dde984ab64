import { ResultSizes } from '#figure';
import { grepTool, namesOnly, plainGrep, ripgrep } from './examples.ts';

const SEARCHES = [
  {
    option: 'The Grep tool',
    call: grepTool,
    says: 'Unless it is told otherwise, Grep gives only names, and skips whatever `.gitignore` lists.',
  },
  {
    option: '`grep -rn`',
    call: plainGrep,
    says: 'Plain `grep` prints every matching line, and most of them are from the packages in `.venv`.',
  },
  {
    option: '`grep -rl`',
    call: namesOnly,
    says: '`-l` prints only names, which helps. But `grep` still searches `.venv`, unless you add `--exclude-dir`.',
  },
  {
    option: '`rg -n`',
    call: ripgrep,
    says: '`rg` is ripgrep, which skips what `.gitignore` lists. Here it prints lines, but it takes `-l` too.',
  },
];

export const SearchSizes = () => <ResultSizes label="Search with" ways={SEARCHES} />;
