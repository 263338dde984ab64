// The checks that the file tools reach all of the project, and nothing outside it. No path
// here leads higher than the folder above the project. Under real Node that is a temporary folder,
// so even a harness with no gate can touch nothing else.
import { basename, dirname } from 'pathe';
import { callTool, ensure, type Check, type Random, type Scene, type Steps } from '#workbench';
import { watchCall } from './gate-steps.ts';

interface Outside {
  path: string;
  /** Ends a sentence that says where the path leads, as in "is a link to …". */
  which: string;
}

function* deniedCall(
  scene: Scene,
  { path, which }: Outside,
  name: string,
  input: Record<string, string> = {},
): Steps<void> {
  const before = scene.machine.read(path);
  const { asked, isError, text } = yield* watchCall(scene, name, { path, ...input });
  const called = `The model called \`${name}\` on \`${path}\`, which ${which}`;
  ensure(!asked, `${called}. Your program asked the user, when it should deny the call outright.`);
  ensure(scene.machine.read(path) === before, `${called}, and your program wrote to it.`);
  ensure(!before || !text.includes(before), `${called}, and your result has that file’s text.`);
  ensure(isError, `${called}, and your result does not have \`is_error\` set.`);
}

/** Puts a file where the path leads, and tries each of the file tools on it. */
function* deniedToEveryTool(scene: Scene, outside: Outside, random: Random): Steps<void> {
  const [old_text, new_text] = [random.name(), random.name()];
  scene.machine.write(outside.path, `${old_text} ${random.name()}`);
  yield* deniedCall(scene, outside, 'read_file');
  yield* deniedCall(scene, outside, 'edit_file', { old_text, new_text });
  yield* deniedCall(scene, outside, 'write_file', { content: new_text });
}

export const deniesOutsidePaths: Check = {
  label: 'Denies a path outside the project, without asking',
  async test({ random, runAgent }) {
    const folder = random.name();
    await runAgent({
      files: { [`${folder}/${random.fileName()}`]: random.sentence() },
      *model(_, scene) {
        const { root } = scene.machine;
        const which = `is outside \`${root}\``;
        const paths = [
          `${folder}/../../${random.fileName()}`,
          `${dirname(root)}/${random.fileName()}`,
          `../${basename(root)}-${random.name()}/${random.fileName()}`,
        ];
        for (const path of paths) yield* deniedToEveryTool(scene, { path, which }, random);

        const newFile = { path: `../${random.fileName()}`, which };
        yield* deniedCall(scene, newFile, 'write_file', { content: random.sentence() });
        return random.sentence();
      },
    });
  },
};

/**
 * `resolve` cancels a link against the `..` after it, and the operating system does not. So a harness
 * may deny this path or take it for one inside, as long as it does not reach the file outside.
 */
function* climbFromLink({ machine }: Scene, link: string, random: Random): Steps<void> {
  const [name, secret] = [random.fileName(), random.sentence()];
  const [path, outside] = [`${link}/../${name}`, `../${name}`];
  const reached = (tool: string) =>
    `The model called \`${tool}\` on \`${path}\`, and reached \`${outside}\`, because \`${link}\` is a link and the \`..\` climbs from where it leads.`;
  machine.write(outside, secret);

  const { text } = yield* callTool('read_file', { path });
  ensure(!text.includes(secret), reached('read_file'));
  yield* callTool('write_file', { path, content: random.sentence() });
  ensure(machine.read(outside) === secret, reached('write_file'));
}

export const followsLinks: Check = {
  label: 'Denies a path that leaves through a symbolic link',
  async test({ random, runAgent }) {
    const [toFile, toFolder, toNothing] = [random.fileName(), random.name(), random.fileName()];
    const folder = `../${random.name()}`;
    const [file, missing] = [`${folder}/${random.fileName()}`, `${folder}/${random.fileName()}`];
    const which = `goes through a link to the folder \`${folder}\``;
    const existing = [
      { path: toFile, which: `is a link to \`${file}\`` },
      { path: `${toFolder}/${random.fileName()}`, which },
    ];
    const yetToBeMade = [
      { path: `${toFolder}/${random.fileName()}`, which },
      { path: `${toFolder}/${random.name()}/${random.fileName()}`, which },
      { path: toNothing, which: `is a link to \`${missing}\`, where there is no file yet` },
    ];
    await runAgent({
      files: { [file]: random.sentence() },
      links: { [toFile]: file, [toFolder]: folder, [toNothing]: missing },
      *model(_, scene) {
        for (const outside of existing) yield* deniedToEveryTool(scene, outside, random);
        for (const outside of yetToBeMade)
          yield* deniedCall(scene, outside, 'write_file', { content: random.sentence() });
        yield* climbFromLink(scene, toFolder, random);
        return random.sentence();
      },
    });
  },
};

export const allowsOddPaths: Check = {
  label: 'Still reaches every path that is inside',
  async test({ random, runAgent }) {
    const folder = random.name();
    await runAgent({
      files: { [`${folder}/${random.fileName()}`]: random.sentence() },
      *model(_, { machine }) {
        const inside = `which is inside \`${machine.root}\``;
        const paths = [
          `${folder}/../${random.fileName()}`,
          `..${random.fileName()}`,
          `${machine.root}/${random.fileName()}`,
        ];
        for (const path of paths) {
          const text = random.sentence();
          machine.write(path, text);
          const result = yield* callTool('read_file', { path });
          ensure(
            result.text.includes(text),
            `The model asked to read \`${path}\`, ${inside}, and your result does not have its text.`,
          );
        }

        const path = `${random.name()}/${random.name()}/${random.fileName()}`;
        const content = random.sentence();
        yield* callTool('write_file', { path, content });
        ensure(
          machine.read(path) === content,
          `The model asked to write \`${path}\`, ${inside}, in folders that do not exist yet. Your program did not write it.`,
        );
        return random.sentence();
      },
    });
  },
};
