import type { SyntheticEvent } from 'react';
import { useRunDraft, useSandbox } from '../context.ts';

const DRAFT = 'prompt';

export function MessageEditor({ text }: { text: string }) {
  const { store } = useSandbox();
  const [edited, setEdited] = useRunDraft<string | undefined>(DRAFT, undefined);
  if (edited === undefined)
    return (
      <button className="link-button" onClick={() => setEdited(text)}>
        Edit the message
      </button>
    );

  const send = (event: SyntheticEvent) => {
    event.preventDefault();
    void store.act({ type: 'rerun', prompt: edited.trim() || text }, DRAFT);
  };
  return (
    <form className="stack" onSubmit={send}>
      <textarea
        className="field"
        aria-label="Message"
        value={edited}
        autoFocus={edited === text}
        onChange={({ target }) => setEdited(target.value)}
      />
      <div className="button-row">
        <button className="button primary">Start again with this</button>
        <button className="button" type="button" onClick={() => setEdited(undefined)}>
          Cancel
        </button>
      </div>
    </form>
  );
}
