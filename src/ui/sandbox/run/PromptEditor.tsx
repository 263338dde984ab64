import { useState } from 'react';
import { useSandbox } from '../context.ts';

export function PromptEditor({ text }: { text: string }) {
  const { store } = useSandbox();
  const [editing, setEditing] = useState(false);
  if (!editing)
    return (
      <button className="link-button" onClick={() => setEditing(true)}>
        Edit the prompt
      </button>
    );
  return (
    <form
      className="stack"
      action={(form) => {
        setEditing(false);
        void store.act({ type: 'rerun', prompt: String(form.get('prompt')).trim() || text });
      }}
    >
      <textarea className="field" name="prompt" aria-label="Prompt" defaultValue={text} autoFocus />
      <div className="button-row">
        <button className="button primary">Start again with this</button>
        <button className="button" type="button" onClick={() => setEditing(false)}>
          Cancel
        </button>
      </div>
    </form>
  );
}
