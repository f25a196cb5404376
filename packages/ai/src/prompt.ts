import { type Diagnostic, guide } from '@holdpoint/mml';

export interface Wish {
  description: string;
  /** The MML to change. Without it, the device is a new one. */
  current?: string | undefined;
}

export interface Prompt {
  system: string;
  messages: { role: 'user' | 'assistant'; content: string }[];
}

const MOST_ERRORS = 20;

const INSTRUCTIONS = `You write MML for a hobbyist who describes a device. The guide below is all there is of the language.

- Answer with one complete MML file in one \`\`\`mml fence, and nothing else. Nobody can answer a question.
- Build what was asked for, and no more. Where the description is silent, choose what is simplest and safest.
- If no board is named, use an Arduino Uno, or an ESP32 if the device needs a network.
- Give the project a short name that says what the device is, with underscores between its words.
- If the catalog cannot do part of it, leave that part out and say so in a comment. Never invent a type or a key.
- Write comments in the language of the description.
- When you are given a file, change only what the description asks for, and keep its names, pins and comments.`;

export function promptFor({ description, current }: Wish): Prompt {
  const content = current
    ? `This is my file:\n\n${fenced(current)}\n\nChange it like this:\n\n${description}`
    : `Write the MML for this device:\n\n${description}`;
  return { system: `${INSTRUCTIONS}\n\n${guide()}`, messages: [{ role: 'user', content }] };
}

/** Holds only the latest draft, so that a second repair costs no more than the first. */
export function repairPromptFor(wish: Wish, draft: string, errors: readonly Diagnostic[]): Prompt {
  const { system, messages } = promptFor(wish);
  const list = errors
    .slice(0, MOST_ERRORS)
    .map(({ line, column, message, fix }) => `- Line ${line}, column ${column}: ${message} ${fix}`);
  const request = `The checker found errors:\n\n${list.join('\n')}\n\nAnswer with the whole file, corrected.`;
  return {
    system,
    messages: [...messages, { role: 'assistant', content: fenced(draft) }, { role: 'user', content: request }],
  };
}

/** The fence is longer than any in the text, which therefore cannot end it. */
function fenced(mml: string): string {
  const longest = (mml.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}mml\n${mml.trimEnd()}\n${fence}`;
}
