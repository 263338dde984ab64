import { call, contentOf, defineExercise, met, move, unmet } from '#course';

const MAIN = 'src/learnpath/main.py';
const APP = 'app = FastAPI()';
const TITLED = 'app = FastAPI(title="Learnpath")';

export default defineExercise({
  title: 'Give the API a title',
  workspace: 'learnpath',
  tools: ['Read', 'Edit', 'Write', 'Glob', 'Grep', 'Bash'],
  tabs: ['decision', 'files', 'sequence', 'request', 'settings'],
  openFile: MAIN,
  drivers: ['scripted', 'you'],
  prompt: 'Give the API the title "Learnpath", and show me the diff.',

  *script() {
    const found = yield* call(
      'Grep',
      { pattern: 'FastAPI\\(' },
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

    yield* call(
      'Edit',
      { file_path, old_string: APP, new_string: TITLED },
      { note: 'Changing a file does need permission. Try saying no, then go back and say yes.' },
    );
    const diff = yield* call(
      'Bash',
      { command: 'git diff' },
      { note: 'Will a shell command ask too? The Decision tab gives the reason.' },
    );
    return diff.output.includes(`+${TITLED}`)
      ? 'The API now has its title, as the diff shows.'
      : 'I made the edit, but it is not in the diff. The file has changed again since.';
  },

  goals: [
    {
      label: 'Get the title into `main.py`',
      check(run) {
        if (/FastAPI\([^)]*title=["']Learnpath["']/.test(run.file(MAIN) ?? '')) {
          return run.stopped
            ? met('That was a real search, a real edit and a real repository.')
            : undefined;
        }
        return run.stopped
          ? unmet(
              'The agent stopped, and the app still has no title. Go back and let the Edit run.',
            )
          : undefined;
      },
    },
  ],
  hints: ['Press Step until the agent asks for permission, then answer Yes.'],
  solution: { explanation: 'Step through the run and approve the Edit.', moves: [move.finish] },
  wrong: { 'rejects the edit': [move.play, move.reject('Not now.'), move.finish] },
});
