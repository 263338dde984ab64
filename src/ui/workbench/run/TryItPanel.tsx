import { onDemand } from '../../controls/on-demand.tsx';
import { Segmented } from '../../controls/Segmented.tsx';
import { ReplyStatus } from '../../live/ReplyStatus.tsx';
import { DRIVER_NAMES } from '../../sandbox/driver-names.ts';
import { ModelText } from '../../text/ModelText.tsx';
import { useWorkbench } from '../context.ts';
import { Ending } from './Ending.tsx';
import { describeExit } from './ExitStatus.tsx';
import { useFollow } from './follow.ts';
import { Offers } from './Offers.tsx';
import { QuestionForm } from './QuestionForm.tsx';
import { RunTimeline } from './RunTimeline.tsx';
import { TaskForm } from './TaskForm.tsx';
import { TRY_IT, useTryIt } from './try-it-store.ts';
import './run.css';

const AccountPanel = onDemand(() => import('../../live/AccountPanel.tsx'));

const DRIVERS = (['scripted', 'live'] as const).map((value) => ({
  value,
  label: DRIVER_NAMES[value],
}));

export default function TryItPanel() {
  const isRunning = useWorkbench().running === TRY_IT;
  const { tryIt, driver, latest, questions, draft } = useTryIt();
  const [question] = questions;
  const exit = latest?.run.exit;
  const root = useFollow(latest?.events.length, question, exit, draft);

  return (
    <div className="try-it stack" ref={root}>
      <div className="button-row spread">
        <span className="muted">
          Your harness runs on the <code>slugs</code> project.
        </span>
        <Segmented
          label="Driver"
          options={DRIVERS}
          value={driver}
          disabled={isRunning}
          onChange={(driver) => tryIt.set({ driver })}
        />
      </div>
      {driver === 'live' && <AccountPanel drives="your harness" />}
      {latest && <RunTimeline events={latest.events} hasEnded={exit !== undefined} />}
      {draft?.text && <ModelText text={draft.text} />}
      {draft && <ReplyStatus draft={draft} />}
      {question && <QuestionForm key={question.id} question={question} />}
      {latest && <Ending run={latest.run} source={latest.source} />}
      <TaskForm />
      {driver === 'scripted' && !isRunning && <Offers />}
      <p className="sr-only" role="status">
        {exit && describeExit(exit)}
      </p>
    </div>
  );
}
