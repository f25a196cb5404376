import { delimiter, isAbsolute } from 'node:path';
import type { Environment } from '../config/schema.ts';

/** Each names a file or folder that is then visible too. */
export const PATH_VARIABLES = [
  'NODE_EXTRA_CA_CERTS',
  'SSL_CERT_FILE',
  'SSL_CERT_DIR',
  'REQUESTS_CA_BUNDLE',
  'JAVA_HOME',
];

const ALLOWED = [
  ...['LANG', 'LC_ALL', 'TZ', 'USER', 'LOGNAME'],
  ...['HTTP_PROXY', 'HTTPS_PROXY', 'NO_PROXY'].flatMap((name) => [name, name.toLowerCase()]),
  ...PATH_VARIABLES,
];

/** Nobody is there to answer a question, and Git's hooks cannot be installed. */
const UNATTENDED = { CI: 'true', TERM: 'dumb', NO_COLOR: '1', GIT_TERMINAL_PROMPT: '0', HUSKY: '0' };

/** Without relative folders, through which a checkout could supply the runner's own programs. */
export const searchPath = () => (process.env.PATH ?? '').split(delimiter).filter(isAbsolute).join(delimiter);

export function variablesOf({ env, pass_env }: Environment): Record<string, string> {
  const passed = Object.entries(process.env).filter((entry): entry is [string, string] => pass_env.includes(entry[0]));
  return { ...Object.fromEntries(passed), ...env };
}

/** All that a sandboxed program gets, beside what the config gives it. */
export function baseEnvironment(): Record<string, string> {
  return { ...variablesOf({ pass_env: ALLOWED, env: UNATTENDED }), PATH: searchPath() };
}
