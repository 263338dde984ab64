import type { Call } from '../../../agent/conversation.ts';
import { isRefusal, isError } from '../../../agent/result.ts';
import {
  Caveats,
  Parts,
  Pipeline,
  STAGE_LABELS,
  stageRowsOf,
  type StageRow,
} from '../../decision/DecisionView.tsx';
import { Prose } from '../../text/Prose.tsx';
import { currentCall, useSandbox } from '../context.ts';

const passed = (name: string, detail: string): StageRow => ({ name, detail, status: 'passed' });
const unreached = (name: string): StageRow => ({ name, detail: '', status: 'not-reached' });
const decided = (name: string, detail: string, tone: StageRow['tone']): StageRow => ({
  name,
  detail,
  tone,
  status: 'decided',
});

const ANSWERS = { yes: 'you said yes', always: 'you said yes, and not to ask again' };

/** The engine's last stage says only whether there is a prompt. This adds what came of it. */
function approvalRow({ decision, answer, result, hooks }: Call): StageRow {
  const name = STAGE_LABELS.prompt;
  const byHook = hooks?.findLast(
    ({ event, output }) => event === 'PermissionRequest' && output?.verdict,
  );
  if (byHook) return decided(name, `a hook ${byHook.effect}`, byHook.output?.verdict);
  const prompt = decision?.stages.find((stage) => stage.name === 'prompt');
  if (prompt?.verdict === 'deny') return decided(name, prompt.detail, 'deny');
  if (decision?.verdict !== 'ask') return unreached(name);
  if (answer?.choice === 'no') return decided(name, 'you said no', 'deny');
  if (answer) return decided(name, ANSWERS[answer.choice], 'allow');
  return result
    ? passed(name, 'you did not answer')
    : decided(name, 'waiting for your answer', 'ask');
}

/** Lists the decision's stages, together with the stages of dispatch before and after it. */
function stageRowsOfCall(call: Call): StageRow[] {
  const { name, decision, result } = call;
  const refused = !decision || isRefusal(result);
  const checked = decision
    ? passed('Validate input', `fits the ${name} schema`)
    : result
      ? decided('Validate input', `failed: ${result.failure}`, 'deny')
      : unreached('Validate input');
  return [
    checked,
    ...(decision ? stageRowsOf(decision) : Object.values(STAGE_LABELS).map(unreached)).filter(
      (row) => row.name !== STAGE_LABELS.prompt,
    ),
    approvalRow(call),
    result && !refused
      ? passed('Run', result.summary ?? (result.failure ? 'it failed' : 'done'))
      : unreached('Run'),
    result
      ? passed(
          'Return result',
          isError(result) ? 'the model gets an error' : 'the model gets the output',
        )
      : unreached('Return result'),
  ];
}

function summaryOf({ name, decision, result }: Call): string {
  if (decision) return decision.summary;
  if (result?.failure === 'interrupted') return 'The turn ended before the harness took this call.';
  return result
    ? 'It cannot work, so it failed before anyone was asked.'
    : `The model has asked for ${name}. Nothing is decided until the next step.`;
}

export function DecisionTab() {
  const call = currentCall(useSandbox())?.call;
  if (!call)
    return (
      <p className="muted">
        Each call passes the harness’s checks before it runs. Their verdict and its reason will show
        here.
      </p>
    );
  const { parts = [], caveats, stagesOf } = call.decision ?? {};
  return (
    <div className="stack">
      <p className="verdict">
        <Prose text={summaryOf(call)} />
      </p>
      <Caveats caveats={caveats} />
      {parts.length > 1 && <Parts parts={parts} />}
      <Pipeline rows={stageRowsOfCall(call)} of={stagesOf} />
    </div>
  );
}
