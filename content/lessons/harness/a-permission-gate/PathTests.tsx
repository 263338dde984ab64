import { Choices } from '#figure';
import { paths, PROJECT } from './examples.ts';
import { RightAndWrong, type JudgedRow } from './RightAndWrong.tsx';

type Path = (typeof paths)[number];

const TESTS = [
  {
    option: 'Look for `..`',
    passes: ({ written }: Path) => !written.includes('..'),
    because: 'A path can have `..` and stay inside, and it can leave without one.',
  },
  {
    option: 'Resolve it',
    passes: ({ resolved }: Path) => resolved.startsWith(PROJECT),
    because: `The resolved path has to start with \`${PROJECT}\`, but the neighbour’s does too.`,
  },
  {
    option: 'Add the separator',
    passes: ({ resolved }: Path) => resolved.startsWith(`${PROJECT}/`),
    because: `It now has to start with \`${PROJECT}/\`, but the two links still look as if they are inside.`,
  },
  {
    option: 'Follow links',
    passes: ({ real }: Path) => real.startsWith(`${PROJECT}/`),
    because: 'The test is now made on the place where the path really leads.',
  },
];

function rowOf(path: Path, passes: boolean): JudgedRow {
  return {
    text: path.written,
    verdict: passes ? 'allow' : 'deny',
    label: passes ? 'let in' : 'denied',
    reason: `leads to \`${path.real}\``,
    isRight: passes === path.isInside,
  };
}

const frames = TESTS.map(({ option, passes, because }) => {
  const right = paths.filter((path) => passes(path) === path.isInside).length;
  return {
    option,
    says: `This gets ${right} of the ${paths.length} paths right. ${because}`,
    view: <RightAndWrong rows={paths.map((path) => rowOf(path, passes(path)))} />,
  };
});

export const PathTests = () => <Choices label="How to test a path" frames={frames} />;
