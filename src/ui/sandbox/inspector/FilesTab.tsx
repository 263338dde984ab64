import { useEffect, useState } from 'react';
import { messageOf } from '../../../text/error-message.ts';
import { resolvePath } from '../../../workspace/paths.ts';
import { textAt } from '../../../workspace/snapshot.ts';
import { Segmented } from '../../controls/Segmented.tsx';
import { CodeEditor } from '../../editor/CodeEditor.tsx';
import { siteUrl } from '../../url.ts';
import { useFileText, useSandbox } from '../context.ts';
import { FileTree } from './FileTree.tsx';

const VIEWS = [
  { value: 'edit', label: 'Edit' },
  { value: 'diff', label: 'Diff' },
] as const;
const GIT_PAUSE_MS = 300;

/** Returns git's short status for each file, by its path in the project. */
function useGitMarks(): ReadonlyMap<string, string> {
  const { store, root, changed, ready, busy, journal } = useSandbox();
  const [marks, setMarks] = useState(new Map<string, string>());
  const wanted = ready && !busy && changed.length > 0;
  const latest = journal.checkpoints.at(-1);
  useEffect(() => {
    if (!wanted) return undefined;
    const timer = setTimeout(async () => {
      const entries = Object.entries(await store.gitStatus());
      setMarks(new Map(entries.map(([path, mark]) => [path.slice(root.length + 1), mark.trim()])));
    }, GIT_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [store, root, wanted, latest]);
  return changed.length > 0 ? marks : new Map();
}

export function FilesTab() {
  const sandbox = useSandbox();
  const { store, outline, root, files, changed, journal, activated, ready } = sandbox;
  const first = outline.openFile ?? 'README.md';
  const chosen = sandbox.view.file;
  const setChosen = (file: string) => store.setView({ file });
  const [view, setView] = useState<'edit' | 'diff'>('edit');
  const [naming, setNaming] = useState(false);
  const marks = useGitMarks();

  const paths = [...files].flatMap(([path, { kind }]) =>
    kind === 'file' && path.startsWith(`${root}/`) && !path.includes('/.git/')
      ? path.slice(root.length + 1)
      : [],
  );
  const name =
    [chosen, first, changed[0]?.slice(root.length + 1)].find((it) => it && paths.includes(it)) ??
    paths[0] ??
    first;
  const path = resolvePath(root, name);
  const text = useFileText(path);
  const original =
    view === 'diff'
      ? (textAt(journal.checkpoints[0]?.fileChanges ?? files, path) ?? '')
      : undefined;

  async function create(form: FormData) {
    const wanted = String(form.get('path')).trim();
    setNaming(false);
    if (wanted && !files.has(resolvePath(root, wanted)))
      await store.act({ type: 'edit', path: wanted, text: '' });
    setChosen(resolvePath(root, wanted).slice(root.length + 1));
  }

  async function openInTraces() {
    const { saveLog } = await import('../../traces/saved.ts');
    location.assign(siteUrl(`/traces/?saved=${await saveLog(name, text)}`));
  }

  return (
    <div className="files">
      <FileTree paths={paths} open={name} marks={marks} onOpen={setChosen} />
      <div className="files-bar button-row spread">
        {naming ? (
          <form action={create}>
            <input
              className="field mono"
              name="path"
              aria-label="Path of the new file"
              placeholder="path/to/file, then Enter"
              autoFocus
            />
          </form>
        ) : (
          <code>{name}</code>
        )}
        <span className="button-row">
          {name.endsWith('.jsonl') && (
            <button
              className="link-button"
              onClick={() =>
                openInTraces().catch((error: unknown) => store.set({ problem: messageOf(error) }))
              }
            >
              Open in Traces
            </button>
          )}
          <button className="link-button" onClick={() => setNaming(!naming)}>
            {naming ? 'Cancel' : 'New file'}
          </button>
          <Segmented label="View" options={VIEWS} value={view} onChange={setView} />
        </span>
      </div>
      {/[\0\uFFFD]/.test(text) ? (
        <p className="muted padded">This is not UTF-8 text, so it cannot be edited here.</p>
      ) : (
        <CodeEditor
          key={path}
          name={name}
          text={text}
          original={original}
          active={activated}
          ready={ready}
          onChange={(text) => store.edit(path, text)}
        />
      )}
    </div>
  );
}
