import { setTimeout as sleep } from 'node:timers/promises';
import { createBroker } from '../broker/broker.ts';
import { forward } from '../broker/forward.ts';
import { listenAt } from '../broker/socket.ts';
import type { Layout } from '../layout.ts';
import { printable } from '../printable.ts';
import { changeState, readState } from '../state.ts';
import { handOver } from '../update/hand-over.ts';
import { withTrial } from '../update/trial.ts';
import { UP_TO_DATE, update } from '../update/update.ts';
import { makeCurrent } from '../update/versions.ts';
import { version } from '../version.ts';
import { Machine } from './machine.ts';

const REPORT_MS = { pending: 5000, approved: 60_000, revoked: 60_000, unreachable: 15_000 };
const UPDATE_MS = (Number(process.env.MAI_UPDATE_SECONDS) || 300) * 1000;
const GRACE_MS = 5000;
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

export async function openBroker(machine: Machine, socket: string, onStatus: () => Promise<unknown>) {
  const broker = createBroker({
    forward: (call) => forward(machine.client, machine.config.secret, call),
    status: () => onStatus().then(() => machine.report()),
  });
  return listenAt(broker, socket, machine.config.socket_gid);
}

/**
 * Serves the socket, reports to the server and looks for updates, until a signal comes or a newer version takes over.
 * An update runs in this same process: its `serve` takes the socket, and this one lets its last calls end. So the socket is
 * never away, no call is cut, and the service keeps its process. Older versions call this, so its signature must stay.
 */
export async function serve(layout: Layout): Promise<void> {
  const machine = await Machine.load(layout);
  const ending = new AbortController();
  // Setup and uninstall ask for the status, so that the daemon notices them at once.
  const reload = async () => (await machine.reload()) || stop();
  const closeBroker = await openBroker(machine, layout.socket, reload);
  for (const signal of SIGNALS) process.on(signal, stop);
  console.log(`mai_node ${version} is listening at ${layout.socket}`);

  function retire(): Promise<void> {
    ending.abort();
    for (const signal of SIGNALS) process.off(signal, stop);
    return closeBroker();
  }

  function stop(): void {
    if (!ending.signal.aborted) void Promise.race([retire(), sleep(GRACE_MS)]).finally(() => process.exit(0));
  }

  async function switchTo(folder: string, next: string): Promise<void> {
    await changeState(layout, () => ({ switching_to: next }));
    await withTrial(layout, next, () => handOver(layout, folder));
    void retire();
    await makeCurrent(layout, folder);
    await changeState(layout, () => ({ switching_to: null }));
  }

  const pause = (ms: number) => sleep(ms, undefined, { signal: ending.signal }).catch(() => {});
  const logged = new Map<string, string>();
  function logChange(what: string, text: string): void {
    if (logged.get(what) !== text)
      console.log(printable(`${what}: ${text}`.replaceAll(machine.config.secret, '[secret]')));
    logged.set(what, text);
  }

  async function keepReporting(): Promise<void> {
    while (!ending.signal.aborted) {
      await reload();
      const { state, problem } = await machine.report();
      logChange('State', problem ?? state);
      await pause(REPORT_MS[state]);
    }
  }

  async function keepUpdating(): Promise<void> {
    const { switching_to, blocked } = await readState(layout);
    // Either this is that version, just started, or that one ended the process: trying again at once could be a crash loop.
    if (switching_to && !blocked[switching_to]) {
      machine.updateState =
        switching_to === version
          ? UP_TO_DATE
          : `the update to ${switching_to} was interrupted, and will be tried again`;
      await machine.report();
      await pause(UPDATE_MS);
    }
    while (!ending.signal.aborted) {
      machine.updateState = await update(machine, switchTo);
      logChange('Updates', machine.updateState);
      if (!ending.signal.aborted) await machine.report();
      await pause(UPDATE_MS);
    }
  }

  void keepReporting();
  void keepUpdating();
}
