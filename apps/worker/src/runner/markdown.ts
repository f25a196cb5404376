import ms from 'ms';

// Text from a repository, a program or a model stays inside what these put round it, so it cannot pass for the runner's.

const longestRun = (text: string) => (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);

export function code(text: string): string {
  const line = text.replace(/\s*[\r\n]\s*/g, ' ').trim() || ' ';
  const fence = '`'.repeat(longestRun(line) + 1);
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `\`${line}\``;
}

export function fenced(text: string, language = 'text'): string {
  const fence = '`'.repeat(Math.max(3, longestRun(text) + 1));
  return text.trim() && `${fence}${language}\n${text}\n${fence}`;
}

export const quote = (text: string) => text.trim() && `> ${text.trim().replace(/\r\n?|\n/g, '\n> ')}`;

export const paragraphs = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join('\n\n');

export function list(items: string[], most = 100): string {
  const more = items.length > most ? [`and ${items.length - most} more`] : [];
  return [...items.slice(0, most), ...more].map((item) => `- ${item}`).join('\n');
}

export const short = (commit: string) => code(commit.slice(0, 7));

export const count = (amount: number, noun: string) => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

export const took = (length: number) => (length < 120_000 ? `${(length / 1000).toFixed(1)} s` : spell(length));

export const spell = (length: number) => ms(length, { long: true });
