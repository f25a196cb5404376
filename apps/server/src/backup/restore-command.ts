import { existsSync } from 'node:fs';
import { OperatorError } from '@holdpoint/store';
import { openBackup, type Restored, restoreBackup } from '@holdpoint/store/backup';
import { borrowCluster } from '@holdpoint/store/cluster';
import { printable } from '../cli/printable.ts';
import { type Flags, readStorageConfig } from '../config/config.ts';
import { readSecret, saveSecret, secretFile } from '../secret/secret-file.ts';
import { inDataFolder } from '../storage/data-folder.ts';
import { placeOf, reachDatabase, type Storage } from '../storage/reach-database.ts';

export async function restore(file: string, flags: Flags & { keepSchema: boolean }): Promise<void> {
  const config = readStorageConfig(flags, process.env);
  await using backup = await openBackup(file);
  const source = await reachDatabase(config, borrowCluster);
  const restored = await restoreBackup(source.connection, backup, {
    prepareSecret: (secret) => prepareSecret(config, secret),
    keepSchema: flags.keepSchema,
  }).finally(source.stop);

  const takenAt = backup.header.takenAt.toISOString().replace(/T(.{8}).*/, ' $1 UTC');
  console.log(`Restored the backup of ${takenAt} to ${placeOf(config)}.`);
  console.log(describe(restored));
  if (backup.secret && !config.secret) console.log(`The instance's secret is in ${secretFile(config.dataDir)}.`);
  console.error(`
Warning: all that happened after ${takenAt} is undone, revocations too. Machines, agents, API keys, sessions and
people that were revoked or removed since then work again, and so do old passwords and an old secret. Revoke or rotate
them again, and check what is live, before you resume each board in its settings.`);
}

/** Refuses if a server would start here with another secret. Otherwise gives the step that saves this one, if need be. */
async function prepareSecret({ dataDir, secret: chosen }: Storage, secret: string) {
  if (chosen && chosen !== secret) {
    throw new OperatorError(
      "HOLDPOINT_SECRET is not the backup's secret. Unset it, and restore will write the right one to the data folder.",
    );
  }
  const file = secretFile(dataDir);
  const found = chosen ?? (await inDataFolder(dataDir, async () => existsSync(file) && readSecret(file)));
  if (found && found !== secret) {
    throw new OperatorError(
      `${file} holds another secret than the backup's. Choose a new folder with --data, or, if no database needs that file any more, move it away.`,
    );
  }
  return async () => {
    if (!found) await inDataFolder(dataDir, () => saveSecret(dataDir, secret));
  };
}

function describe({ boardsPaused, deploysLapsed, claimsEnded, buildsFailed, deliveriesSkipped, leftOut }: Restored) {
  return [
    `  Boards paused:                ${boardsPaused}`,
    `  Queued deploys lapsed:        ${deploysLapsed}`,
    `  Claims ended:                 ${claimsEnded}`,
    `  Unfinished builds failed:     ${buildsFailed}`,
    `  Unsent notifications dropped: ${deliveriesSkipped}`,
    ...leftOut.map((name) => `  Left out the table ${printable(name)}, which is not Holdpoint's.`),
  ].join('\n');
}
