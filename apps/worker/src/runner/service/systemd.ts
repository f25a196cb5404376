import { homedir, userInfo } from 'node:os';
import { join } from 'node:path';
import { GROUP } from '../../layout.ts';
import { type Job, runAsUser, type ServiceManager, tryAsUser } from './service-manager.ts';

const literal = (text: string) => text.replaceAll('%', '%%');
const word = (text: string) => `"${literal(text).replace(/["\\]/g, '\\$&')}"`;
const argument = (text: string) => word(text).replace(/\$/g, '$$$$');

/** The launcher is an argument of sh, since systemd refuses a program whose path holds a quote. */
const unitFor = ({ launcher, args, env }: Job) => `[Unit]
Description=Holdpoint runner
ConditionPathExists=${literal(launcher)}
StartLimitIntervalSec=0

[Service]
ExecStart=/bin/sh ${[launcher, ...args].map(argument).join(' ')}
${Object.entries(env)
  .map(([name, value]) => `Environment=${word(`${name}=${value}`)}`)
  .join('\n')}
SyslogIdentifier=mai_node
# It also exits by itself, to come back as a newer version.
Restart=always
RestartSec=5
# The runner ends its own agents and steps. A deploy is a process apart, and must outlive a restart.
KillMode=process
# A test that runs out of memory fails its own task and no other.
OOMPolicy=continue
# NoNewPrivileges, and the many settings that imply it, would break a deploy's sudo. The runner sandboxes its agents.

[Install]
WantedBy=default.target
`;

export function systemd(name: string): ServiceManager {
  const unit = `${name}.service`;
  const file = join(homedir(), '.config/systemd/user', unit);
  return {
    title: 'systemd',
    file,
    describe: unitFor,
    isAvailable: () => tryAsUser('systemctl', '--user', 'show', '--property=Version') !== undefined,
    async start({ needsGroup }) {
      // By its path, which also works where the manager looks for units elsewhere. Enabling reloads them.
      runAsUser('systemctl', '--user', 'enable', file);
      runAsUser('systemctl', '--user', 'restart', unit);
      return [`Its own messages: journalctl --user -u ${unit}`, ...linger(), ...(needsGroup ? checkGroup() : [])];
    },
    async stop() {
      tryAsUser('systemctl', '--user', 'disable', '--now', unit);
    },
    forget: () => tryAsUser('systemctl', '--user', 'daemon-reload'),
  };
}

function linger(): string[] {
  if (tryAsUser('loginctl', '--no-ask-password', 'enable-linger') !== undefined) return [];
  return [`It will stop when you log out, until you run: sudo loginctl enable-linger ${userInfo().username}`];
}

/** Services get the groups that the user's manager started with, and one that lingers outlasts every new login. */
function checkGroup(): string[] {
  const groups = tryAsUser('systemd-run', '--user', '--quiet', '--pipe', '--wait', '--collect', 'id', '-Gn');
  if (groups === undefined || groups.split(/\s/).includes(GROUP)) return [];
  return [
    `It cannot reach the daemon yet: your services started before you were in the group ${GROUP}, and logging in again does not change that.`,
    `Reboot, or restart all of them, with your desktop if you have one: sudo systemctl restart user@${userInfo().uid}.service`,
  ];
}
