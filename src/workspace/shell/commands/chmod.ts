import { defineCommand, type Command } from 'just-bash/browser';
import { notModelled } from '../../utilities/errors.ts';
import { runOriginal } from './context.ts';

/** Modes such as `444`, `-w` and `a=r`. A workspace would ignore these, since its owner keeps access. */
const LOCKS_OUT_OWNER =
  /^[0-7]?[0-5][0-7]{2}$|(^|,)([go]*[ua][ugoa]*)?(-[rwx]*[rw]|=(?!rw)[rwx]*(,|$))/;

export const chmod: Command = defineCommand('chmod', async (args, context) => {
  const mode = args.find((arg) => !/^(-[Rcfv]+|--.*)$/.test(arg)) ?? '';
  if (LOCKS_OUT_OWNER.test(mode))
    throw notModelled("taking away the owner's right to read or write");
  return runOriginal(context, args);
});
