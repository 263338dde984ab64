import { lazy, Suspense } from 'react';
import './editor.css';

const Monaco = lazy(() => import('./Monaco.tsx').catch(() => ({ default: Plain })));

export interface EditorProps {
  name: string;
  text: string;
  /** Shows the difference from this text, in place of the editor. */
  original?: string;
  onChange(text: string): void;
}

/** Stands in while Monaco loads, and for good if it cannot. */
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

/** Monaco is large, so it loads only once `active`. */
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
