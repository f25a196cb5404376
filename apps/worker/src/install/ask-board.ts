import { openSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { ReadStream, WriteStream } from 'node:tty';
import { EXIT, Problem } from '../problem.ts';

export function parseBoardId(text: string): number {
  const digits = /^#?(\d{1,15})$/.exec(text.trim())?.[1];
  if (digits) return Number(digits);
  throw new Problem("A board ID is a whole number. The board's settings show it, under Machines.", EXIT.usage);
}

/** Twice, since a slip would offer this machine to another team's board. Standard input is the piped script, not the person. */
export async function askBoardId(): Promise<number> {
  const [input, output] = openTerminal();
  const lines = createInterface({ input, terminal: false })[Symbol.asyncIterator]();
  async function ask(question: string): Promise<number> {
    output.write(question);
    return parseBoardId((await lines.next()).value ?? '');
  }
  try {
    const [first, second] = [await ask('Board ID: '), await ask('Board ID again: ')];
    if (first === second) return first;
    throw new Problem('The two board IDs differ. Nothing was installed; run this again.', EXIT.usage);
  } finally {
    input.destroy();
    output.end();
  }
}

function openTerminal(): [ReadStream, WriteStream] {
  try {
    return [new ReadStream(openSync('/dev/tty', 'r')), new WriteStream(openSync('/dev/tty', 'w'))];
  } catch {
    throw new Problem('There is no terminal to ask for the board ID on. Pass it as --board N.', EXIT.usage);
  }
}
