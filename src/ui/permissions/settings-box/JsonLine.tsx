import { memo } from 'react';
import '../../text/code.css';

/** A file that is all on one line would have too many tokens to draw at every key. */
const MAX_COLOURED_LENGTH = 5000;

/** No token of JSON spans lines, so a line can be coloured alone, even in a file that is invalid. */
const TOKEN = /("(?:[^"\\]|\\.)*"?|-?\d[\d.eE+-]*|\b(?:true|false|null)\b)/;

function kindOf(token: string, following = ''): string {
  if (!token.startsWith('"')) return 'number';
  return following.trimStart().startsWith(':') ? 'name' : 'string';
}

export const JsonLine = memo(function JsonLine({ text }: { text: string }) {
  if (text.length > MAX_COLOURED_LENGTH) return text;
  return text.split(TOKEN).map((piece, index, pieces) =>
    index % 2 === 0 ? (
      piece
    ) : (
      <span key={index} data-token={kindOf(piece, pieces[index + 1])}>
        {piece}
      </span>
    ),
  );
});
