import { useMemo } from 'react';
import { diffFile } from '../../../agent/diff.ts';
import type { RunRecord } from '../../../course/workbench/record.ts';
import { counted } from '../../../text/counted.ts';
import { languageOfPath } from '../../text/languages.ts';
import { DiffView } from '../../timeline/DiffView.tsx';
import { Disclosure } from './Disclosure.tsx';
import { PagedText } from './PagedText.tsx';
import type { RunProps } from './shown-run.tsx';
import '../../timeline/timeline.css';
import './run.css';

const MAX_FILES = 200;
const MAX_OPEN_FILES = 5;
/** A diff draws whole lines, and one line of a larger file could be long enough to freeze the page. */
const MAX_DIFF_LENGTH = 100_000;
const TONES = { new: 'allow', changed: 'ask', removed: 'deny' };

interface ProjectFile {
  path: string;
  before?: string;
  after?: string;
  change?: keyof typeof TONES;
}

function changeOf(before?: string, after?: string): ProjectFile['change'] {
  if (before === after) return undefined;
  if (before === undefined) return 'new';
  return after === undefined ? 'removed' : 'changed';
}

/** Every file that was there before the run or after it, with the changed ones first. */
function filesOf({ filesBefore, filesAfter }: RunRecord): ProjectFile[] {
  // A file may be named `constructor`, which every plain object seems to have.
  const befores = new Map(Object.entries(filesBefore));
  const afters = new Map(Object.entries(filesAfter));
  const files = [...new Set([...befores.keys(), ...afters.keys()])].sort().map((path) => {
    const [before, after] = [befores.get(path), afters.get(path)];
    return { path, before, after, change: changeOf(before, after) };
  });
  return [...files.filter(({ change }) => change), ...files.filter(({ change }) => !change)];
}

export default function FilesPanel({ run }: RunProps) {
  if (!run) {
    return (
      <p className="muted">
        Run the checks, or give your harness a task in Try it. The project’s files will be here,
        with whatever your program changed.
      </p>
    );
  }
  const files = filesOf(run);
  if (files.length === 0)
    return <p>This run’s project had no files, and your program made none.</p>;
  const changed = files.filter(({ change }) => change).length;
  return (
    <>
      <p>{changed > 0 ? counted(changed, 'file') : 'No file'} changed.</p>
      <ul className="plain-list" aria-label="Files">
        {files.slice(0, MAX_FILES).map((file, index) => (
          <li key={`${file.change} ${file.path}`}>
            <Disclosure
              summary={<Title {...file} />}
              startsOpen={index < Math.min(changed, MAX_OPEN_FILES)}
            >
              <Contents {...file} />
            </Disclosure>
          </li>
        ))}
      </ul>
      {files.length > MAX_FILES && (
        <p className="muted">… and {counted(files.length - MAX_FILES, 'more file')}.</p>
      )}
    </>
  );
}

function Title({ path, change }: ProjectFile) {
  return (
    <>
      <code>{path}</code>{' '}
      {change && (
        <span className="pill" data-tone={TONES[change]}>
          {change}
        </span>
      )}
    </>
  );
}

function Contents({ path, before = '', after, change }: ProjectFile) {
  const text = after ?? before;
  const showsDiff = change && Math.max(before.length, text.length) <= MAX_DIFF_LENGTH;
  const diff = useMemo(
    () => showsDiff && diffFile(path, before, after ?? ''),
    [showsDiff, path, before, after],
  );
  if (diff) return <DiffView diff={diff} />;
  if (!text) return <p className="muted">An empty file.</p>;
  return (
    <>
      {change && <p className="muted">It is too large to compare, so this is its last text.</p>}
      <PagedText label={path} text={text} language={languageOfPath(path)} />
    </>
  );
}
