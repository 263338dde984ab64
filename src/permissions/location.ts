import { resolve } from 'pathe';
import { HOME } from '../workspace/paths.ts';
import type { DecisionContext } from './context.ts';
import type { Anchors } from './match/path.ts';
import { withoutDriveLetter } from './resolved-path.ts';

/**
 * Where a call is made, on the user's own machine. Only the project's `root` is needed: `home` is
 * inferred from it, and `cwd` defaults to it. Paths may be written as on Windows.
 */
export interface Location extends Partial<Anchors>, Pick<DecisionContext, 'realpath' | 'exists'> {
  root: string;
}

const HOME_DIRECTORY = /^(\/root|(\/[a-z])?\/(home|Users)\/[^/]+)(?=\/|$)/;

/** The home directory that a path lies in, if it has one of the usual names. */
export function homeOf(path: string): string | undefined {
  return HOME_DIRECTORY.exec(resolve('/', withoutDriveLetter(path)))?.[0];
}

/** Fills in what a location leaves out, and writes each path as the rules see it. */
export function anchorsOf({ root, home, cwd = root, configDirectory }: Location): Anchors {
  const homeDirectory = resolve('/', withoutDriveLetter(home ?? homeOf(root) ?? HOME));
  const absolute = (path: string) =>
    resolve('/', withoutDriveLetter(path).replace(/^~(?=\/|$)/, homeDirectory));
  return {
    home: homeDirectory,
    root: absolute(root),
    cwd: absolute(cwd),
    configDirectory: configDirectory && absolute(configDirectory),
  };
}
