import { requireString } from './errors.ts';
import { process } from './process.ts';

export const sep = '/';
export const delimiter = ':';

/** Splits a path into names, with `.` dropped and `..` applied wherever it can be. */
function namesIn(path: string): string[] {
  const names: string[] = [];
  for (const name of path.split('/')) {
    if (name === '' || name === '.') continue;
    if (name !== '..') names.push(name);
    else if (names.length > 0 && names.at(-1) !== '..') names.pop();
    else if (!isAbsolute(path)) names.push(name);
  }
  return names;
}

export function isAbsolute(path: string): boolean {
  requireString('path', path);
  return path.startsWith('/');
}

export function normalize(path: string): string {
  const root = isAbsolute(path) ? '/' : '';
  const normal = root + namesIn(path).join('/') || '.';
  return path.endsWith('/') && normal !== '/' ? `${normal}/` : normal;
}

export function join(...paths: string[]): string {
  for (const path of paths) requireString('path', path);
  return normalize(paths.filter(Boolean).join('/'));
}

export function resolve(...paths: string[]): string {
  let whole = process.cwd();
  for (const [index, path] of paths.entries()) {
    requireString(`paths[${index}]`, path);
    whole = isAbsolute(path) ? path : `${whole}/${path}`;
  }
  return `/${namesIn(whole).join('/')}`;
}

export function relative(from: string, to: string): string {
  requireString('from', from);
  requireString('to', to);
  const [source, target] = [namesIn(resolve(from)), namesIn(resolve(to))];
  let shared = 0;
  while (shared < source.length && source[shared] === target[shared]) shared++;
  return [...source.slice(shared).fill('..'), ...target.slice(shared)].join('/');
}

export function parse(path: string) {
  const root = isAbsolute(path) ? '/' : '';
  const trimmed = path.replace(/\/+$/, '');
  const slash = trimmed.lastIndexOf('/');
  const base = trimmed.slice(slash + 1);
  const dot = base.lastIndexOf('.');
  const ext = dot > 0 && base !== '..' ? base.slice(dot) : '';
  const dir = slash > 0 ? trimmed.slice(0, slash) : root;
  return { root, dir, base, ext, name: base.slice(0, base.length - ext.length) };
}

export function format({
  root = '',
  dir,
  base,
  name = '',
  ext = '',
}: Partial<ReturnType<typeof parse>>): string {
  const file = base || name + ext.replace(/^[^.]/, '.$&');
  return !dir || dir === root ? root + file : `${dir}/${file}`;
}

export const dirname = (path: string) => parse(path).dir || '.';
export const extname = (path: string) => parse(path).ext;

export function basename(path: string, suffix = ''): string {
  const { base } = parse(path);
  if (path === suffix) return '';
  return suffix && base !== suffix && base.endsWith(suffix) ? base.slice(0, -suffix.length) : base;
}

export const posix = {
  ...{ sep, delimiter, isAbsolute, normalize, join, resolve, relative },
  ...{ parse, format, dirname, extname, basename },
};
