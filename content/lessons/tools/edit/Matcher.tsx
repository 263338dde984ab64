import { useState, type ReactNode } from 'react';
import { Column, Columns, Listing, Pill, Sentence, useHydrated, type Line } from '#figure';
import { ambiguous, noMatch } from '#src/tools/edit/failures.ts';
import { replaceText } from '#src/tools/edit/replace.ts';
import { PATH, SHAPES } from './shapes.ts';

const SUGGESTIONS = ['width, height', 'area(width, height', 'width*height', '2\t    return'];

/** The file's lines, with a mark round every match. A match can run over several lines. */
function markedLines(wanted: string, tone: Line['tone']): Line[] {
  const pieces = wanted ? SHAPES.split(wanted) : [SHAPES];
  const lines: ReactNode[][] = [[]];
  function append(text: string, isMatch: boolean) {
    text.split('\n').forEach((part, index) => {
      if (index > 0) lines.push([]);
      const line = lines.at(-1);
      line?.push(
        isMatch ? (
          <mark key={line.length} data-tone={tone}>
            {part}
          </mark>
        ) : (
          part
        ),
      );
    });
  }
  pieces.forEach((piece, index) => {
    if (index > 0) append(wanted, true);
    append(piece, false);
  });
  return lines.slice(0, -1).map((text) => ({ text }));
}

function outcomeOf(wanted: string, matches: number): string {
  if (!wanted) return 'Type some text from the file.';
  if (matches === 1)
    return 'There is exactly one match, so Edit would put `new_string` in its place.';
  const { message } = matches === 0 ? noMatch(PATH) : ambiguous(PATH, matches);
  return `Edit changes nothing, and tells the model: “${message}”`;
}

export function Matcher() {
  const hydrated = useHydrated();
  const [wanted, setWanted] = useState(SUGGESTIONS[0] ?? '');
  const matches = wanted ? replaceText(SHAPES, wanted, '').matches : 0;
  const tone = matches === 1 ? 'allow' : 'deny';
  return (
    <div className="figure-parts">
      <Columns>
        <Column>
          <label className="figure-heading">
            Type an <code>old_string</code>
            <textarea
              className="field mono"
              value={wanted}
              readOnly={!hydrated}
              spellCheck={false}
              autoCapitalize="off"
              autoComplete="off"
              onChange={({ target }) => setWanted(target.value)}
            />
          </label>
          <fieldset className="figure-choices" disabled={!hydrated}>
            <legend>Or try one of these</legend>
            {SUGGESTIONS.map((text) => (
              <button key={text} aria-pressed={text === wanted} onClick={() => setWanted(text)}>
                <code>{text}</code>
              </button>
            ))}
          </fieldset>
        </Column>
        <Column>
          <Listing title={PATH} lines={markedLines(wanted, tone)} />
          <p>
            <Pill tone={tone} label={matches === 1 ? '1 match' : `${matches} matches`} />
          </p>
        </Column>
      </Columns>
      <Sentence text={outcomeOf(wanted, matches)} />
    </div>
  );
}
