import { chmod, mkdir, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { MaiClient } from '@holdpoint/mai-client';
import { BadRelease } from '@holdpoint/release';
import { askStatus } from '../broker/ask.ts';
import { LONGEST_SOCKET_PATH } from '../broker/socket.ts';
import { type Config, readConfig, writeConfig } from '../config.ts';
import { type Layout, layoutOf } from '../layout.ts';
import { printable } from '../printable.ts';
import { EXIT, Problem, reasonOf } from '../problem.ts';
import { clientFor, trustedOrigin, unreachable } from '../server.ts';
import { changeState } from '../state.ts';
import { downloadVerified, fetchOffer } from '../update/download.ts';
import { forgetTrial } from '../update/trial.ts';
import { makeCurrent, unpack } from '../update/versions.ts';
import { askBoardId, parseBoardId } from './ask-board.ts';
import { demandUser, prepareGroup } from './group.ts';
import { linkCommand, writeLauncher } from './launcher.ts';
import { register } from './register.ts';
import { demandRootOnly } from './root-only.ts';
import { installService } from './service.ts';
import { whatIsLeft } from './what-is-left.ts';

export interface SetupOptions {
  server?: string;
  board?: string;
  name?: string;
  prefix?: string;
  allowUser?: string;
  registerAgain?: boolean;
  releaseKey?: string;
  keepNode?: boolean;
}

/** A refusal leaves nothing behind, and each change may be made again. */
export async function setUp(options: SetupOptions): Promise<void> {
  process.umask(0o022);
  const layout = layoutOf(options.prefix);
  const user = await checkPlace(layout, options);
  const before = await readConfig(layout).catch((error) => (options.registerAgain ? undefined : Promise.reject(error)));
  const server_url = trustedOrigin(options.server ?? before?.server_url ?? '');
  const kept = options.registerAgain ? undefined : before;
  const boardId = options.board === undefined ? (kept?.board_id ?? (await askBoardId())) : parseBoardId(options.board);
  if (kept && (kept.server_url !== server_url || kept.board_id !== boardId)) {
    throw new Problem(
      `This machine belongs to board ${kept.board_id} of ${kept.server_url}. To move it, add --register-again.`,
    );
  }

  const client = clientFor({ server_url });
  const { offer, release } = await fetchRelease(client, options.releaseKey);
  // First, so that a place that cannot be written leaves no machine waiting on the board.
  const made = await mkdir(layout.versions, { recursive: true });
  const credentials =
    kept ??
    (await register(client, boardId, options.name).catch(async (error) => {
      if (made) await rm(made, { recursive: true });
      throw error;
    }));

  await mkdir(dirname(layout.config), { recursive: true });
  await chmod(dirname(layout.config), 0o700);
  const config: Config = {
    ...credentials,
    format: 1,
    server_url,
    release_key: offer.public_key,
    takes_updates: offer.published === 1,
    socket_gid: layout.prefix ? null : prepareGroup(user),
  };
  await writeConfig(layout, config);
  await changeState(layout, () => ({ blocked: {}, switching_to: null }));
  await forgetTrial(layout);
  const isNewVersion = await makeCurrent(layout, await unpack(layout, release));
  const hasChanged = (await writeLauncher(layout, options.keepNode ?? false, server_url)) || isNewVersion;
  await linkCommand(layout);
  if (!layout.prefix) await installService(layout, hasChanged);

  if (before?.takes_updates && before.release_key !== config.release_key) {
    console.error(`The server has a new release key, which is now pinned: ${config.release_key}`);
    console.error('If its operator did not change the key, the server may have been broken into.');
  }
  // This also makes a running daemon read its new configuration.
  const running = await askStatus(layout.socket).catch(() => undefined);
  console.log(
    printable(
      await whatIsLeft({ layout, config, version: offer.version, user, isRunning: running !== undefined, hasChanged }),
    ),
  );
}

/** Answers with the user who is to be let in, if any. */
async function checkPlace(layout: Layout, { allowUser, keepNode }: SetupOptions): Promise<string | undefined> {
  if (Buffer.byteLength(layout.socket) > LONGEST_SOCKET_PATH) {
    throw new Problem(
      `The socket's path, ${layout.socket}, is over ${LONGEST_SOCKET_PATH} bytes long. Choose a shorter --prefix.`,
      EXIT.usage,
    );
  }
  if (layout.prefix) {
    if (allowUser) throw new Problem('An install with --prefix is for you alone. Leave out --allow-user.', EXIT.usage);
    return undefined;
  }
  if (process.platform !== 'linux')
    throw new Problem('The install for a whole machine needs Linux. Use --prefix DIR here.', EXIT.usage);
  if (process.getuid?.() !== 0)
    throw new Problem('Run this with sudo, or add --prefix DIR to install for yourself alone.', EXIT.usage);
  if (!keepNode) await demandRootOnly(process.execPath, 'Use the install line, which finds or fetches another Node.');
  await demandRootOnly(layout.versions, 'Make it belong to root, with mode 755.');
  const user = allowUser ?? process.env.SUDO_USER;
  if (user !== undefined) demandUser(user);
  return user === 'root' ? undefined : user;
}

async function fetchRelease(client: MaiClient, expectedKey: string | undefined) {
  try {
    const offer = await fetchOffer(client);
    if (!offer) throw new Problem(`The server has no release of mai_node for ${process.platform} on ${process.arch}.`);
    // The offer's key is the one that gets pinned, so it is the one that must be expected.
    if (expectedKey !== undefined && expectedKey.trim() !== offer.public_key)
      throw new BadRelease('its key is not the one that --release-key names');
    return { offer, release: await downloadVerified(client, offer, offer.public_key) };
  } catch (error) {
    if (error instanceof BadRelease)
      throw new Problem(`The server's release is refused, since ${error.message}. Nothing was installed.`);
    throw error instanceof Problem ? error : unreachable(reasonOf(error));
  }
}
