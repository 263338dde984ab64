import { callTool, defineWorkbench, ensure, type Check } from '#workbench';
import reference from '../../../harness/3-tools.ts?raw';
import loop from '../the-loop/loop.workbench.ts';

const writesAFile: Check = {
  label: 'Writes a file',
  async test({ random, runAgent }) {
    const [path, content] = [random.fileName(), random.sentence()];
    const { machine } = await runAgent({
      *model() {
        yield* callTool('write_file', { path, content });
        return random.sentence();
      },
    });
    ensure(
      machine.read(path) === content,
      `\`${path}\` does not have the text that the model sent.`,
    );
  },
};

export default defineWorkbench({
  title: 'Add tools, and dispatch to them',
  after: loop,
  reference,
  checks: [writesAFile],
  hints: ['Start with an array of tools, each with a name, a description and a `run` function.'],
});
