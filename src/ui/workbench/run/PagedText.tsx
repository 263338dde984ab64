import { useState } from 'react';
import { Button } from '../../controls/Button.tsx';
import type { CodeProps } from '../../text/Code.tsx';
import { Excerpt } from '../../text/Output.tsx';

const PART_LENGTH = 20_000;

/** Shows a text of any size without freezing the page, by drawing one part of it at a time. */
export function PagedText({ text, label, language }: CodeProps & { label: string }) {
  const parts = Math.ceil(text.length / PART_LENGTH);
  const [wanted, setWanted] = useState(1);
  if (parts <= 1) return <Excerpt {...{ text, label, language }} />;

  const part = Math.min(wanted, parts);
  const goTo = (target: number) => ({
    unavailable: target === part || target < 1 || target > parts,
    onClick: () => setWanted(target),
  });
  return (
    <>
      <div className="button-row" role="group" aria-label={`Parts of: ${label}`}>
        <Button {...goTo(part - 1)}>Previous</Button>
        <Button {...goTo(part + 1)}>Next</Button>
        <Button {...goTo(parts)}>Last</Button>
        <span className="muted" role="status">
          Part {part} of {parts}
        </span>
      </div>
      {/* A part may begin inside a string, where highlighting would get every colour wrong. */}
      <Excerpt label={label} text={text.slice((part - 1) * PART_LENGTH, part * PART_LENGTH)} />
    </>
  );
}
