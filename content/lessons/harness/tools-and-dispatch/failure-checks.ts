// The checks that a call which cannot work still gets a result, from which the model can learn why.
import { callTool, ensure, respondWith, use, type Check } from '#workbench';

const TOOL_NAMES = ['read_file', 'write_file', 'bash'];

export const reportsAThrownError: Check = {
  label: 'Turns a thrown error into a result, and runs the other calls',
  async test({ random, runAgent }) {
    const [missing, present, text] = [random.fileName(), random.fileName(), random.sentence()];
    await runAgent({
      files: { [present]: text },
      *model() {
        const { results } = yield* respondWith(
          use('read_file', { path: missing }),
          use('read_file', { path: present }),
        );
        const [failed, other] = results;
        ensure(
          failed?.isError,
          `There is no file \`${missing}\`, but the result of reading it does not have \`is_error\` set.`,
        );
        ensure(
          failed.text.includes(missing) || /ENOENT|no such|exist|found|find/i.test(failed.text),
          `There is no file \`${missing}\`. Your result neither names the file nor says that it is missing.`,
        );
        ensure(
          other?.text.includes(text) && !other.isError,
          `The same response also asked for \`${present}\`, which exists, and you did not answer that call with its text as a success.`,
        );
        return random.sentence();
      },
    });
  },
};

export const reportsAnUnknownTool: Check = {
  label: 'Answers a call to a tool that does not exist',
  async test({ random, runAgent }) {
    const path = random.fileName();
    await runAgent({
      files: { [path]: random.sentence() },
      *model() {
        // Every JavaScript object seems to have the last two.
        for (const name of [`open_${random.name()}`, 'constructor', 'toString']) {
          const { text, isError } = yield* callTool(name, { path });
          const called = `The model called \`${name}\`, which is not one of your tools`;
          ensure(isError, `${called}, and your result does not have \`is_error\` set.`);
          ensure(
            text.includes(name) || TOOL_NAMES.every((known) => text.includes(known)),
            `${called}. Your result neither gives that name nor lists the tools that you have.`,
          );
        }
        return random.sentence();
      },
    });
  },
};

export const refusesBadInput: Check = {
  label: 'Refuses input that does not fit the schema',
  async test({ random, runAgent }) {
    const path = random.fileName();
    const calls = [
      { name: 'write_file', input: { path }, parameter: 'content' },
      { name: 'write_file', input: { path, content: [random.sentence()] }, parameter: 'content' },
      { name: 'bash', input: { command: [`touch ${path}`] }, parameter: 'command' },
      { name: 'read_file', input: {}, parameter: 'path' },
    ];
    await runAgent({
      *model(_, { machine }) {
        for (const { name, input, parameter } of calls) {
          const { text, isError } = yield* callTool(name, input);
          const fault = parameter in input ? 'an array for' : 'no';
          const called = `The model called \`${name}\` with ${fault} \`${parameter}\``;
          ensure(machine.read(path) === undefined, `${called}, and \`${path}\` was made anyway.`);
          ensure(isError, `${called}, and your result does not have \`is_error\` set.`);
          ensure(text.includes(parameter), `${called}. Your result does not name that parameter.`);
        }
        return random.sentence();
      },
    });
  },
};
