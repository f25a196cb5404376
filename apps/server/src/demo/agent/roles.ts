import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileOf, grant } from './edit-shop.ts';
import { approvedWishes, postsOfPeople } from './read-prompt.ts';
import { ABILITIES, describe, latestOf, readWishes, type Wish } from './wishes.ts';

const LABEL = '*Scripted agent: no model wrote this.*';

const ending = (tag: string, ...paragraphs: string[]) => `<${tag}>\n${[LABEL, ...paragraphs].join('\n\n')}\n</${tag}>`;
const bullets = (wishes: Wish[]) => wishes.map((wish) => `- ${describe(wish)}`).join('\n');
const read = (folder: string, wish: Wish) => readFileSync(join(folder, fileOf(wish)), 'utf8');
const isGranted = (folder: string, wish: Wish) => grant(wish, read(folder, wish)) === read(folder, wish);

export function takeTurn(role: string | undefined, prompt: string, folder: string): string {
  if (role === 'developer') return develop(prompt, folder);
  if (role === 'reviewer') return review(prompt, folder);
  return plan(prompt, folder);
}

function plan(prompt: string, folder: string): string {
  const readings = postsOfPeople(prompt).map(readWishes);
  const { wishes: newest = [], unread = [] } = readings.at(-1) ?? {};
  if (newest.length === 0) {
    const advice = 'For anything else, run `holdpoint demo --agent claude`, or name another agent that you have.';
    return ending(
      'answer',
      'I cannot do that, or answer questions: I only match a few phrases. I can:',
      ABILITIES,
      advice,
    );
  }
  const wishes = latestOf(readings.flatMap(({ wishes }) => wishes)).filter((wish) => !isGranted(folder, wish));
  if (wishes.length === 0) return ending('answer', 'The shop is like that already, so there is nothing to plan.');

  const isFirst = readings.length === 1;
  return ending(
    prompt.includes('`<replacement_plan>`') ? 'replacement_plan' : 'plan',
    `## What will change\n\n${bullets(wishes)}`,
    `## What will not change\n\nAnything outside ${[...new Set(wishes.map((wish) => `\`${fileOf(wish)}\``))].join(' and ')}.`,
    "## How it will be verified\n\nThe runner runs the shop's tests on a fresh checkout.",
    ...(unread.length > 0
      ? [`## Left out\n\nI cannot do this: ${unread.join('; ')}. I can only:\n\n${ABILITIES}`]
      : []),
    ...(isFirst && unread.length === 0 ? ['Approve this, or reply with a correction, such as `Make it green`.'] : []),
  );
}

function develop(prompt: string, folder: string): string {
  const wishes = approvedWishes(prompt);
  const open = wishes.filter((wish) => !isGranted(folder, wish));
  const state = prompt.slice(prompt.lastIndexOf('## Where things stand'));
  if (open.length === 0 && state.includes('✖')) {
    const failed = /✖ (.+?) \(/.exec(state)?.[1] ?? 'one of them';
    return ending(
      'blocked',
      `I did as planned, and the test “${failed}” fails. I cannot mend that: please change the request.`,
    );
  }
  for (const wish of open) writeFileSync(join(folder, fileOf(wish)), grant(wish, read(folder, wish)));
  return ending('summary', bullets(wishes));
}

function review(prompt: string, folder: string): string {
  const missing = approvedWishes(prompt).filter((wish) => !isGranted(folder, wish));
  if (missing.length > 0) return ending('object', 'This was approved, and is missing:', bullets(missing));
  return ending('approve', 'Each point of the plan is in the files. That is all that I can check.');
}
