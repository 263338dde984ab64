import { useState } from 'react';
import { counted } from '../../../../text/counted.ts';
import { Output } from '../../../text/Output.tsx';
import type { Block } from './blocks.ts';

const MAX_PREVIEW_LENGTH = 200;
/** Only the last blocks of a long request are drawn, so that stepping does not slow down. */
const PAGE_OF_BLOCKS = 60;

function BlockView({ block }: { block: Block }) {
  const { label, tone, preview, body, callId, isError, status } = block;
  const [open, setOpen] = useState(false);
  return (
    <details
      className="request-block"
      data-tone={tone}
      data-status={status}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <strong>{label}</strong> {callId && <code className="request-block-id">{callId}</code>}{' '}
        {isError && <code className="problem">is_error</code>}{' '}
        <span className="request-block-preview">{preview.slice(0, MAX_PREVIEW_LENGTH)}</span>{' '}
        <span className="request-block-status">{status}</span>
      </summary>
      {open && <Output label={label} {...body} />}
    </details>
  );
}

/** Blocks in the order in which they travel. Each one opens to show all of its text. */
export function BlockStack({ label, blocks }: { label: string; blocks: Block[] }) {
  const [shown, setShown] = useState(PAGE_OF_BLOCKS);
  const first = Math.max(0, blocks.length - shown);
  return (
    <ol className="request-blocks plain-list" aria-label={label}>
      {first > 0 && (
        <li>
          <button className="link-button" onClick={() => setShown(blocks.length)}>
            Show {counted(first, 'earlier block')}
          </button>
        </li>
      )}
      {blocks.slice(first).map((block, offset) => (
        <li key={first + offset}>
          <BlockView block={block} />
        </li>
      ))}
    </ol>
  );
}
