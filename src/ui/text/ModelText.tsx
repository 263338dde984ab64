import { lazy, Suspense } from 'react';
import { Prose } from './Prose.tsx';

/** If the renderer does not download, the text is still there to read. */
const Markdown = lazy(() => import('./Markdown.tsx').catch(() => ({ default: PlainText })));

/** The Markdown renderer is large, so it loads only for text that uses more than inline code. */
const NEEDS_MARKDOWN = /\*\*\S|```|^#{1,6} |\]\(/m;
const MAX_MARKDOWN_LENGTH = 20_000;

function PlainText({ text }: { text: string }) {
  return (
    <p className="said">
      <Prose text={text} />
    </p>
  );
}

export function ModelText({ text }: { text: string }) {
  const plain = <PlainText text={text} />;
  if (text.length > MAX_MARKDOWN_LENGTH || !NEEDS_MARKDOWN.test(text)) return plain;
  return (
    <Suspense fallback={plain}>
      <Markdown text={text} />
    </Suspense>
  );
}
