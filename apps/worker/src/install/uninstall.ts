import { existsSync } from 'node:fs';
import { rm, rmdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { askStatus } from '../broker/ask.ts';
import { layoutOf } from '../layout.ts';
import { EXIT, Problem } from '../problem.ts';
import { runnerService } from '../runner/service/runner-service.ts';
import { removeGroup } from './group.ts';
import { isCommandOurs } from './launcher.ts';
import { removeService } from './service.ts';

/** Removes what setup made, and nothing else: a prefix may be a folder with other things in it. */
export async function uninstall({ prefix }: { prefix?: string }): Promise<void> {
  const layout = layoutOf(prefix);
  if (!layout.prefix && process.getuid?.() !== 0)
    throw new Problem('Run this with sudo, or name the install with --prefix.', EXIT.usage);
  const own = [dirname(layout.config), dirname(layout.socket), layout.home];
  if (!own.some(existsSync))
    throw new Problem(`mai_node is not installed in ${layout.prefix ?? 'the system'}. Name the install with --prefix.`);

  // Of a whole machine's install, each user has a runner's service of their own. Without the launcher, it does not start.
  if (await runnerService(layout).remove()) console.log("The runner's service is stopped and removed.");
  if (!layout.prefix) await removeService(layout);
  await rm(layout.config, { force: true });
  // A daemon that was started by hand ends when it finds its configuration gone.
  await askStatus(layout.socket).catch(() => {});
  for (const path of (await isCommandOurs(layout)) ? [...own, layout.command] : own) {
    await rm(path, { recursive: true, force: true });
    if (layout.prefix) await rmdir(dirname(path)).catch(() => {});
  }
  if (!layout.prefix) removeGroup();
  console.log(
    "mai_node is uninstalled, and its secret is gone. Revoke the machine in the board's settings to take it off the list.",
  );
}
