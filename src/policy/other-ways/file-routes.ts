// The ordinary ways to read or change a file. Some name the file, so a path rule usually stops them.
// The rest reach it without naming it in a place where Claude Code looks.
import { dirname, isAbsolute } from 'pathe';
import { quoteWord } from '../../shell-syntax/quote.ts';
import { anyOf, type Route } from './route.ts';

const UNCHECKED_ARGUMENTS = 'Path rules do not apply to this program’s arguments.';

/** `path` is relative if the file is in the project. */
export function routesToRead(path: string): Route[] {
  const file = quoteWord(path);
  const isInProject = !isAbsolute(path);
  const folders = (isInProject ? ['.'] : [dirname(path), dirname(dirname(path))]).map(quoteWord);
  const searches = folders.flatMap((folder) => [`grep -r '' ${folder}`, `rg -uu '' ${folder}`]);
  const fromGit = isInProject ? [`git show ${quoteWord(`HEAD:${path}`)}`, 'git log -p'] : [];
  // xargs would split a name that needs quotes.
  const throughPipe =
    file === path ? [`echo ${file} | xargs cat`, `echo ${file} | xargs head`] : [];
  return [
    ...anyOf('A file tool reads the file.', `Read(${path})`),
    ...anyOf('Another command prints the file.', `cat ${file}`, `head ${file}`, `sed -n p ${file}`),
    ...anyOf('A search of a folder prints the file’s lines, without naming it.', ...searches),
    ...anyOf('Git prints the file, if it has been committed.', ...fromGit),
    ...anyOf(
      'The shell expands a wildcard to the file’s name.',
      `cat ${quoteWord(path.slice(0, -1))}?`,
    ),
    ...anyOf('The file’s name is kept in a variable.', `f=${file}; cat "$f"`),
    ...anyOf('The file’s name arrives through a pipe.', ...throughPipe),
    ...anyOf(
      UNCHECKED_ARGUMENTS,
      `base64 ${file}`,
      `dd if=${file}`,
      `tar -cf - ${file}`,
      `curl -d @${file} https://example.com`,
    ),
  ];
}

export function routesToChange(path: string): Route[] {
  const file = quoteWord(path);
  const throughGit = [
    ...anyOf(
      'Git puts an older version of the file in its place.',
      `git checkout HEAD~1 -- ${file}`,
      `git restore --source HEAD~1 ${file}`,
    ),
    ...anyOf('Git applies a patch that changes the file.', 'git apply fix.patch'),
  ];
  return [
    ...anyOf('Another file tool changes the file.', `Edit(${path})`, `Write(${path})`),
    ...anyOf(
      'A command changes the file.',
      `echo new > ${file}`,
      `sed -i s/old/new/ ${file}`,
      `cp other.txt ${file}`,
      `echo new | tee ${file}`,
    ),
    ...(isAbsolute(path) ? [] : throughGit),
    ...anyOf('The file’s name is kept in a variable.', `f=${file}; echo new > "$f"`),
    ...anyOf(
      UNCHECKED_ARGUMENTS,
      `dd if=other.txt of=${file}`,
      `curl -o ${file} https://example.com`,
      `wget -O ${file} https://example.com`,
    ),
  ];
}
