import { mkdir, realpath, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import pLimit from 'p-limit';
import type { Checkout } from '../git/checkout.ts';
import type { Site } from '../job.ts';
import { removeFolder } from '../remove-folder.ts';
import type { Links } from './home.ts';

// Each purpose has its own caches: a planner, whom any member can prompt, writes none of the developer's, nor that one
// the checks'. Checks run the agent's code, so each round works on a copy, which counts only once its commit has passed
// review. Otherwise a round that nobody ever sees could doctor a dependency for the next.

const inTurn = pLimit(1);
const lasting = ({ places }: Site, { purpose }: Checkout) => join(places.caches, purpose);
const copied = ({ folder }: Checkout) => join(folder, 'caches');

export function cachesOf(site: Site, checkout: Checkout): Promise<Links> {
  const parent = checkout.purpose === 'check' ? copied(checkout) : lasting(site, checkout);
  const folders = site.config.checkout.caches.map(async (place): Promise<Links[number]> => {
    const folder = join(parent, encodeURIComponent(place));
    await mkdir(folder, { recursive: true });
    return [place, await realpath(folder)];
  });
  return Promise.all(folders);
}

/** For a round of checks. Where there is nothing to copy, or not all of it can be, the round starts with empty caches. */
export async function copyCaches(site: Site, checkout: Checkout): Promise<void> {
  if (site.config.checkout.caches.length === 0) return;
  const copy = () => execa('cp', ['-RPp', lasting(site, checkout), copied(checkout)], { stdio: 'ignore' });
  await inTurn(copy).catch(() => removeFolder(copied(checkout)));
}

/** Makes a round's copy the one that later rounds start from. The old one goes with the checkout. */
export function keepCaches(site: Site, checkout: Checkout): Promise<void> {
  return inTurn(async () => {
    await mkdir(site.places.caches, { recursive: true });
    await rename(lasting(site, checkout), `${copied(checkout)}.old`).catch(() => {});
    await rename(copied(checkout), lasting(site, checkout)).catch(() => {});
  });
}
