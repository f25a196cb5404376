import type { Product } from '../product.ts';
import type { Contender, Crew } from './contender.ts';
import { enterHoldpoint } from './enter-holdpoint.ts';
import { enterPeer } from './enter-peer.ts';
import { race } from './race.ts';
import { printRace, type Target } from './report.ts';
import { cycles } from './requests.ts';

export const benchOneBoard = (product: Product) =>
  benchCrowd(product, 'Claim + post, 32 workers on one board', { boards: 1, workers: 32 });

export const benchManyBoards = (product: Product) =>
  benchCrowd(product, 'Claim + post, 32 at once over 100 boards', { boards: 100, workers: 100 });

async function benchCrowd(product: Product, title: string, crew: Crew): Promise<void> {
  const subject = await enterHoldpoint(product, crew);
  await using pgBoss = await enterPeer(product, 'pgBoss', crew);
  await using handWritten = await enterPeer(product, 'handWritten', crew);
  await using bare = await enterPeer(product, 'bareFastify', crew);
  const targets = new Map<Contender, Target>([
    [pgBoss, { atLeast: 4 }],
    [handWritten, { atLeast: 2 }],
    [bare, { atLeast: 0.5 }],
  ]);
  printRace(title, await race([subject, ...targets.keys()], cycles(32)), { subject, targets });
}

export async function benchOneWorker(product: Product): Promise<void> {
  const crew = { boards: 1, workers: 1 };
  const holdpoint = await enterHoldpoint(product, crew);
  await using subject = await enterPeer(product, 'handWritten', crew);
  printRace('Claim + post, one worker', await race([holdpoint, subject], cycles(1)), {
    subject,
    ratio: 'Times as slow',
    targets: new Map([[holdpoint, { atMost: 1.5 }]]),
  });
}
