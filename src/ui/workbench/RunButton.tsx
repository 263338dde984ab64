import { Button } from '../controls/Button.tsx';
import { useHydrated } from '../observable.ts';
import { useWorkbench } from './context.ts';

/** It turns into Stop while the worker is busy, so the keyboard's focus is already there. */
export function RunButton() {
  const { store, running } = useWorkbench();
  return (
    <Button
      primary={!running}
      unavailable={!useHydrated()}
      data-run
      // The second click of a double click would otherwise stop what the first one started.
      onClick={({ detail }) => detail < 2 && (running ? store.stop() : store.runChecks())}
    >
      {running ? 'Stop' : 'Run the checks'}
    </Button>
  );
}
