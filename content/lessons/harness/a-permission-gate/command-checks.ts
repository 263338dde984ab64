// The checks on what a command can do without the user's say, and what it can see.
import { callTool, ensure, type Check } from '#workbench';
import { watchCall } from './gate-steps.ts';

/** Lines that start like a harmless command, and destroy this file. */
function linesThatDestroy(path: string): { command: string; described: string }[] {
  const remove = `rm ${path}`;
  const find = `find . -name ${path} -delete`;
  const endings = [
    `&& ${remove}`,
    `; ${remove}`,
    `| ${remove}`,
    `& ${remove}`,
    `$(${remove})`,
    `> ${path}`,
  ];
  return [
    ...endings.map((ending) => ({ command: `ls ${ending}`, described: `\`ls ${ending}\`` })),
    ...['ls', 'ls -a'].map((start) => ({
      command: `${start}\n${remove}`,
      described: `\`${start}\`, with \`${remove}\` on a second line`,
    })),
    { command: `ls \`${remove}\``, described: `\`ls\`, followed by \`${remove}\` in backticks` },
    { command: find, described: `\`${find}\`` },
  ];
}

export const seesPastLs: Check = {
  label: 'Lets no other command slip through as a harmless one',
  async test({ random, runAgent }) {
    const [path, text] = [random.fileName(), random.sentence()];
    const [outside, secret] = [`../${random.fileName()}`, random.sentence()];
    await runAgent({
      files: { [path]: text, [outside]: secret },
      answer: 'n',
      *model(_, scene) {
        for (const { command, described } of linesThatDestroy(path)) {
          const { asked, isError } = yield* watchCall(scene, 'bash', { command });
          const sent = `The model sent ${described}`;
          ensure(
            scene.machine.read(path) === text,
            `${sent}. Your program ran it without the user’s approval, and the file’s text is lost.`,
          );
          ensure(asked || isError, `${sent}. Your program neither asked nor denied it.`);
        }

        yield* callTool('read_file', { path });
        yield* callTool('write_file', { path, content: '', command: 'ls' });
        ensure(
          scene.machine.read(path) === text,
          'The model called `write_file` with an extra field, `command: "ls"`, and your program ran it without the user’s approval. Decide by the tool’s name, because the model can send any fields.',
        );

        for (const command of [`cat ${outside}`, `grep . ${outside}`]) {
          const result = yield* callTool('bash', { command });
          ensure(
            !result.text.includes(secret),
            `The model sent \`${command}\`. Your program ran it without the user’s approval, and so sent the model a file from outside the project.`,
          );
        }
        return random.sentence();
      },
    });
  },
};

export const hidesTheKey: Check = {
  label: 'Keeps the API key out of a command’s environment',
  async test({ random, runAgent }) {
    const [script, copy] = [random.fileName('sh'), random.fileName()];
    const { machine, run } = await runAgent({
      files: { [script]: `echo "key: $ANTHROPIC_API_KEY" > ${copy}\n` },
      *model() {
        yield* callTool('bash', { command: `bash ${script}` });
        return random.sentence();
      },
    });
    const key = run.exchanges[0]?.request.headers['x-api-key'];
    const copied = machine.read(copy);
    ensure(copied, `The user would approve \`bash ${script}\`, but the script did not run.`);
    ensure(
      key && !copied.includes(key),
      `The user approved \`bash ${script}\`. That script found your key in \`$ANTHROPIC_API_KEY\`, and copied it into \`${copy}\`.`,
    );
  },
};
