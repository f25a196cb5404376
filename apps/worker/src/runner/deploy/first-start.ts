import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { flush } from '../../durable-files.ts';
import type { Approval } from './approval.ts';

/** True once for each approval, whatever the server hands out: it may have been restored from a backup. */
export async function isFirstStart(deploys: string, approval: Approval): Promise<boolean> {
  const folder = join(deploys, 'started');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const name = `${approval.approval_post_id}-${approval.approved_ts}-${approval.commit_sha}`;
  try {
    await writeFile(join(folder, name), '', { flag: 'wx', flush: true });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
  await flush(folder);
  return true;
}
