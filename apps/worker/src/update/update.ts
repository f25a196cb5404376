import type { MaiClient } from '@holdpoint/mai-client';
import { BadRelease, isNewer } from '@holdpoint/release';
import type { Config } from '../config.ts';
import type { Layout } from '../layout.ts';
import { reasonOf } from '../problem.ts';
import { changeState, readState } from '../state.ts';
import { version as running } from '../version.ts';
import { downloadVerified, fetchOffer } from './download.ts';
import { tryOut } from './try-out.ts';
import { unpack } from './versions.ts';

export const BY_HAND = 'to update, run setup again';
export const UP_TO_DATE = 'up to date';

/**
 * Looks for an update once, and answers with the machine's update state, in words for its owner.
 * `switchTo` is called only with a release that is verified, on disk, and has come up once.
 */
export async function update(
  { layout, config, client }: { layout: Layout; config: Config; client: MaiClient },
  switchTo: (folder: string, version: string) => Promise<void>,
): Promise<string> {
  if (!config.takes_updates) return BY_HAND;
  let what = 'the check for updates';
  try {
    const offer = await fetchOffer(client);
    if (!offer?.published || !isNewer(offer.version, running)) return UP_TO_DATE;
    const { version } = offer;
    what = `the update to ${version}`;
    const blocked = (reason: string) => `${version} is blocked: ${reason}`;
    const reason = (await readState(layout)).blocked[version];
    if (reason) return blocked(reason);

    const release = await downloadVerified(client, offer, config.release_key).catch((error) => {
      if (error instanceof BadRelease) return error;
      throw error;
    });
    if (release instanceof BadRelease) {
      await changeState(layout, (state) => ({ blocked: { ...state.blocked, [version]: release.message } }));
      return blocked(release.message);
    }
    const folder = await unpack(layout, release);
    await tryOut(layout, folder, version);
    await switchTo(folder, version);
    return `switched to ${version}`;
  } catch (error) {
    return `${what} failed, and will be tried again: ${reasonOf(error)}`;
  }
}
