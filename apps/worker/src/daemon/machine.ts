import type { MaiClient } from '@holdpoint/mai-client';
import type { Status } from '../broker/protocol.ts';
import { type Config, readConfig } from '../config.ts';
import type { Layout } from '../layout.ts';
import { Problem, reasonOf } from '../problem.ts';
import { answerOf, clientFor, inTime, unreachable } from '../server.ts';
import { changeState, readState } from '../state.ts';
import { BY_HAND } from '../update/update.ts';
import { version } from '../version.ts';

/** The server keeps no more. */
const LONGEST_UPDATE_STATE = 200;

/** This machine's credentials, and its standing with the server. */
export class Machine {
  readonly layout: Layout;
  config: Config;
  client: MaiClient;
  /** Null until the first check has ended. */
  updateState: string | null = null;

  private constructor(layout: Layout, config: Config) {
    this.layout = layout;
    this.config = config;
    this.client = clientFor(config);
  }

  static async load(layout: Layout): Promise<Machine> {
    const config = await readConfig(layout);
    if (config) return new Machine(layout, config);
    throw new Problem(
      `This machine is not set up: there is no ${layout.config}. Run the install line from the board's settings.`,
    );
  }

  /** Picks up what setup has changed since. False once the machine is uninstalled. */
  async reload(): Promise<boolean> {
    try {
      const config = await readConfig(this.layout);
      if (!config) return false;
      [this.client, this.config] = [clientFor(config), config];
    } catch {
      // A file that someone is editing: the credentials in memory still work.
    }
    return true;
  }

  /** Tells the server this machine's version and update state, and learns from the answer how it stands. */
  async report(): Promise<Status> {
    const { worker_id, verification_code, server_url, board_id, takes_updates, secret } = this.config;
    const words = takes_updates ? (this.updateState ?? 'checking for updates') : BY_HAND;
    const masked = (text: string) => text.replaceAll(secret, '[secret]');
    const update_state = masked(words).slice(0, LONGEST_UPDATE_STATE);
    const known = { _res: 'ok', worker_id, version, server_url, board_id, update_state } as const;
    const wasAccepted = (await readState(this.layout)).accepted_as === worker_id;
    const code = wasAccepted ? {} : { verification_code };
    try {
      const answer = await answerOf(
        this.client.POST('/worker/status', { body: { version, update_state }, signal: inTime() }),
      );
      if (answer._res === 'err') {
        if (answer.code !== 'unauthorized_or_pending') throw unreachable(masked(`it answered ${answer.code}`));
        return { ...known, ...code, state: wasAccepted ? 'revoked' : 'pending' };
      }
      // With a full disk it is only forgotten, until the next report.
      if (!wasAccepted) await changeState(this.layout, () => ({ accepted_as: worker_id })).catch(() => {});
      return { ...known, state: 'approved', repo_url: answer.repo_url, default_branch: answer.default_branch };
    } catch (error) {
      return { ...known, ...code, state: 'unreachable', problem: reasonOf(error) };
    }
  }
}
