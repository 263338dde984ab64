import { memo, useEffect, useRef, useState } from 'react';
import { JsonLine } from './JsonLine.tsx';
import type { Marks } from './marks.ts';

interface Props {
  text: string;
  /** The number of the first of these lines. */
  first: number;
  marks: Marks;
  /** Set if the lines must be drawn even while they are out of sight. */
  isNeeded: boolean;
}

/** A run of lines. Out of sight it is plain text of the same height, which costs far less. */
export const Lines = memo(function Lines({ text, first, marks, isNeeded }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const [isInSight, setInSight] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setInSight(entries.at(-1)?.isIntersecting ?? false),
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);

  return (
    <div ref={element}>
      {isNeeded || isInSight ? (
        text.split('\n').map((line, index) => (
          <div key={index} data-line={first + index} data-mark={marks.get(first + index)}>
            <JsonLine text={line} />
            {'\n'}
          </div>
        ))
      ) : (
        <div>{`${text}\n`}</div>
      )}
    </div>
  );
});
