import { mkdir } from 'node:fs/promises';
import { homedir, userInfo } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Job, runAsUser, type ServiceManager, tryAsUser } from './service-manager.ts';

/** How long the runner has to hand its tasks back. */
const EXIT_SECONDS = 30;

const xml = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const string = (text: string) => `<string>${xml(text)}</string>`;

const plistFor = (label: string, { launcher, args, env, logFile }: Job) => `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>Label</key>${string(label)}
  <key>ProgramArguments</key>
  <array>${[launcher, ...args].map(string).join('')}</array>
  <key>EnvironmentVariables</key>
  <dict>
${Object.entries(env)
  .map(([name, value]) => `    <key>${name}</key>${string(value)}`)
  .join('\n')}
  </dict>
  <key>KeepAlive</key><true/>
  <!-- A deploy is a process apart, and must outlive a restart. -->
  <key>AbandonProcessGroup</key><true/>
  <key>ExitTimeOut</key><integer>${EXIT_SECONDS}</integer>
  <!-- Any other type has its builds and tests throttled. -->
  <key>ProcessType</key><string>Interactive</string>
  <key>StandardOutPath</key>${string(logFile)}
  <key>StandardErrorPath</key>${string(logFile)}
</dict>
</plist>
`;

export function launchd(label: string): ServiceManager {
  const domain = `gui/${userInfo().uid}`;
  const target = `${domain}/${label}`;
  const file = join(homedir(), 'Library/LaunchAgents', `${label}.plist`);

  /** `bootout` may return while the job is still leaving, and until it has left, `bootstrap` fails. */
  async function stop(): Promise<void> {
    tryAsUser('launchctl', 'bootout', target);
    const deadline = Date.now() + (EXIT_SECONDS + 5) * 1000;
    while (tryAsUser('launchctl', 'print', target) !== undefined && Date.now() < deadline) await sleep(200);
  }

  return {
    title: 'launchd',
    file,
    describe: (job) => plistFor(label, job),
    isAvailable: () => tryAsUser('launchctl', 'print', domain) !== undefined,
    async start({ logFile }) {
      await mkdir(dirname(logFile), { recursive: true, mode: 0o700 });
      await stop();
      runAsUser('launchctl', 'enable', target);
      runAsUser('launchctl', 'bootstrap', domain, file);
      return [`It runs while you are logged in. Its own messages are in ${logFile}`];
    },
    stop,
  };
}
