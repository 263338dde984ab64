import type { Call } from '../../agent/conversation.ts';
import { toText } from '../../text/to-text.ts';
import type { CodeProps } from '../text/Code.tsx';
import { languageOfPath } from '../text/languages.ts';
import { fieldsOf } from './describe-call.ts';

const STARTS_AS_JSON = /^(\[\s*)?\{\s*"/;
const STARTS_AS_DIFF = /^(diff --git |--- .*\n\+\+\+ )/;

/** Chooses how to highlight a call's result: a Read by its file's name, any other by how it starts. */
export function languageOfResult(
  call: Pick<Call, 'name' | 'input'>,
  text: string,
): Omit<CodeProps, 'text'> {
  if (call.name === 'Read')
    return { language: languageOfPath(toText(fieldsOf(call).file_path)), numbered: true };
  if (STARTS_AS_JSON.test(text)) return { language: 'json' };
  return STARTS_AS_DIFF.test(text) ? { language: 'diff' } : {};
}
