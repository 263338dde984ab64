import { useMemo } from 'react';
import { Excerpt } from '../../text/Output.tsx';
import { PagedText } from './PagedText.tsx';

interface Props {
  name: 'Request' | 'Response';
  /** Its first line, such as `POST /v1/messages`. */
  line: string;
  headers: Record<string, string>;
  body: string;
}

/** A body that is not JSON is shown just as it was sent. */
function readable(body: string) {
  try {
    return { text: JSON.stringify(JSON.parse(body), null, 2), language: 'json' } as const;
  } catch {
    return { text: body };
  }
}

export function HttpMessage({ name, line, headers, body }: Props) {
  const head = [line, ...Object.entries(headers).map(([key, value]) => `${key}: ${value}`)];
  const shown = useMemo(() => readable(body), [body]);
  return (
    <div className="http-message">
      <strong>{name}</strong>
      <Excerpt label={`${name} headers`} text={head.join('\n')} />
      {body ? (
        <PagedText label={`${name} body`} {...shown} />
      ) : (
        <p className="muted">It has no body.</p>
      )}
    </div>
  );
}
