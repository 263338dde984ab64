import { lazy, Suspense } from 'react';
import type { EditorProps } from './editor-props.ts';
import './editor.css';

const Monaco = lazy(() => import('./Monaco.tsx').catch(() => ({ default: Plain })));

/** A plain text area, shown while Monaco loads and kept if Monaco fails to load. */
function Plain({ name, text, onChange, readOnly }: EditorProps & { readOnly?: boolean }) {
  return (
    <textarea
      aria-label={name}
      value={text}
      readOnly={readOnly}
      wrap="off"
      spellCheck={false}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

/** Monaco is large, so it loads only when `active` is true. */
export function CodeEditor({ active, ...props }: EditorProps & { active: boolean }) {
  const waiting = <Plain {...props} readOnly />;
  return (
    <div className="editor">
      {active ? (
        <Suspense fallback={waiting}>
          <Monaco {...props} />
        </Suspense>
      ) : (
        waiting
      )}
    </div>
  );
}
