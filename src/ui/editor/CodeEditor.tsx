import { lazy, Suspense, useEffect, useRef, useState } from 'react';
import { loadAdditions } from './additions.ts';
import type { Cursor, EditorProps } from './editor-props.ts';
import './editor.css';

/** If Monaco fails to load, the plain text area simply stays. */
const Monaco = lazy(() =>
  loadAdditions()
    .then(() => import('./Monaco.tsx'))
    .catch(() => ({ default: () => <></> })),
);

interface Props extends EditorProps {
  /** Monaco is large, so it loads only once this is true. */
  active: boolean;
  /** False while `text` may not be the file's real content yet. */
  ready: boolean;
}

function focusLine(area: HTMLTextAreaElement, line: number): void {
  const above = area.value.split('\n').slice(0, line - 1);
  const offset = above.reduce((sum, { length }) => sum + length + 1, 0);
  area.setSelectionRange(offset, offset);
  area.focus();
}

/** A plain text area that can be typed in at once, and that Monaco takes over when it has loaded. */
export function CodeEditor({ active, ready, ...props }: Props) {
  const [replaced, setReplaced] = useState(false);
  const plain = useRef<HTMLTextAreaElement>(null);

  const { jump } = props;
  useEffect(() => {
    if (!jump || !plain.current) return;
    focusLine(plain.current, jump.line);
    jump.done();
  }, [jump]);

  function handOver(): Cursor | undefined {
    const area = plain.current;
    setReplaced(true);
    if (!area || area !== document.activeElement) return undefined;
    const lines = area.value.slice(0, area.selectionEnd).split('\n');
    return { lineNumber: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
  }

  return (
    <div className="editor">
      {!replaced && (
        <textarea
          ref={plain}
          aria-label={props.name}
          value={props.text}
          readOnly={!ready || props.original !== undefined}
          wrap="off"
          spellCheck={false}
          onChange={({ target }) => props.onChange(target.value)}
        />
      )}
      {active && ready && (
        <Suspense>
          <Monaco {...props} takeOver={handOver} />
        </Suspense>
      )}
    </div>
  );
}
