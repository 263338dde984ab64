import { useState } from 'react';

interface Props {
  /** The files' paths, relative to the project's root. */
  paths: string[];
  open: string;
  marks: ReadonlyMap<string, string>;
  onOpen(path: string): void;
}

/** Small projects start unfolded. In a large one, a folder is drawn only once it is opened. */
const MAX_UNFOLDED = 40;

export function FileTree(props: Props) {
  return (
    <div className="file-tree" role="group" aria-label="Files">
      <Level {...props} folder="" unfolded={props.paths.length <= MAX_UNFOLDED} />
    </div>
  );
}

type LevelProps = Props & { folder: string; unfolded: boolean };

function Level(props: LevelProps) {
  const { paths, folder, open, marks, onOpen } = props;
  const groups = Map.groupBy(
    paths,
    (path) => /^[^/]*\/?/.exec(path.slice(folder.length))?.[0] ?? '',
  );
  const names = [...groups.keys()].sort(
    (a, b) => Number(b.endsWith('/')) - Number(a.endsWith('/')) || a.localeCompare(b),
  );
  return (
    <ul>
      {names.map((name) => (
        <li key={name}>
          {name.endsWith('/') ? (
            <Folder {...props} name={name} folder={folder + name} paths={groups.get(name) ?? []} />
          ) : (
            <button
              aria-current={folder + name === open}
              data-path={folder + name}
              onClick={() => onOpen(folder + name)}
            >
              <span>{name}</span>
              {marks.get(folder + name) && <b title="git status">{marks.get(folder + name)}</b>}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

function Folder({ name, ...props }: LevelProps & { name: string }) {
  const [unfolded, setUnfolded] = useState(props.unfolded || props.open.startsWith(props.folder));
  return (
    <>
      <button className="muted" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
        <span>{name}</span>
      </button>
      {unfolded && <Level {...props} />}
    </>
  );
}
