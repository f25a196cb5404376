import { createInterface } from 'node:readline';
import { Problem } from '../../problem.ts';

/** Asks until `understand` makes something of the answer. The terminal itself does the line editing. */
async function ask<Answer>(question: string, understand: (typed: string) => Answer | undefined): Promise<Answer> {
  const lines = createInterface({ input: process.stdin, terminal: false });
  try {
    process.stdout.write(question);
    for await (const line of lines) {
      const answer = understand(line.trim());
      if (answer !== undefined) return answer;
      process.stdout.write(question);
    }
  } finally {
    lines.close();
  }
  throw new Problem('\nThere was no answer, so nothing was changed.');
}

/** The index of the choice. Enter takes the first. */
export function askWhich(question: string, choices: string[]): Promise<number> {
  console.log(choices.map((choice, index) => `  ${index + 1}. ${choice}`).join('\n'));
  return ask(`${question} [1] `, (typed) => {
    const index = Number(typed || 1) - 1;
    return index in choices ? index : undefined;
  });
}

/** Enter means no. */
export function askWhether(question: string): Promise<boolean> {
  return ask(`${question} [y/N] `, (typed) => (/^(y|yes|n|no|)$/i.test(typed) ? /^y/i.test(typed) : undefined));
}
