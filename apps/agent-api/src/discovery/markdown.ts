import type { Action } from '@holdpoint/api';
import { ACTION_PATH } from '../paths.ts';

export const page = (...blocks: string[]) => `${blocks.join('\n\n')}\n`;
export const bullets = (lines: readonly string[]) => lines.map((line) => `- ${line}`).join('\n');
export const steps = (lines: readonly string[]) => lines.map((line, index) => `${index + 1}. ${line}`).join('\n');
export const shell = (...lines: string[]) => ['```sh', ...lines, '```'].join('\n');

const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

/** A call of the action that runs as printed, with the token taken from the environment. */
export function curl(origin: string, { name, method, example }: Action, input: object = example): string {
  const query = new URLSearchParams({ action: name, ...(method === 'GET' && input) });
  const call = `curl -sS -H "Authorization: Bearer $AGENT_TOKEN" ${quoted(`${origin}${ACTION_PATH}?${query}`)}`;
  return method === 'GET'
    ? call
    : `${call} \\\n  -H 'Content-Type: application/json' -d ${quoted(JSON.stringify(input))}`;
}
