import { readFileSync } from 'node:fs';
import { askBroker, askStatus, socketPath } from '../broker/ask.ts';
import { printable } from '../printable.ts';
import { EXIT, Problem, reasonOf } from '../problem.ts';
import { adviceOn } from './status.ts';

export function printJson(value: object): void {
  process.stdout.write(`${printable(JSON.stringify(value, null, process.stdout.isTTY ? 2 : 0))}\n`);
}

/** Sends one call through the broker, prints the answer, and sets the exit code by it. */
export async function call(method: string, path: string, body?: string): Promise<void> {
  const socket = socketPath();
  const answer = await askBroker(socket, method, path, body);
  printJson(answer);
  if (answer?._res === 'ok') return;
  if (answer?.code === 'unreachable') throw new Problem(String(answer.message), EXIT.unreachable);
  if (answer?.code === 'unauthorized_or_pending') {
    throw new Problem(
      adviceOn(await askStatus(socket)) ?? 'This machine was approved just now. Try again.',
      EXIT.unreachable,
    );
  }
  process.exitCode = EXIT.refused;
}

/** JSON as the argument itself, from the file after an `@`, or from standard input for `-`. */
export function jsonFrom(argument: string): string {
  const file = argument === '-' ? 0 : argument.startsWith('@') ? argument.slice(1) : undefined;
  const source = file === 0 ? 'Standard input' : (file ?? 'The argument');
  try {
    const text =
      file === undefined ? argument.trim() : new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
    JSON.parse(text);
    return text;
  } catch (error) {
    const reason = error instanceof TypeError ? 'it is not UTF-8' : reasonOf(error);
    throw new Problem(
      `${source} cannot be read as JSON (${reason}). Give JSON itself, @FILE, or - for standard input.`,
      EXIT.usage,
    );
  }
}
