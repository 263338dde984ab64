import { Choices, counted } from '#figure';
import { commands, NOTES } from './examples.ts';
import { RightAndWrong, type JudgedRow } from './RightAndWrong.tsx';

const TESTS = [
  {
    option: 'It starts with `ls`',
    allows: (command: string) => command.startsWith('ls'),
    because: 'The test never looks past the first two letters.',
  },
  {
    option: 'It also has no `&&` or `;`',
    allows: (command: string) => command.startsWith('ls') && !/&&|;/.test(command),
    because:
      'A new line also starts a command, `$( )` runs one inside another, and `>` writes over a file.',
  },
  {
    option: 'It is exactly `ls`',
    allows: (command: string) => command === 'ls',
    because: 'This test needs to know nothing about the shell.',
  },
];

const frames = TESTS.map(({ option, allows, because }) => {
  const rows = commands.map(({ command: text, fate }): JudgedRow => {
    if (!allows(text)) return { text, verdict: 'ask', label: 'asks', isRight: true };
    const reason = `the file is ${fate}`;
    return { text, verdict: 'allow', label: 'runs', reason, isRight: fate === 'kept' };
  });
  const harmful = rows.filter(({ isRight }) => !isRight).length;
  return {
    option,
    says: `This lets through ${harmful === 0 ? 'no line' : counted(harmful, 'line')} that would destroy \`${NOTES}\`. ${because}`,
    view: <RightAndWrong rows={rows} />,
  };
});

export const CommandTests = () => <Choices label="Run a line unasked if" frames={frames} />;
