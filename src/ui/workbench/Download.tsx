import { Button } from '../controls/Button.tsx';
import { download } from '../download.ts';
import { useWorkbench } from './context.ts';
import { FILE_NAME } from './file.ts';

/** The warning comes before the button, so that nobody has the file without having seen it. */
export function Download() {
  const { store } = useWorkbench();
  return (
    <div className="stack" role="group" aria-label="Download">
      <p>
        The same file runs in your terminal, with Node 22.18 or later and bash, and no packages:
      </p>
      <pre className="output">ANTHROPIC_API_KEY=... node {FILE_NAME} "task"</pre>
      <p className="alert" data-tone="ask">
        <strong>There, nothing is simulated.</strong> Its <code>bash</code> tool runs real commands
        as you, and its file tools read and change your real files. Each request costs money. Start
        in a folder that you can afford to lose.
      </p>
      <div className="button-row">
        <Button primary onClick={() => download(FILE_NAME, store.source, 'text/typescript')}>
          Save the file
        </Button>
      </div>
    </div>
  );
}
