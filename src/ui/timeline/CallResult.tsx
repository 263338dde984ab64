import type { Call } from '../../agent/conversation.ts';
import { isError, resultText, type ToolResult } from '../../agent/result.ts';
import { Excerpt } from '../text/Output.tsx';
import { Picture } from './Picture.tsx';
import { languageOfResult } from './result-language.ts';

const MAX_PREVIEW_LENGTH = 120;

interface Props {
  call: Call;
  result: ToolResult;
  /** A result that is not open shows only its summary, or else its first line. */
  open: boolean;
  onOpen(): void;
}

/** The lower half of a call's card: what goes back to the model. */
export function CallResult({ call, result, open, onOpen }: Props) {
  const text = resultText(result);
  const failed = isError(result);
  return (
    <div className="card-result" data-tone={failed ? 'deny' : 'result'}>
      <p>
        {!open && (
          <button className="link-button" onClick={onOpen}>
            Show
          </button>
        )}
        <strong>{failed ? 'Error result' : 'Result'}</strong>{' '}
        {result.summary ?? (open ? '' : text.split('\n', 1)[0]?.slice(0, MAX_PREVIEW_LENGTH))}
      </p>
      {open && <Excerpt label="The result" text={text} {...languageOfResult(call, text)} />}
      {open && result.images?.map((image, index) => <Picture key={index} image={image} />)}
    </div>
  );
}
