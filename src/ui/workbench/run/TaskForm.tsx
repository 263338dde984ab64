import { useId } from 'react';
import { Button } from '../../controls/Button.tsx';
import { live } from '../../live/account.ts';
import { useObserved } from '../../observable.ts';
import { useWorkbench } from '../context.ts';
import { TRY_IT, useTryIt } from './try-it-store.ts';

export function TaskForm() {
  const { store, running } = useWorkbench();
  const { tryIt, task, driver } = useTryIt();
  const { account } = useObserved(live);
  const id = useId();
  const isRunning = running === TRY_IT;
  const canRun = !running && task.trim() !== '' && (driver === 'scripted' || account !== undefined);

  return (
    <form
      className="task-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (canRun) void tryIt.run(task);
      }}
    >
      <label htmlFor={id}>Task</label>
      <input
        id={id}
        className="field"
        value={task}
        autoComplete="off"
        onChange={({ target }) => tryIt.set({ task: target.value })}
      />
      <Button
        primary={!isRunning}
        unavailable={!isRunning && !canRun}
        // The second click of a double click would otherwise stop what the first one started.
        onClick={({ detail }) => detail < 2 && (isRunning ? store.stop() : tryIt.run(task))}
      >
        {isRunning ? 'Stop' : 'Run'}
      </Button>
    </form>
  );
}
