import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { replaceFile } from '../../durable-files.ts';
import type { Layout } from '../../layout.ts';
import { Problem } from '../../problem.ts';
import type { Places } from '../places.ts';
import { launchd } from './launchd.ts';
import type { Job } from './service-manager.ts';
import { systemd } from './systemd.ts';

/** A service starts with next to no environment. Others can read what it is given, so none of these holds a secret. */
const CARRIED = ['LANG', 'XDG_CONFIG_HOME', 'XDG_STATE_HOME', 'NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE', 'SSL_CERT_DIR'];

/** The runner of this install, as a service of the current user. */
export function runnerService({ prefix }: Layout, platform = process.platform) {
  const suffix = prefix ? `-${createHash('sha256').update(prefix).digest('hex').slice(0, 8)}` : '';
  const manager = (platform === 'darwin' ? launchd : systemd)(`vooo-mai-runner${suffix}`);
  const isInstalled = () => existsSync(manager.file);

  return {
    isInstalled,
    isAvailable: manager.isAvailable,

    /** Gives what to tell the user. */
    async install(places: Places): Promise<string[]> {
      const job = jobFor(places);
      if (!manager.isAvailable()) {
        throw new Problem(
          `No service was installed, because ${manager.title} is not running for this login. Log in as this user directly, not by su or sudo, and run \`mai_node init --service\`; or keep \`mai_node run\` running yourself.`,
        );
      }
      await mkdir(dirname(manager.file), { recursive: true });
      await replaceFile(manager.file, manager.describe(job), 0o644);
      return [
        `The runner is started as a service: ${manager.file}`,
        "It has today's PATH, but not your shell's other variables or its SSH agent. To renew the PATH: mai_node init --service",
        ...(await manager.start(job)),
      ];
    },

    /** Tells whether there was one. */
    async remove(): Promise<boolean> {
      if (!isInstalled()) return false;
      await manager.stop();
      await rm(manager.file, { force: true });
      manager.forget?.();
      return true;
    },
  };
}

function jobFor({ layout, config, socket, state }: Places): Job {
  const { launcher } = layout;
  if (!existsSync(launcher))
    throw new Problem(`No service was installed, because ${launcher} is missing. Run the install line first.`);
  const carried = CARRIED.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : []));
  const env: Job['env'] = {
    // A relative folder would mean another place to the service.
    PATH: [...new Set(process.env.PATH?.split(delimiter).filter(isAbsolute))].join(delimiter),
    ...Object.fromEntries(carried),
    ...(socket === layout.socket ? {} : { MAI_SOCKET: socket }),
  };
  const unwritable = [launcher, config, ...Object.values(env)].find((text) => /\p{Cc}/u.test(text));
  if (unwritable)
    throw new Problem(`A service cannot be given ${JSON.stringify(unwritable)}: take the control character out of it.`);
  return {
    launcher,
    args: ['run', '--service', '--config', config],
    env,
    logFile: join(state, 'service.log'),
    needsGroup: !layout.prefix && process.getuid?.() !== 0,
  };
}
