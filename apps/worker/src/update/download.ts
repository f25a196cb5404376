import type { MaiClient, NodeRelease } from '@holdpoint/mai-client';
import { BadRelease, type Manifest, verifyArchive, verifyManifest } from '@holdpoint/release';
import { answerOf, inTime } from '../server.ts';

const MACHINE = { os: process.platform, arch: process.arch };
const DOWNLOAD_MS = 5 * 60_000;

/** What the server says is current. Nothing in it is to be believed yet. */
export async function fetchOffer(client: MaiClient): Promise<NodeRelease | null> {
  const answer = await answerOf(client.GET('/node/release', { params: { query: MACHINE }, signal: inTime() }));
  if (answer._res === 'err') throw new Error(`the server answered ${answer.code}`);
  return answer.release;
}

/** Throws `BadRelease` for what can never be right, and any other error for what may work next time. */
export async function downloadVerified(client: MaiClient, offer: NodeRelease, releaseKey: string) {
  const signed = { manifest: String(offer.manifest), signature: String(offer.signature) };
  const manifest = verifyManifest(signed, releaseKey, { version: offer.version, ...MACHINE });
  const archive = await fetchArchive(client, manifest);
  verifyArchive(archive, manifest);
  return { manifest, archive };
}

async function fetchArchive(client: MaiClient, { sha256, size }: Manifest): Promise<Buffer> {
  const options = {
    params: { query: { sha256 } },
    parseAs: 'stream',
    signal: AbortSignal.timeout(DOWNLOAD_MS),
  } as const;
  const { data, response } = await client.GET('/node/archive', options);
  if (!response.ok) throw new Error(`the server answered HTTP ${response.status}`);

  const chunks: Uint8Array[] = [];
  let received = 0;
  for await (const chunk of data ?? []) {
    received += chunk.length;
    if (received > size) throw new BadRelease('its archive is larger than its manifest says');
    chunks.push(chunk);
  }
  // A body that breaks off before its stated length throws above. One with no stated length may have been cut unnoticed.
  if (received < size && !response.headers.has('content-length')) throw new Error('the download was cut off');
  return Buffer.concat(chunks);
}
