import type { Request, Response } from '../../../../agent/messages.ts';
import { estimateTokens } from '../../../../models/cost/tokens.ts';
import { formatInteger } from '../../../text/numbers.ts';
import { Output } from '../../../text/Output.tsx';

const MAX_IMAGE_LENGTH = 80;

const json = (value: unknown) =>
  JSON.stringify(
    value,
    (key, item: unknown) =>
      key === 'data' && typeof item === 'string' && item.length > MAX_IMAGE_LENGTH
        ? `${item.slice(0, MAX_IMAGE_LENGTH)}…`
        : item,
    2,
  );

function Section({ title, value, open }: { title: string; value: unknown; open?: boolean }) {
  return (
    <details open={open}>
      <summary>
        <code>{title}</code>{' '}
        <span className="muted">≈ {formatInteger(estimateTokens(value))} tokens</span>
      </summary>
      <Output label={title} language="json" text={json(value)} />
    </details>
  );
}

export function RequestJson({ request: { system, tools, messages } }: { request: Request }) {
  return (
    <div>
      <Section title="system" value={system} />
      <Section title="tools" value={tools} open={tools.length === 1} />
      <Section title="messages" value={messages} open />
    </div>
  );
}

export function ResponseJson({ response }: { response: Response }) {
  return <Output label="The response" language="json" text={json(response)} />;
}
