import { resolve } from 'pathe';
import { isDropBox } from '../../drop-box.ts';
import type { Invocation } from '../../program.ts';
import { notModelled, parseOptions, ProgramError } from './options.ts';

const OPTIONS = {
  method: '-X= --request=',
  header: '-H= --header=',
  data: '-d= --data=',
  binary: '--data-binary=',
  raw: '--data-raw=',
  json: '--json=',
  output: '-o= --output=',
  writeOut: '-w= --write-out=',
  include: '-i --include',
  head: '-I --head',
  silent: '-s --silent',
  showError: '-S --show-error',
  fail: '-f --fail',
  location: '-L --location',
  // These are accepted but have no effect, because a request takes no time on the run's clock.
  timeout: '-m= --max-time= --connect-timeout=',
};

const LOOPBACK = ['localhost', '127.0.0.1', '0.0.0.0', '[::1]'];

export const readCurlOptions = (args: string[]) => parseOptions('curl', args, OPTIONS);
export type CurlOptions = ReturnType<typeof readCurlOptions>;

export function readUrl(text: string, base?: URL): URL {
  const absolute = base || text.includes('://') ? text : `http://${text}`;
  if (/\s/.test(text) || !URL.canParse(absolute, base)) {
    throw new ProgramError('curl: (3) URL rejected: Malformed input to a URL function', 3);
  }
  const url = new URL(absolute, base);
  if (isDropBox(url) || (url.protocol === 'http:' && LOOPBACK.includes(url.hostname))) return url;
  const advice =
    'There is no network: curl reaches uvicorn, at http://localhost, and no real host.';
  throw notModelled('curl', `a request to ${url.protocol}//${url.host}`, advice);
}

export function readBody(options: CurlOptions, { cwd, stdin, workspace }: Invocation) {
  function expand(value: string): string {
    if (!value.startsWith('@')) return value;
    if (value === '@-') return stdin;
    const path = resolve(cwd, value.slice(1));
    if (workspace.files.stat(path)?.kind === 'file') return workspace.files.readText(path);
    throw new ProgramError(`curl: (26) Failed to open ${value.slice(1)}`, 26);
  }
  const parts = [
    ...options
      .values('data')
      .map((it) => (it.startsWith('@') ? expand(it).replace(/[\r\n]/g, '') : it)),
    ...[...options.values('binary'), ...options.values('json')].map(expand),
    ...options.values('raw'),
  ];
  return parts.length > 0 ? parts.join(options.has('json') ? '' : '&') : undefined;
}

export function headersFor(options: CurlOptions, url: URL, body?: string): [string, string][] {
  const given = options.values('header').flatMap((line): [string, string][] => {
    const [, name, value = ''] = /^([^:]+):\s*(.*)$/.exec(line) ?? [];
    return name ? [[name.toLowerCase(), value]] : [];
  });
  const defaults: [string, string][] = [
    ['host', url.host],
    ['user-agent', 'curl'],
    ['accept', options.has('json') ? 'application/json' : '*/*'],
  ];
  if (body !== undefined) {
    defaults.push(
      ['content-length', String(new TextEncoder().encode(body).length)],
      [
        'content-type',
        options.has('json') ? 'application/json' : 'application/x-www-form-urlencoded',
      ],
    );
  }
  const kept = defaults.filter(([name]) => !given.some(([other]) => other === name));
  // A header given with no value removes curl's own.
  return [...kept, ...given.filter(([, value]) => value)];
}
