import { readFile } from 'node:fs/promises';
import * as Schema from 'effect/Schema';
import { replaceFile } from './durable-files.ts';
import type { Layout } from './layout.ts';
import { Problem, reasonOf } from './problem.ts';

/** `worker.json`. Every later version must read what this one wrote. */
const Config = Schema.Struct({
  format: Schema.Literal(1),
  server_url: Schema.String,
  board_id: Schema.Int,
  worker_id: Schema.String,
  // The pattern also keeps it out of any error about a malformed header.
  secret: Schema.String.check(Schema.isPattern(/^[0-9a-f]{64}$/)),
  verification_code: Schema.String,
  release_key: Schema.String,
  /** False where the pinned key was thrown away, so that nothing can ever be signed with it. */
  takes_updates: Schema.Boolean,
  /** The group that may use the socket; null where only its owner may. */
  socket_gid: Schema.NullOr(Schema.Int),
});
export type Config = typeof Config.Type;

/** Nothing if this machine is not set up. */
export async function readConfig({ config: path }: Layout): Promise<Config | undefined> {
  const text = await readFile(path, 'utf8').catch((error) => {
    if (error.code === 'ENOENT') return undefined;
    throw new Problem(
      `Cannot read ${path} (${reasonOf(error)}). Run this as the user who installed mai_node, or with sudo.`,
    );
  });
  if (text === undefined) return undefined;
  // The decoder's own message would quote the file, secret and all.
  const decoded = Schema.decodeUnknownOption(Schema.fromJsonString(Config))(text.trim());
  if (decoded._tag === 'Some') return decoded.value;
  throw new Problem(`${path} is damaged. Run setup again with --register-again.`);
}

export function writeConfig({ config: path }: Layout, config: Config): Promise<void> {
  return replaceFile(path, `${JSON.stringify(Schema.encodeSync(Config)(config), null, 2)}\n`, 0o600);
}
