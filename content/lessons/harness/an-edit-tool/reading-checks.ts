// The checks that the model edits only a file whose present text it has seen.
import { callTool, type Check } from '#workbench';
import { editThatFails, editThatWorks, read } from './edit-steps.ts';

export const needsARead: Check = {
  label: 'Edits a file only after the model has read it',
  async test({ random, runAgent }) {
    const [path, other] = [random.fileName(), random.fileName()];
    const [before, between, after] = [random.sentence(), random.sentence(), random.sentence()];
    const edit = { path, old_text: before, new_text: between };
    await runAgent({
      files: { [path]: before, [other]: before },
      *model(_, scene) {
        yield* read(other);
        const unread = `The model asked to edit \`${path}\`, having read only \`${other}\``;
        yield* editThatFails(scene, edit, unread);
        yield* editThatFails(
          scene,
          edit,
          `${unread}. You refused, and it sent the same call again`,
        );

        yield* read(`./${path}`);
        yield* editThatWorks(scene, edit, {
          situation: `The model read \`./${path}\`, and then asked to edit the same file as \`${path}\``,
          expected: between,
        });
        yield* read(path);
        yield* editThatWorks(
          scene,
          { path: `./${path}`, old_text: between, new_text: after },
          {
            situation: `The model read \`${path}\`, and then asked to edit the same file as \`./${path}\``,
            expected: after,
          },
        );
        return random.sentence();
      },
    });
  },
};

export const allowsASecondEdit: Check = {
  label: 'Needs no new read after the model’s own edit or write',
  async test({ random, runAgent }) {
    const path = random.fileName();
    const first = { path, old_text: random.name(), new_text: random.name() };
    const second = { path, old_text: random.name(), new_text: random.name() };
    await runAgent({
      files: { [path]: `${first.old_text}\n${second.old_text}\n` },
      *model(_, scene) {
        yield* read(path);
        yield* editThatWorks(scene, first, {
          situation: `The model read \`${path}\`, and asked to edit its first line`,
          expected: `${first.new_text}\n${second.old_text}\n`,
        });
        yield* editThatWorks(scene, second, {
          situation: `The model edited \`${path}\`, and then asked to edit it again. Nobody else had touched it`,
          expected: `${first.new_text}\n${second.new_text}\n`,
        });

        yield* callTool('write_file', { path, content: first.old_text });
        yield* editThatWorks(scene, first, {
          situation: `The model wrote \`${path}\` with \`write_file\`, and then asked to edit what it had just written`,
          expected: first.new_text,
        });
        return random.sentence();
      },
    });
  },
};

export const noticesAChange: Check = {
  label: 'Refuses a file that has changed, until it is read again',
  async test({ random, runAgent }) {
    const path = random.fileName();
    const edit = { path, old_text: random.name(), new_text: random.name() };
    const fileWith = (name: string, limit: number) => `name = ${name}\nlimit = ${limit}\n`;
    // Both have two digits, so the file's size does not give the change away.
    const [oldLimit, newLimit] = [random.integer(10, 49), random.integer(50, 99)];
    await runAgent({
      files: { [path]: fileWith(edit.old_text, oldLimit) },
      *model(_, scene) {
        yield* read(path);
        scene.machine.write(path, fileWith(edit.old_text, newLimit));
        const stale = `The model read \`${path}\`, the user changed ${oldLimit} to ${newLimit} in it, and then the model asked to edit it`;
        yield* editThatFails(scene, edit, stale);
        yield* editThatFails(scene, edit, `${stale}. You refused, and it sent the same call again`);

        yield* read(path);
        yield* editThatWorks(scene, edit, {
          situation: `After the user’s change, the model read \`${path}\` again, and asked to edit it`,
          expected: fileWith(edit.new_text, newLimit),
        });
        return random.sentence();
      },
    });
  },
};
