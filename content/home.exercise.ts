import { call, callOrRevise, contentOf, defineExercise, met, move, unmet } from '#course';

const MAIN = 'src/learnpath/main.py';
const APP = 'app = FastAPI()';
const TITLE = 'Learnpath';
const OTHER_TITLE = 'Study Hub';
const REASON = `Call it "${OTHER_TITLE}"`;

const titled = (title: string) => `app = FastAPI(title="${title}")`;

export default defineExercise({
  title: 'Give the API a title',
  workspace: 'learnpath',
  tools: ['Read', 'Edit', 'Write', 'Glob', 'Grep', 'Bash'],
  tabs: ['decision', 'files', 'sequence', 'request', 'settings'],
  openFile: MAIN,
  drivers: ['scripted', 'you'],
  prompt: `Give the API the title "${TITLE}", and show me the diff.`,
  reasons: [{ text: REASON, tool: 'Edit' }],

  *script() {
    const found = yield* call(
      'Grep',
      { pattern: 'app = FastAPI' },
      {
        say: 'I will find where the app is made.',
        note: 'The model has only asked. Nothing runs until the harness takes the call.',
      },
    );
    const [file_path] = found.output.split('\n');
    if (!file_path) return 'No file here creates a FastAPI app, so I changed nothing.';

    const file = yield* call(
      'Read',
      { file_path },
      { note: 'Reading inside the project needs no permission.' },
    );
    if (!contentOf(file).includes(APP))
      return `\`${APP}\` is not in ${file_path}, so I changed nothing.`;

    const editTo = (title: string) => ({ file_path, old_string: APP, new_string: titled(title) });
    const revised = yield* callOrRevise(
      'Edit',
      editTo(TITLE),
      { note: 'Changing a file does need permission. Say yes, or say no and give a reason.' },
      {
        reason: REASON,
        input: editTo(OTHER_TITLE),
        note: 'Your reason reached the model in the call’s result, so it asks for another edit.',
      },
    );
    const title = revised ? OTHER_TITLE : TITLE;

    const diff = yield* call(
      'Bash',
      { command: 'git diff' },
      { note: 'Will a shell command ask too? The Decision tab gives the reason.' },
    );
    return diff.output.includes(`+${titled(title)}`)
      ? `The API now has the title "${title}", as the diff shows.`
      : 'I made the edit, but it is not in the diff. The file has changed again since.';
  },

  goals: [
    {
      label: 'Get the title into `main.py`',
      check(run) {
        if (!run.stopped) return undefined;
        const [, , title] = /FastAPI\([^)]*title=(["'])(.+?)\1/.exec(run.file(MAIN) ?? '') ?? [];
        if (!title)
          return unmet(
            'The agent stopped, and the app still has no title. Go back and let the Edit run.',
          );
        const askedInstead = run.calls.some(
          ({ answer }) =>
            answer?.choice === 'no' && answer.reason?.toLowerCase().includes(title.toLowerCase()),
        );
        return title === TITLE || askedInstead
          ? met('That was a real search, a real edit and a real repository.')
          : unmet(`The app’s title is "${title}", which is not the one that you asked for.`);
      },
    },
  ],
  hints: ['Press Step until the agent asks for permission, then answer Yes.'],
  solution: { explanation: 'Step through the run and approve the Edit.', moves: [move.finish] },
  right: { 'asks for another title': [move.play, move.reject(REASON), move.finish] },
  wrong: { 'rejects the edit': [move.play, move.reject('Not now.'), move.finish] },
});
