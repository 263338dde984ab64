import { useState } from 'react';
import { describeFailure } from '../../storage/failure.ts';
import { counted } from '../../text/counted.ts';
import { Button } from '../controls/Button.tsx';
import { useObserved } from '../observable.ts';
import { deleteTrace, saveFiles } from './saved.ts';
import { traces } from './store.ts';

/** A transcript may hold secrets, so it is stored only if the learner asks. */
export default function KeepButton() {
  const { library, saved, files = [], sessions = [] } = useObserved(traces);
  const [working, setWorking] = useState(false);
  if (library) return null;

  async function toggle() {
    const title = sessions.length === 1 ? sessions[0]?.title : undefined;
    setWorking(true);
    try {
      if (saved) await deleteTrace(saved);
      const id = saved
        ? undefined
        : await saveFiles(title ?? counted(sessions.length, 'session'), files);
      traces.set({ saved: id, problem: undefined });
    } catch (error) {
      traces.set({ problem: `Nothing was changed. ${describeFailure(error)}` });
    }
    setWorking(false);
  }

  return (
    <Button unavailable={working} onClick={toggle}>
      {saved ? 'Delete from this browser' : 'Keep in this browser'}
    </Button>
  );
}
