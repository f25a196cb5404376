import { dirname } from 'node:path';
import type { Config } from '../config.ts';
import { GROUP, type Layout } from '../layout.ts';
import { answerOf, clientFor, inTime } from '../server.ts';
import { isCommandOurs, quoted } from './launcher.ts';
import { isSystemdRunning } from './programs.ts';

interface Install {
  layout: Layout;
  config: Config;
  version: string;
  user: string | undefined;
  isRunning: boolean;
  hasChanged: boolean;
}

/** What setup says at its end. */
export async function whatIsLeft({ layout, config, version, user, isRunning, hasChanged }: Install): Promise<string> {
  const isLinked = await isCommandOurs(layout);
  const command = isLinked ? (layout.prefix ? quoted(layout.command) : 'mai_node') : quoted(layout.launcher);
  const isService = !layout.prefix && isSystemdRunning();
  const asked = clientFor(config).POST('/worker/status', { body: { version }, signal: inTime() });
  const isApproved = (await answerOf(asked).catch(() => undefined))?._res === 'ok';

  const steps = [
    !isApproved &&
      `Approve this machine at ${config.server_url}/boards/${config.board_id}/settings/machines with the code ${config.verification_code}\n     If it is not listed there, it was revoked or waited over 24 hours: run setup again with --register-again.`,
    !isService &&
      !isRunning &&
      `Start the daemon, and keep it running: ${layout.prefix ? '' : 'systemd is not running here, so run sudo '}${command} daemon`,
    !isService && isRunning && hasChanged && 'Restart the daemon, so that it picks up the changes.',
    user && `Log in again as ${user}, so that the group ${GROUP} takes effect.`,
    !layout.prefix && !user && `Let a user in: sudo usermod -aG ${GROUP} USER`,
    !isLinked && `${layout.command} is another program, and was left alone. This one is ${command}`,
    isLinked && layout.prefix && `Put it on your PATH: export PATH=${quoted(dirname(layout.command))}:"$PATH"`,
    `Check each link: ${command} doctor`,
  ].filter(Boolean);
  const list = steps.map((step, index) => `  ${index + 1}. ${step}`);
  return [
    `mai_node ${version} is installed, as the machine ${config.worker_id} of board ${config.board_id}.`,
    '',
    'What is left:',
    ...list,
  ].join('\n');
}
