import { type Flags, readStorageConfig } from '../config/config.ts';
import { placeOf } from '../storage/reach-database.ts';
import { reachInstance } from '../storage/visit-database.ts';
import { takeBackup } from './take-backup.ts';

export async function backup(file: string, flags: Flags): Promise<void> {
  const config = readStorageConfig(flags, process.env);
  const source = await reachInstance(config);
  // An unfinished file holds the secret too, so it is not left lying about.
  const interrupted = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interrupted.abort());

  const { bytes } = await takeBackup(source.connection, config, file, interrupted.signal).finally(source.stop);
  console.log(`Backed up ${placeOf(config)} to ${file} (${(bytes / 1e6).toFixed(2)} MB).`);
  console.log("It holds the instance's secret and all its data, so keep it as you would a password.");
}
