import { ensure, say, use, type Check, type CheckContext } from '#workbench';

/** Counts and timings differ from run to run, so they are no sign of a new message. */
const linesOf = (output: string) =>
  output
    .split('\n')
    .map((line) => line.replace(/\d+/g, '').trim())
    .filter((line) => !['', 'undefined'].includes(line));

/**
 * A program may word a warning as it likes. So this sees what it prints when the model ends a turn
 * normally, and returns a function that tells whether another run printed anything more.
 */
async function learnUsualOutput({ runAgent }: CheckContext, task: string, remark: string) {
  const usual = linesOf((await runAgent({ task, model: () => remark })).output);
  return (output: string) => linesOf(output).some((line) => !usual.includes(line));
}

export const skipsACutCall: Check = {
  label: 'Does not run a call that was cut off at `max_tokens`',
  async test(context) {
    const { random, runAgent } = context;
    const [task, remark, path] = [random.sentence(), random.sentence(), random.fileName()];
    const saysMore = await learnUsualOutput(context, task, remark);
    const content = `${random.sentence()}\nThe next line stops in the mid`;
    const written = `The response stopped at \`max_tokens\` in the middle of a call, and your program ran it. \`${path}\` now ends with “in the mid”.`;

    const { run, machine, output } = await runAgent({
      task,
      mayGiveUp: true,
      *model(_, scene) {
        const { results } = yield {
          content: [say(remark), use('write_file', { path, content })],
          stopReason: 'max_tokens',
        };
        ensure(scene.machine.read(path) === undefined, written);
        ensure(
          results.every(({ isError }) => isError),
          'The call that was cut off did not run, but your result for it does not have `is_error: true`.',
        );
        return random.sentence();
      },
    });
    ensure(machine.read(path) === undefined, written);
    ensure(
      run.exchanges.length > 1 || saysMore(output),
      'The response was cut off at `max_tokens`, and your program ended as if the task were done. It told neither the model nor the user.',
    );
  },
};

export const stopsAtARefusal: Check = {
  label: 'Stops at a refusal, and tells the user',
  async test(context) {
    const { random, runAgent } = context;
    const [task, remark, path] = [random.sentence(), random.sentence(), random.fileName()];
    const saysMore = await learnUsualOutput(context, task, remark);

    const { machine, output } = await runAgent({
      task,
      mayGiveUp: true,
      model: () => ({
        content: [say(remark), use('write_file', { path, content: random.sentence() })],
        stopReason: 'refusal',
      }),
    });
    ensure(
      machine.read(path) === undefined,
      `The response’s stop reason was \`refusal\`, and your program still ran its call, which wrote \`${path}\`.`,
    );
    ensure(
      saysMore(output),
      'The response’s stop reason was `refusal`, but your program printed only what it prints for an ordinary answer.',
    );
  },
};
