// The goals of this lesson start the app and send it requests, so any Python that works will do.
import { pythonCheck, unmet, z, type Attempt, type Grade } from '#course';
import program from './inspect-app.py?raw';
import { PACKAGE } from './jobs.ts';

/** What FastAPI calls an app that was given no title. */
const DEFAULT_TITLE = 'FastAPI';

const response = z.object({ status: z.number(), body: z.string() });
const app = z.object({
  health: response,
  version: response,
  title: z.string(),
  unusedImports: z.array(z.string()),
});
const inspectApp = pythonCheck(program, z.union([app, z.object({ error: z.string() })]));

type App = z.infer<typeof app>;

/** Says what is wrong with an app, if anything is. */
export type Requirement = (app: App) => string | undefined;

function compact(body: string): string {
  try {
    return JSON.stringify(JSON.parse(body));
  } catch {
    return body;
  }
}

const answers =
  (name: 'health' | 'version', wanted: object): Requirement =>
  ({ [name]: { status, body } }) => {
    const json = JSON.stringify(wanted);
    if (status === 200 && compact(body) === json) return undefined;
    const got = status === 200 ? `\`${body}\`` : `status ${status}`;
    return `\`GET /${name}\` answers with ${got}, and it should answer with \`${json}\`.`;
  };

const keepsHealth = answers('health', { status: 'ok' });

export const hasVersion = answers('version', { version: '0.1.0' });

export const isTidy: Requirement = ({ title, unusedImports }) => {
  if (title === DEFAULT_TITLE) return 'The app has no title of its own yet.';
  if (unusedImports.length === 0) return undefined;
  return `\`main.py\` imports \`${unusedImports.join('`, `')}\` without using ${unusedImports.length > 1 ? 'them' : 'it'}.`;
};

/** The grade for an app that is broken or misses a requirement, or undefined if all is well. */
export async function faultInApp(
  run: Attempt,
  requirements: Requirement[],
): Promise<Grade | undefined> {
  // The app may import or open any of these, so a change to one has to be checked afresh.
  const sources = run.changedFiles.map((path) => [path, run.file(path)]);
  const { report, grade } = await inspectApp(run, sources);
  if (grade) return grade;
  if ('error' in report) return unmet(`Python cannot start the app: \`${report.error}\``);
  const problem = [keepsHealth, ...requirements].map((check) => check(report)).find(Boolean);
  return problem ? unmet(problem) : undefined;
}

export function faultInPackage(run: Attempt): Grade | undefined {
  const text = run.file(PACKAGE);
  if (text === undefined) return unmet(`There is no \`${PACKAGE}\` yet.`);
  return text.trim() ? unmet(`\`${PACKAGE}\` should be empty, but it has text in it.`) : undefined;
}

/** What a script does to files that nobody has edited is known, so it needs no Python to check it. */
export const isAsScripted = ({ driver, events }: Attempt) =>
  driver === 'scripted' && !events.some(({ type }) => type === 'edit');
