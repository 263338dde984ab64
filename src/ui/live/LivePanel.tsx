import { useRunDraft, useSandbox } from '../sandbox/context.ts';
import AccountPanel from './AccountPanel.tsx';

const SYSTEM_DRAFT = 'system';

export default function LivePanel() {
  const { store, setup } = useSandbox();
  const [system, setSystem] = useRunDraft(SYSTEM_DRAFT, setup.system);
  return (
    <AccountPanel drives="the same loop">
      <details>
        <summary>System prompt</summary>
        <form
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            void store.act({ type: 'restart', system }, SYSTEM_DRAFT);
          }}
        >
          <textarea
            className="field mono"
            aria-label="System prompt"
            value={system}
            onChange={({ target }) => setSystem(target.value)}
          />
          <div>
            <button className="button">Start a new conversation with it</button>
          </div>
        </form>
      </details>
    </AccountPanel>
  );
}
