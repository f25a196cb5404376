import { mkdir } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import { OperatorError } from '@holdpoint/store';

/** Runs `work` once the data folder exists, and turns what the file system refuses into advice. */
export async function inDataFolder<Result>(dataDir: string, work: () => Promise<Result>): Promise<Result> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    return await work();
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    if (!reason) throw error;
    throw new OperatorError(
      `Holdpoint cannot use ${dataDir} as its data folder (${reason}), so fix that or choose another with --data.`,
    );
  }
}
