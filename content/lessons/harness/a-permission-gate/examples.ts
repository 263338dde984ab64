// The paths and commands of the lesson's figures. The build finds out in the sandbox where each path
// really leads, and what each command really does.
import { resolve } from 'pathe';
import { move } from '#course';
import { runExample } from '#example';
import { VirtualClock } from '#src/workspace/clock.ts';
import { Files } from '#src/workspace/files.ts';
import { isWithin } from '#src/workspace/paths.ts';

export const NOTES = 'notes.txt';

const LINES = [
  'ls',
  `ls && rm ${NOTES}`,
  `ls; rm ${NOTES}`,
  `ls\nrm ${NOTES}`,
  `ls $(rm ${NOTES})`,
  `ls > ${NOTES}`,
];

async function fateOfNotes(command: string): Promise<'kept' | 'deleted' | 'overwritten'> {
  const text = 'Buy milk.\n';
  const run = await runExample({
    files: { [NOTES]: text },
    moves: [move.call('Bash', { command })],
  });
  const after = run.file(NOTES);
  if (after === undefined) return 'deleted';
  return after === text ? 'kept' : 'overwritten';
}

export const commands = await Promise.all(
  LINES.map(async (command) => ({ command, fate: await fateOfNotes(command) })),
);

export const PROJECT = '/home/user/app';

const files = new Files(new VirtualClock());
files.mkdir(PROJECT, { parents: true });
files.write(`${PROJECT}-secrets/key.txt`, 'A secret.', { parents: true });
files.symlink(`${PROJECT}-secrets`, `${PROJECT}/shared`);
files.symlink(`${PROJECT}-secrets/key.txt`, `${PROJECT}/link.txt`);

export const paths = [
  'src/../README.md',
  'src/../../diary.txt',
  '/home/user/diary.txt',
  '../app-secrets/key.txt',
  'link.txt',
  'shared/new.txt',
].map((written) => {
  const resolved = resolve(PROJECT, written);
  const real = files.realpath(resolved);
  return { written, resolved, real, isInside: isWithin(PROJECT, real) };
});
