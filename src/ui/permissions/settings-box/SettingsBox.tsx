// A text area for JSON, with colours, line numbers and marked lines. The text area itself is
// transparent, and lies over a drawing of the same text. So it is an ordinary field to a keyboard,
// a phone and a screen reader, and there is no editor to download.
import { useEffect, useMemo, useRef, type ComponentProps } from 'react';
import { Lines } from './Lines.tsx';
import type { Marks } from './marks.ts';
import './settings-box.css';

const LINES_IN_RUN = 100;

interface Props extends ComponentProps<'textarea'> {
  value: string;
  marks: Marks;
  /** Each new object is a request to put the cursor and the focus on a line. */
  jump?: { line: number };
}

function runsOf(text: string): string[] {
  const lines = text.split(/\r\n?|\n/);
  return Array.from({ length: Math.ceil(lines.length / LINES_IN_RUN) }, (_, index) =>
    lines.slice(index * LINES_IN_RUN, (index + 1) * LINES_IN_RUN).join('\n'),
  );
}

function goToLine(box: HTMLElement, area: HTMLTextAreaElement, line: number): void {
  const lines = area.value.split('\n', line);
  const end = lines.join('\n').length;
  const start = end - (lines.at(-1)?.trimStart().length ?? 0);
  area.setSelectionRange(start, start);
  area.focus({ preventScroll: true });
  box.querySelector(`[data-line="${line}"]`)?.scrollIntoView({ block: 'center' });
}

export function SettingsBox({ marks, jump, ...field }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const area = useRef<HTMLTextAreaElement>(null);
  const runs = useMemo(() => runsOf(field.value), [field.value]);
  const wantedRun = Math.floor(((jump?.line ?? 1) - 1) / LINES_IN_RUN);

  useEffect(() => {
    if (jump && box.current && area.current) goToLine(box.current, area.current, jump.line);
  }, [jump]);

  return (
    <div className="field mono settings-box" ref={box}>
      <div className="settings-sheet">
        <div className="settings-drawing" aria-hidden="true">
          {runs.map((text, index) => (
            <Lines
              key={index}
              text={text}
              first={index * LINES_IN_RUN + 1}
              marks={marks}
              isNeeded={index === wantedRun}
            />
          ))}
        </div>
        <textarea
          ref={area}
          className="settings-text"
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          {...field}
        />
      </div>
    </div>
  );
}
