import { setMaxListeners } from 'node:events';
import { Agent } from 'undici';
import type { Random } from '../random.ts';
import type { Rig } from '../rig/rig.ts';
import { answerRequests, runAgents } from './agent.ts';
import type { Actor, Network } from './caller.ts';
import { manage, runScript } from './owner.ts';
import { review } from './reviewer.ts';
import { spendFlux } from './spender.ts';
import { foundTeam } from './team.ts';
import { Worker } from './worker.ts';

const WORKERS_A_BOARD = 3;

export type Load = Awaited<ReturnType<typeof startLoad>>;

/** Sets every caller going. One that meets something it cannot make sense of stops, and says so in `surprises`. */
export async function startLoad(rig: Rig, random: Random) {
  const network: Network = { servers: rig.servers, dispatcher: new Agent(), history: [] };
  const stopping = new AbortController();
  const { signal } = stopping;
  setMaxListeners(0, signal);
  const actorNamed = (name: string): Actor => ({ network, random: random.fork(name), signal });

  const team = await foundTeam(actorNamed('founder'), rig);
  const { owner, approver, guest, boards } = team;
  const workers = boards.flatMap((board) => Array.from({ length: WORKERS_A_BOARD }, () => new Worker(board, owner)));
  const parts: ((actor: Actor) => Promise<never>)[] = [
    ...workers.map((worker) => (actor: Actor) => worker.run(actor)),
    ...boards.flatMap((board) => [
      (actor: Actor) => review(actor, approver, board),
      (actor: Actor) => review(actor, guest, board),
      (actor: Actor) => manage(actor, team, board),
    ]),
    // One more than there is room for.
    ...['Ant', 'Bee', 'Cicada'].map((name) => (actor: Actor) => runAgents(actor, approver, name)),
    (actor) => answerRequests(actor, approver),
    (actor) => runScript(actor, team),
    (actor) => spendFlux(actor, team),
  ];

  const surprises: string[] = [];
  const running = parts.map((play, index) =>
    play(actorNamed(`caller ${index}`)).catch((error) => signal.aborted || surprises.push(String(error))),
  );
  async function stop(): Promise<void> {
    stopping.abort();
    await Promise.all(running);
    await network.dispatcher.destroy();
  }
  return { history: network.history, boards, workers, surprises, stop, [Symbol.asyncDispose]: stop };
}
