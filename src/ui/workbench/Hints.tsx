import ReactMarkdown, { type Components } from 'react-markdown';
import { Button } from '../controls/Button.tsx';
import { Code } from '../text/Code.tsx';
import { useWorkbench } from './context.ts';

const COMPONENTS: Components = {
  pre: ({ children }) => <pre className="output">{children}</pre>,
  code: ({ className, children }) => (
    <code>
      {/^language-(ts|typescript)$/.test(className ?? '') ? (
        <Code text={String(children).trimEnd()} language="typescript" />
      ) : (
        children
      )}
    </code>
  ),
};

interface Props {
  index: number;
  onChange(index: number): void;
}

/** Shows one hint at a time. Each gives away more than the one before. */
export default function Hints({ index, onChange }: Props) {
  const { hints } = useWorkbench().outline;
  return (
    <div className="stack" role="group" aria-label="Hints">
      <div className="button-row">
        <Button unavailable={index === 0} onClick={() => onChange(index - 1)}>
          Previous hint
        </Button>
        <Button unavailable={index >= hints.length - 1} onClick={() => onChange(index + 1)}>
          Another hint
        </Button>
        <span className="muted">
          {index + 1} of {hints.length}
        </span>
      </div>
      <div className="stack" aria-live="polite">
        <ReactMarkdown components={COMPONENTS}>{hints[index]}</ReactMarkdown>
      </div>
    </div>
  );
}
