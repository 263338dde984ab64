import { Block, Column, counted, Slider } from '#figure';
import type { ApiMessage } from '#src/models/messages-api/request.ts';
import { blocksOf, textOf } from '#workbench';
import { history, objectionAfterDropping } from './examples.ts';

interface Props {
  message: ApiMessage;
  isDropped: boolean;
  isStray: boolean;
}

function MessageBlock({ message, isDropped, isStray }: Props) {
  const [call] = blocksOf(message, 'tool_use');
  const [result] = blocksOf(message, 'tool_result');
  const label = call ? `${call.name} call` : result ? 'Result' : 'You';
  const text = call ? Object.values(call.input).join(' ') : textOf(result ?? message);
  if (isDropped) return <Block tone="setup" label={label} tag="dropped" />;
  if (isStray)
    return (
      <Block tone="deny" label={label} tag="has no call" state="new">
        {text}
      </Block>
    );
  return (
    <Block tone={call ? 'model' : result ? 'result' : 'you'} label={label}>
      {text}
    </Block>
  );
}

function sentenceFor(dropped: number, isRefused: boolean): string {
  if (dropped === 0) return 'This is the whole history. Each result comes straight after its call.';
  const cut = `With ${counted(dropped, 'message')} dropped`;
  return isRefused
    ? `${cut}, the API answers 400. The cut fell between a call and its result, so that result now answers nothing.`
    : `${cut}, the API accepts the history, because each call went with its result. But the model no longer knows what they said.`;
}

export function WhereToCut() {
  const frames = history.slice(1).map((_, dropped) => {
    const isRefused = objectionAfterDropping(dropped) !== undefined;
    return {
      option: counted(dropped, 'message'),
      says: sentenceFor(dropped, isRefused),
      view: (
        <Column>
          {history.map((message, index) => (
            <MessageBlock
              key={index}
              message={message}
              isDropped={index > 0 && index <= dropped}
              isStray={isRefused && index === dropped + 1}
            />
          ))}
        </Column>
      ),
    };
  });
  return <Slider label="Drop" frames={frames} start={3} />;
}
