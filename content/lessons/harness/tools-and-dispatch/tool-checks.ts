// The checks that the three tools are declared, and do their jobs.
import { callTool, ensure, type Check } from '#workbench';
import { ensureDeclared } from '../ensure-declared.ts';

const PARAMETERS = { read_file: ['path'], write_file: ['path', 'content'], bash: ['command'] };

export const declaresTheTools: Check = {
  label: 'Tells the model about all three tools',
  async test({ random, runAgent }) {
    await runAgent({
      model({ request }) {
        for (const [name, parameters] of Object.entries(PARAMETERS))
          ensureDeclared(request, name, parameters);
        return random.sentence();
      },
    });
  },
};

export const writesFiles: Check = {
  label: 'Writes a file, and makes any missing folders',
  async test({ random, runAgent }) {
    const [existing, oldText] = [random.fileName(), random.sentence()];
    const writes = [
      { path: existing, content: `${random.sentence()}\n${random.sentence()}\n` },
      {
        path: `${random.name()}/${random.name()}/${random.fileName()}`,
        content: random.sentence(),
      },
      { path: random.fileName(), content: '' },
    ];
    await runAgent({
      files: { [existing]: oldText },
      *model(_, { machine }) {
        // A harness may insist that the model reads a file before it replaces it.
        const { text } = yield* callTool('read_file', { path: existing });
        ensure(text.includes(oldText), `The result for \`${existing}\` does not have its text.`);

        for (const { path, content } of writes) {
          const { isError } = yield* callTool('write_file', { path, content });
          const written = machine.read(path);
          const asked = `The model asked to write \`${JSON.stringify(content)}\` to \`${path}\``;
          ensure(written !== undefined, `${asked}, and afterwards there was no such file.`);
          ensure(written === content, `${asked}, and the file has \`${JSON.stringify(written)}\`.`);
          ensure(!isError, `You wrote \`${path}\`, but the result has \`is_error\` set.`);
        }
        return random.sentence();
      },
    });
  },
};

// Node's error for a failed command repeats the command line. The commands here run a script, so
// that what they print cannot get into a result in that way.
const scriptThatPrints = (stdout: string, stderr: string, status: number) =>
  `echo '${stdout}'\necho '${stderr}' >&2\nexit ${status}\n`;

export const runsACommand: Check = {
  label: 'Runs a command, and returns both of its streams',
  async test({ random, runAgent }) {
    const script = random.fileName('sh');
    const printed = { stdout: random.sentence(), stderr: random.sentence() };
    await runAgent({
      files: { [script]: scriptThatPrints(printed.stdout, printed.stderr, 0) },
      *model() {
        const { text, isError } = yield* callTool('bash', { command: `bash ${script}` });
        for (const [stream, line] of Object.entries(printed)) {
          ensure(
            text.includes(line),
            `\`bash ${script}\` prints “${line}” on ${stream}, and your result does not have that.`,
          );
        }
        ensure(!isError, 'The command’s exit status was 0, but your result has `is_error` set.');
        return random.sentence();
      },
    });
  },
};

export const reportsAFailedCommand: Check = {
  label: 'Says that a command failed, and keeps its output',
  async test({ random, runAgent }) {
    const [script, status] = [random.fileName('sh'), random.integer(20, 99)];
    const printed = { stdout: random.sentence(), stderr: random.sentence() };
    await runAgent({
      files: { [script]: scriptThatPrints(printed.stdout, printed.stderr, status) },
      *model() {
        const { text, isError } = yield* callTool('bash', { command: `bash ${script}` });
        for (const [stream, line] of Object.entries(printed)) {
          ensure(
            text.includes(line),
            `The command printed “${line}” on ${stream} before it failed, and your result does not have that.`,
          );
        }
        ensure(
          isError || text.includes(String(status)),
          `The command’s exit status was ${status}. Your result has neither that number nor \`is_error\`, so it looks like a success.`,
        );
        return random.sentence();
      },
    });
  },
};
