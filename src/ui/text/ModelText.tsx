import { lazy, Suspense } from 'react';
import { Prose } from './Prose.tsx';

const Markdown = lazy(() => import('./Markdown.tsx'));

/** The Markdown renderer is large, so it loads only for text that uses more than inline code. */
const NEEDS_MARKDOWN = /\*\*\S|```|^#{1,6} |\]\(/m;
const MAX_MARKDOWN_LENGTH = 20_000;

export function ModelText({ text }: { text: string }) {
  const plain = (
    <p className="said">
      <Prose text={text} />
    </p>
  );
  if (text.length > MAX_MARKDOWN_LENGTH || !NEEDS_MARKDOWN.test(text)) return plain;
  return (
    <Suspense fallback={plain}>
      <Markdown text={text} />
    </Suspense>
  );
}
