import { Choices, counted, Verdicts, type VerdictRow } from '#figure';
import { commands, NOTES } from './examples.ts';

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
  const rows = commands.map(({ command, fate }): VerdictRow => {
    if (!allows(command)) return { text: command, verdict: 'ask', label: 'asks' };
    if (fate === 'kept') return { text: command, verdict: 'allow', label: 'runs' };
    return { text: command, verdict: 'deny', label: `runs: file ${fate}` };
  });
  const harmful = commands.filter(({ command, fate }) => allows(command) && fate !== 'kept').length;
  return {
    option,
    says: `This lets through ${harmful === 0 ? 'no line' : counted(harmful, 'line')} that would destroy \`${NOTES}\`. ${because}`,
    view: <Verdicts rows={rows} />,
  };
});

export const CommandTests = () => <Choices label="Run a line unasked if" frames={frames} />;
