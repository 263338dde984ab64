import { giveUp, use, type Task } from '#src/course/workbench/try-it/authoring.ts';

// Together the logs are big enough to need compaction, and none is big enough to be cut short.
const DAYS = 28;
const LINES_PER_LOG = 190;
const LOGS_PER_RESPONSE = 4;
const BAD_DAY = 26;

const pathOf = (day: number) => `logs/day-${day}.log`;
const range = (first: number, length: number) =>
  Array.from({ length }, (_, index) => first + index);

function logOf(day: number): string {
  const lines = range(1, LINES_PER_LOG).map(
    (post) => `INFO made the slug notes-from-day-${day}-part-${post}`,
  );
  if (day === BAD_DAY) lines.push('ERROR the title was empty');
  return `${lines.join('\n')}\n`;
}

export const searchLogs: Task = {
  text: 'Read every log, and find the error',
  shows: `The model reads ${DAYS} long files, so the conversation grows large enough to compact.`,
  since: 'harness/take-it-home/compact',
  files: Object.fromEntries(range(1, DAYS).map((day) => [pathOf(day), logOf(day)])),
  *script(turn) {
    const findings: string[] = [];
    for (let first = 1; first <= DAYS; first += LOGS_PER_RESPONSE) {
      const days = range(first, LOGS_PER_RESPONSE);
      const span = `days ${first} to ${days.at(-1)}`;
      const calls = days.map((day) => use('read_file', { path: pathOf(day) }));
      const logs = yield* turn.call(`I will read ${span}.`, ...calls);
      const unread = logs.find(({ isError, text }) => isError || !text.includes('INFO'));
      if (unread) giveUp(`read the logs of ${span}`, unread);

      const errors = logs.flatMap(({ text }, index) =>
        (text.match(/ERROR .*/g) ?? []).map(
          (line) => `\`${pathOf(first + index)}\` has \`${line}\`.`,
        ),
      );
      findings.push(...errors);
      turn.note(errors.join(' ') || `I saw no error in ${span}.`);
    }
    return `I read all ${DAYS} logs. ${findings.join(' ') || 'I saw no error in what I was sent.'}`;
  },
};
