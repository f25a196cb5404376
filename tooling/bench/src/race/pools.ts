import type { Product } from '../product.ts';
import { enterPeer, NAMES } from './enter-peer.ts';
import { race } from './race.ts';
import { printRace } from './report.ts';
import { cycles } from './requests.ts';

const CREW = { boards: 1, workers: 32 };

/** Shows which size of pool suits each peer on this machine. */
export async function benchPools(product: Product): Promise<void> {
  for (const peer of ['pgBoss', 'handWritten'] as const) {
    const enter = async (size: number) =>
      Object.assign(await enterPeer(product, peer, CREW, size), { name: `${size} connections` });
    await using four = await enter(4);
    await using eight = await enter(8);
    await using sixteen = await enter(16);
    await using most = await enter(32);
    const results = await race([four, eight, sixteen, most], cycles(32));
    printRace(NAMES[peer], results, { subject: four, ratio: 'Times as slow as with 4', targets: new Map() });
  }
}
