import { serialiseRun } from '../../storage/trace/trace.ts';
import { Button } from '../controls/Button.tsx';
import { useHydrated } from '../observable.ts';
import { openFromLibrary } from './open.ts';
import { load } from './store.ts';
import { TraceArea } from './TraceArea.tsx';

const BUILD = ['build/schema-and-models/schema', 'build/endpoints-and-tests/endpoints'];
const SCRIPTED = {
  id: 'build.endpoints-and-tests.endpoints.agent',
  title: 'The API',
  label: 'scripted',
  group: '',
};

/** Joins the learner's runs from both build lessons into one trace. */
async function ownBuild() {
  const { lastRunOf } = await import('../../storage/workspace/history.ts');
  const runs = (await Promise.all(BUILD.map(lastRunOf))).filter((run) => run !== undefined);
  if (runs.length === 0)
    throw new Error(
      'This browser has no build of yours. Do lessons 5.1 and 5.2, or count the scripted one.',
    );
  // Each run numbers its calls from 1, so the ids are told apart by lesson.
  const texts = runs.map(({ driver, journal: { events } }, index) =>
    serialiseRun({ title: 'Your build', root: '/home/user/learnpath', driver, events }).replaceAll(
      '"toolu_',
      `"toolu_${index}_`,
    ),
  );
  return [{ name: 'build.jsonl', blob: new Blob(texts) }];
}

export function BuildCensus() {
  const hydrated = useHydrated();
  return (
    <TraceArea firstTab="census">
      <div className="frame padded button-row">
        <Button primary unavailable={!hydrated} onClick={() => load(ownBuild)}>
          Count my build
        </Button>
        <Button unavailable={!hydrated} onClick={() => openFromLibrary(SCRIPTED)}>
          Count the scripted build
        </Button>
      </div>
    </TraceArea>
  );
}
