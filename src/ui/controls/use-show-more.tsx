import { useState } from 'react';
import { Button } from './Button.tsx';

/** Cuts a long list short, and gives the button that lengthens it while there is more to show. */
export function useShowMore<Item>(items: Item[], pageSize: number, noun: string) {
  const [length, setLength] = useState(pageSize);
  const showMore = (
    <div className="button-row">
      <Button onClick={() => setLength(length + pageSize)}>Show more {noun}</Button>
    </div>
  );
  return { shown: items.slice(0, length), showMore: items.length > length ? showMore : undefined };
}
