import { useEffect, useId, useRef, useState } from 'react';
import { Button } from '../../controls/Button.tsx';
import { focusTaskButton, panelHasFocus } from './follow.ts';
import { endOf } from './text-ends.ts';
import type { Question } from './try-it-store.ts';

const MAX_QUESTION_LENGTH = 20_000;

/** The program's own question, as a terminal would show it, and the ways to type an answer. */
export function QuestionForm({ question }: { question: Question }) {
  const form = useRef<HTMLFormElement>(null);
  const textId = useId();
  const [line, setLine] = useState('');

  // The focus goes to the form and not to Yes, or a second press of Enter would approve a call unread.
  useEffect(() => {
    if (panelHasFocus(form.current)) form.current?.focus({ preventScroll: true });
  }, []);

  function answer(text: string): void {
    if (form.current) focusTaskButton(form.current);
    question.answer(text);
  }

  return (
    <form
      className="program-question stack"
      ref={form}
      tabIndex={-1}
      aria-label="Your harness asks"
      aria-describedby={textId}
      onSubmit={(event) => {
        event.preventDefault();
        answer(line);
      }}
    >
      <strong>Your harness asks</strong>
      <pre id={textId}>
        {endOf(question.text.trim(), MAX_QUESTION_LENGTH) || 'It is waiting for a line of input.'}
      </pre>
      <div className="button-row">
        {/* The next question may appear under the pointer, so a double click must answer only once. */}
        <Button primary onClick={({ detail }) => detail < 2 && answer('y')}>
          Yes
        </Button>
        <Button onClick={({ detail }) => detail < 2 && answer('n')}>No</Button>
        <input
          className="field mono"
          aria-label="Another answer"
          placeholder="or type a line"
          value={line}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          onChange={({ target }) => setLine(target.value)}
        />
        <Button type="submit">Send</Button>
      </div>
    </form>
  );
}
