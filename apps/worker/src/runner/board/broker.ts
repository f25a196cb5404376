import type { Accepted, Asked, Refusal } from '@holdpoint/mai-client';
import { askBroker } from '../../broker/ask.ts';
import { reasonOf } from '../../problem.ts';
import { wait } from '../wait.ts';

const PATHS = { claim: '/mai/task/claim', lease: '/mai/task/lease', release: '/mai/task/release', post: '/mai/post' };

export type Refused = Omit<Refusal, 'code'> & { code: Refusal['code'] | 'unreachable' };
export type Thread = Accepted<'topic'>;

/** The runner's only way to the server. A daemon that is down is one more refusal: no call throws. */
export function brokerAt(socket: string) {
  const ask = <Answer>(method: string, path: string, body?: object, signal?: AbortSignal) =>
    askBroker<Answer | Refused>(socket, method, path, body && JSON.stringify(body), signal).catch(
      (error): Refused => ({ _res: 'err', code: 'unreachable', message: reasonOf(error) }),
    );
  return {
    call: <Name extends keyof typeof PATHS>(name: Name, body: Asked<Name>, signal?: AbortSignal) =>
      ask<Accepted<Name>>('POST', PATHS[name], body, signal),
    topic: (id: number, after: number, signal: AbortSignal) =>
      ask<Thread>('GET', `/mai/topic?topic_id=${id}&after=${after}`, undefined, signal),
  };
}

export type Broker = ReturnType<typeof brokerAt>;

/** The one place that says what is worth asking again. Every call that the runner makes is safe to repeat. */
export async function patiently<Answer extends { _res: 'ok' }>(
  signal: AbortSignal,
  call: () => Promise<Answer | Refused>,
): Promise<Answer | Refused> {
  let gitTries = 0;
  for (let pause = 200; ; pause = Math.min(pause * 2, 3000)) {
    const answer = await call();
    if (answer._res === 'ok') return answer;
    // A Git host that stays away may be a wrong token on the board, which waiting does not mend.
    const isGitAway = answer.code === 'repo_unavailable' && ++gitTries < 20;
    if (answer.code !== 'unreachable' && !isGitAway) return answer;
    await wait(pause, signal);
  }
}
