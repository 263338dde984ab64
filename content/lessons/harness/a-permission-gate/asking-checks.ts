// The checks that the user is asked about the right calls, and that their answer is obeyed.
import { callTool, counted, ensure, respondWith, use, type Check, type Random } from '#workbench';
import { watchCall } from './gate-steps.ts';

/** A file, and a call to each tool that can change something. `subject` is what the user must see. */
function changes(random: Random) {
  const [existing, written, touched] = [random.fileName(), random.fileName(), random.fileName()];
  const [old_text, new_text, command] = [random.sentence(), random.sentence(), `touch ${touched}`];
  const call = (name: string, input: Record<string, string>, subject: string, file = subject) => ({
    name,
    input,
    subject,
    file,
    called: `The model called \`${name}\` with \`${subject}\``,
  });
  const calls = [
    call('write_file', { path: written, content: new_text }, written),
    call('edit_file', { path: existing, old_text, new_text }, existing),
    call('bash', { command }, command, touched),
  ];
  return { existing, files: { [existing]: old_text }, calls };
}

export const asksFirst: Check = {
  label: 'Asks before a write, an edit or a command',
  async test({ random, runAgent }) {
    const { existing, files, calls } = changes(random);
    let filesAtQuestion: Record<string, string> = {};
    await runAgent({
      files,
      answer(_, { machine }) {
        filesAtQuestion = machine.texts();
        return 'y';
      },
      *model(_, scene) {
        yield* callTool('read_file', { path: existing });
        for (const { name, input, subject, file, called } of calls) {
          const before = scene.machine.read(file);
          const { asked, shown, isError } = yield* watchCall(scene, name, input);
          ensure(asked, `${called}, and your program did not ask the user.`);
          ensure(
            shown.includes(subject),
            `${called}. Your program asked, but it had not shown \`${subject}\` to the user.`,
          );
          ensure(
            filesAtQuestion[file] === before,
            `${called}, and the call had already run when your program asked.`,
          );
          ensure(
            scene.machine.read(file) !== before,
            `${called}. The user answered \`y\`, but the call had no effect.`,
          );
          ensure(!isError, `${called}. The call ran, but your result has \`is_error\` set.`);
        }
        return random.sentence();
      },
    });
  },
};

export const readsUnasked: Check = {
  label: 'Reads a file, and runs a plain ls, without asking',
  async test({ random, runAgent }) {
    const [path, text] = [random.fileName(), random.sentence()];
    await runAgent({
      files: { [path]: text },
      *model(_, scene) {
        const reading = yield* watchCall(scene, 'read_file', { path });
        ensure(!reading.asked, `The model only read \`${path}\`, and your program asked the user.`);
        ensure(reading.text.includes(text), `The result for \`${path}\` does not have its text.`);

        const listing = yield* watchCall(scene, 'bash', { command: 'ls' });
        ensure(!listing.asked, 'The model ran a plain `ls`, and your program asked the user.');
        ensure(listing.text.includes(path), `The result of \`ls\` does not list \`${path}\`.`);
        return random.sentence();
      },
    });
  },
};

const REFUSALS = [
  { typed: 'n', described: 'The user answered `n`' },
  { typed: 'no', described: 'The user answered `no`' },
  { typed: '', described: 'The user just pressed Enter' },
];

export const takesNoForAnAnswer: Check = {
  label: 'Turns a refusal into a result, and carries on',
  async test({ random, runAgent }) {
    const { existing, files, calls } = changes(random);
    let answer = '';
    await runAgent({
      files,
      answer: () => answer,
      *model(_, { machine }) {
        yield* callTool('read_file', { path: existing });
        for (const { typed, described } of REFUSALS) {
          answer = typed;
          for (const { name, input, file, called } of calls) {
            const before = machine.read(file);
            const { isError } = yield* callTool(name, input);
            const refused = `${called}. ${described}`;
            ensure(machine.read(file) === before, `${refused}, but the call ran anyway.`);
            ensure(isError, `${refused}, but your result does not have \`is_error\` set.`);
          }
        }
        return random.sentence();
      },
    });
  },
};

export const asksAboutEachCall: Check = {
  label: 'Asks about each of two calls made at once',
  async test({ random, runAgent }) {
    const paths = [random.fileName(), random.fileName()];
    await runAgent({
      answer: (_, { questions }) => (questions.length === 1 ? 'y' : 'n'),
      *model(_, { machine, questions }) {
        const { results } = yield* respondWith(
          ...paths.map((path) => use('write_file', { path, content: random.sentence() })),
        );
        ensure(
          questions.length === 2,
          `One response had two calls to \`write_file\`, and your program asked ${counted(questions.length, 'question')}.`,
        );
        // A program that dispatches both calls at once may ask about them in either order.
        const written = paths.filter((path) => machine.read(path) !== undefined);
        ensure(
          written.length === 1,
          `The user approved one write and refused the other, and your program wrote ${counted(written.length, 'file')}.`,
        );
        ensure(
          paths.every((path, index) => results[index]?.isError === !written.includes(path)),
          `Your program wrote only \`${written.join()}\`, so the other call’s result, and only that one, should have \`is_error\` set.`,
        );
        return random.sentence();
      },
    });
  },
};
