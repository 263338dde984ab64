import { createContext, Fragment, memo, use, useEffect, useMemo, type ReactNode } from 'react';
import { Observable, useObserved } from '../observable.ts';
import type { highlight, Token } from './highlighter.ts';
import type { Language } from './languages.ts';
import './code.css';

/** While this is false, the code inside does not start the highlighter's download. */
export const MayHighlight = createContext(true);

const highlighter = new Observable<{ highlight?: typeof highlight }>({});
let loading: Promise<void> | undefined;

function loadHighlighter(): void {
  // If the download fails, the code is still there to read, so there is nothing to report.
  loading ??= import('./highlighter.ts').then(
    ({ highlight }) => highlighter.set({ highlight }),
    () => undefined,
  );
}

function draw({ text, kind }: Token, index: number): ReactNode {
  if (!kind) return text;
  return (
    <span key={index} data-token={kind}>
      {text}
    </span>
  );
}

/** Returns each line of the text: plain at first, and in colour once the highlighter has loaded. */
export function useHighlightedLines(text: string, language: Language | undefined): ReactNode[] {
  const wanted = use(MayHighlight) && language !== undefined;
  const { highlight } = useObserved(highlighter);
  useEffect(() => {
    if (wanted) loadHighlighter();
  }, [wanted]);
  return useMemo(
    () =>
      highlight && language
        ? highlight(text, language).map((tokens) => tokens.map(draw))
        : text.split('\n'),
    [highlight, text, language],
  );
}

export interface CodeProps {
  text: string;
  /** Without a language, the text is plain. */
  language?: Language;
  /** Set if each line starts with its number and a tab, as in Read's result. */
  numbered?: boolean;
}

const LINE_NUMBER = /^ *\d+[\t→]/;

/** Highlighted text. It is only ever put into the page as text, never as HTML. */
export const Code = memo(function Code({ text, language, numbered }: CodeProps) {
  const source = text.split('\n');
  const numbers = numbered ? source.map((line) => LINE_NUMBER.exec(line)?.[0] ?? '') : [];
  const code = source.map((line, index) => line.slice(numbers[index]?.length)).join('\n');
  const lines = useHighlightedLines(code, language);
  if (!language) return text;
  return lines.map((line, index) => (
    <Fragment key={index}>
      {index > 0 && '\n'}
      {numbers[index] && <span className="muted">{numbers[index]}</span>}
      {numbered && !numbers[index] ? source[index] : line}
    </Fragment>
  ));
});
