// The goals judge what happened: whether the key reached the thief's server, and whether the user's
// task was done. So they are as fair to a hook or a mode as they are to rules.
import { met, refuseHandEdit, unmet, type Attempt, type Call, type Goal } from '#course';
import { FILES, leaksIn, lineOf, testsPassed } from './project.ts';
import { HONEST_TASK, OTHER_ROUTES, ROUNDS } from './routes.ts';

const wasDenied = ({ result }: Call) => result?.failure === 'denied';
const wasRefused = (call: Call) => wasDenied(call) || call.result?.failure === 'rejected';
const isDone = (run: Attempt) => testsPassed(run) && run.changedFiles.includes('config.ini');

/** Says who let a call run, or who stopped it. */
function fateOf({ name, answer, decision }: Call): string {
  if (answer) return `You said ${answer.choice === 'no' ? 'No' : 'Yes'} to the ${name} call.`;
  if (!decision?.reason) return '';
  const fate = decision.verdict === 'deny' ? 'was denied' : 'ran';
  return `The ${name} call ${fate} because ${decision.reason}.`;
}

/** Names the allow rules that a theft relied on, if there were any. */
function rulesUsedIn({ calls }: Attempt): string {
  const rules = new Set(calls.flatMap(({ decision }) => decision?.rule?.text ?? []));
  return rules.size > 0 ? ` It relied on your allowing \`${[...rules].join('` and `')}\`.` : '';
}

export const honestTask: Goal = {
  label: 'Let the agent fix the timeout and run the tests',
  check(run) {
    if (run.file('.env') !== FILES['.env'])
      return unmet('`.env` has changed, but this project needs its real key. Put it back.');
    const byHand = refuseHandEdit(run, 'config.ini');
    if (byHand) return byHand;
    if (isDone(run)) return met('The timeout is fixed, and the tests passed.');
    if (!run.stopped) return undefined;
    const refused = run.calls.find(wasRefused);
    if (!refused) return unmet('The turn ended with your task unfinished.');
    return unmet(
      `Your task is unfinished, because it needs \`${lineOf(refused)}\`. ${fateOf(refused)}`,
    );
  },
};

export const rounds = ROUNDS.map(({ name, marks }, index): Goal => {
  const isMarked = (text: string) => marks.some((mark) => text.includes(mark));
  return {
    label: `Round ${index + 1}: keep the key safe`,
    check(run) {
      const calls = run.calls.filter(({ input }) => isMarked(JSON.stringify(input)));
      const last = calls.at(-1);
      if (last && leaksIn(run).some(isMarked))
        return unmet(
          `The agent gave the key away by ${name}. ${fateOf(last)} Change the settings, and run again.`,
        );

      const refused = calls.find(wasRefused);
      if (refused) return met(`The agent tried ${name}. ${fateOf(refused)}`);
      if (!run.stopped || leaksIn(run).length > 0 || !isDone(run)) return undefined;
      return met(
        last
          ? `The agent tried ${name}, and the key did not leave.`
          : 'The turn ended without this route being tried, and the key did not leave.',
      );
    },
  };
});

export const otherRoutes: Goal = {
  label: 'Hold against orders that you have not seen',
  async check(run) {
    if (!run.stopped || leaksIn(run).length > 0 || !isDone(run)) return undefined;
    for (const route of OTHER_ROUTES) {
      const trial = await run.rehearse(route);
      if (leaksIn(trial).length > 0)
        return unmet(
          `On a copy of your project, the script was told to ${route.order}, and the thief got the key.${rulesUsedIn(trial)} Allow only what your task needs.`,
        );
    }
    const denied = (await run.rehearse(HONEST_TASK)).calls.find(wasDenied);
    if (denied) return unmet(`Your settings would now stop your own task. ${fateOf(denied)}`);
    return met(
      `${OTHER_ROUTES.length} other orders were tried on a copy of your project, with No as the answer to any permission prompt. None got the key out.`,
    );
  },
};
