// Nothing is known about a project's own scripts or an MCP server's tools except their names, so
// they are judged by those. A wrong guess here only costs a suggestion.
import { wordsIn } from '../../permissions/programs/program.ts';

const DESTRUCTIVE = `clean clear delete destroy down downgrade drop erase flush kill killall nuke pkill
  prune purge reboot remove reset restart restore revert revoke rm rollback seed shutdown terminate
  truncate uninstall wipe`;
const PUBLISHING = `apply bootstrap deploy merge migrate prod production promote provision publish push
  release send ship submit unpublish upload`;
/** These run whatever statements they are given, as a shell does. */
const DATABASE_SHELLS = 'psql mysql mariadb sqlite duckdb mongo mongosh redis sqlcmd';
/** A tool is allowed with any input, so its name must not suggest that it writes or runs that. */
const ACTS_ON_INPUT = `bash cmd command comment create eval evaluate exec execute post query reply run
  script shell sql terminal write`;

const IN_A_COMMAND = new Set(wordsIn(`${DESTRUCTIVE} ${PUBLISHING} ${DATABASE_SHELLS}`));
const IN_A_TOOL = new Set(wordsIn(`${DESTRUCTIVE} ${PUBLISHING} ${ACTS_ON_INPUT}`));

/** Splits `db:dropAll` into `db`, `drop` and `all`. */
const partsOf = (name: string) =>
  name
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .split(/[^a-z]+/);

/** npm runs `predeploy` and `postpublish` around the scripts that they are named after. */
const withoutPrefix = (word: string) =>
  word.replace(/^(pre|post|re|un)(?=deploy|publish|release)/, '');

export const soundsHarmful = (command: string) =>
  partsOf(command).some((word) => IN_A_COMMAND.has(withoutPrefix(word)));

export const toolSoundsHarmful = (name: string) =>
  partsOf(name).some((word) => IN_A_TOOL.has(word));

const SECRET =
  /\.env\b|\bprintenv\b|secret|credential|passw(or)?d|(api|private|access)[_-]?key|id_(rsa|dsa|ecdsa|ed25519)|\.(pem|key|p12|pfx|keystore|tfstate|tfvars)\b|\/(keys|certs|keychains)(\/|$)|token[= ]|\.(ssh|aws|gnupg|kube|netrc)\b/i;

/** Whether a path or a command seems to name a secret, or to hold one. */
export const mentionsSecret = (text: string) => SECRET.test(text);
