import { latestOf, readWishes } from './wishes.ts';

/** What people wrote, oldest first, from the frames that the runner puts round posts. */
export function postsOfPeople(prompt: string): string[] {
  const frames = prompt.matchAll(/^<post id="\d+" from="(.*?)" kind=.*\n([\s\S]*?)\n<\/post>$/gm);
  return [...frames].flatMap(([, from = '', text = '']) => (from.endsWith('approver)') ? text : []));
}

/** The approved plan's steps, as people have corrected them since. */
export function approvedWishes(prompt: string) {
  const steps = /^## What will change\n([\s\S]*?)\n## /m.exec(prompt)?.[1] ?? '';
  return latestOf([steps, ...postsOfPeople(prompt)].flatMap((text) => readWishes(text).wishes));
}
