import type { Call } from '../../agent/conversation.ts';
import { toText } from '../../text/to-text.ts';
import { Icon } from '../controls/Icon.tsx';
import { ModelText } from '../text/ModelText.tsx';
import { Excerpt } from '../text/Output.tsx';
import { fieldsOf } from './describe-call.ts';

const listOf = (value: unknown): Record<string, unknown>[] =>
  Array.isArray(value) ? value.map(Object) : [];

export function TodoList({ call }: { call: Call }) {
  return (
    <ul className="todos" aria-label="To-do list">
      {listOf(fieldsOf(call).todos).map(({ content, status }, index) => (
        <li key={index} data-status={toText(status)}>
          <Icon
            name={status === 'completed' ? 'allow' : status === 'in_progress' ? 'step' : 'open'}
          />
          <span>{toText(content)}</span>
          <span className="muted">{toText(status).replace('_', ' ')}</span>
        </li>
      ))}
    </ul>
  );
}

function Options({ options }: { options: [string, unknown][] }) {
  return (
    <p className="card-line options">
      {options.map(([key, value]) => (
        <span key={key}>
          {key}: {JSON.stringify(value)?.slice(0, 200)}
        </span>
      ))}
    </p>
  );
}

/**
 * Shows the input that does not fit in the card's heading. A model wrote it, so it may have any
 * shape.
 */
export function CallInput({ call }: { call: Call }) {
  const fields = fieldsOf(call);
  switch (call.name) {
    case 'TodoWrite':
      return <TodoList call={call} />;
    case 'ExitPlanMode':
      return (
        <div className="card-line">
          <ModelText text={toText(fields.plan ?? '')} />
        </div>
      );
    case 'RunCode':
      return <Excerpt label="The program" language="javascript" text={toText(fields.code ?? '')} />;
    // These two are tools of the harness that the learner builds.
    case 'write_file':
      return <Excerpt label="The file’s text" text={toText(fields.content ?? '')} />;
    case 'edit_file':
      return <Options options={Object.entries(fields).filter(([key]) => key !== 'path')} />;
    case 'WebFetch':
      return <p className="card-line muted">Asks of the page: {toText(fields.prompt ?? '')}</p>;
    case 'AskUserQuestion':
      return call.result ? null : (
        <p className="card-line muted">
          {listOf(fields.questions)
            .map(({ question }) => toText(question))
            .join(' ')}
        </p>
      );
    default: {
      const {
        file_path,
        notebook_path,
        command,
        pattern,
        url,
        query,
        skill,
        task_id,
        description,
        prompt,
        content,
        new_source,
        ...rest
      } = fields;
      const changed = call.preview ?? call.result?.diff;
      const options = Object.entries(rest).filter(([key]) => !(changed && key.endsWith('_string')));
      const titled =
        file_path ??
        notebook_path ??
        command ??
        pattern ??
        url ??
        query ??
        skill ??
        task_id ??
        description;
      // At a prompt the user sees what the model says its command is for, which may be untrue.
      if (command && description && call.decision?.verdict === 'ask')
        options.unshift(['description', description]);
      if (options.length === 0 || titled === undefined) return null;
      return <Options options={options} />;
    }
  }
}
