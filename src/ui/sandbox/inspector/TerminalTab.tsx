import { useEffect, useRef } from 'react';
import { useRunDraft, useSandbox } from '../context.ts';

export default function TerminalTab() {
  const { store, rows } = useSandbox();
  const [line, setLine] = useRunDraft('terminal', '');
  const log = useRef<HTMLPreElement>(null);
  const entries = rows.filter((row) => row.kind === 'terminal');
  useEffect(() => void log.current?.scrollTo(0, log.current.scrollHeight), [entries.length]);

  return (
    <div className="terminal">
      <pre className="output" ref={log} tabIndex={0} role="log" aria-label="Terminal output">
        {entries.length === 0 &&
          'Your own shell, on the same files. No rule applies to it, and the model is not told.'}
        {entries
          .map(({ line, output, exitCode }) =>
            [`$ ${line}`, output, exitCode !== 0 && `[exit ${exitCode}]`]
              .filter(Boolean)
              .join('\n'),
          )
          .join('\n')}
      </pre>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          setLine(undefined);
          void store.act({ type: 'terminal', line });
        }}
      >
        <input
          className="field mono"
          value={line}
          onChange={({ target }) => setLine(target.value)}
          aria-label="Command"
          placeholder="$"
          required
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
        />
      </form>
    </div>
  );
}
