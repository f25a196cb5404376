import { randomInt } from 'node:crypto';
import { SCOPES, type Scope } from '@holdpoint/domain';
import type { TestPerson } from './person.ts';

// biome-ignore lint/suspicious/noExplicitAny: The wire has no types, and a test says what it expects of it.
type Json = any;

export interface AgentAnswer {
  status: number;
  headers: Headers;
  body: Json;
  /** `ok`, or the error's code. */
  code: string;
}

export async function readAnswer(response: Response): Promise<AgentAnswer> {
  const body: Json = await response.json();
  return { status: response.status, headers: response.headers, body, code: body.error?.code ?? body.status };
}

/** An outside agent, which knows only the server's address and its token. */
export class TestAgent {
  readonly url: string;
  readonly id: number;
  readonly token: string;

  constructor(url: string, id: number, token: string) {
    this.url = url;
    this.id = id;
    this.token = token;
  }

  get headers() {
    return { authorization: `Bearer ${this.token}` };
  }

  /** The same agent, calling another server. */
  at({ url }: { url: string }): TestAgent {
    return new TestAgent(url, this.id, this.token);
  }

  get(action: string, input: object = {}, signal: AbortSignal | null = null): Promise<AgentAnswer> {
    const query = new URLSearchParams({ action, ...input });
    return fetch(`${this.url}/agent_api.php?${query}`, { headers: this.headers, signal }).then(readAnswer);
  }

  post(action: string, input: object = {}, headers = {}): Promise<AgentAnswer> {
    return fetch(`${this.url}/agent_api.php?action=${action}`, {
      method: 'POST',
      headers: { ...this.headers, 'content-type': 'application/json', ...headers },
      body: JSON.stringify(input),
    }).then(readAnswer);
  }

  /** The `data` of a GET that must succeed. */
  async read(action: string, input: object = {}): Promise<Json> {
    return dataOf(await this.get(action, input));
  }

  /** Makes a request that must be accepted, and gives its id. */
  async ask(action: string, input: object): Promise<number> {
    return dataOf(await this.post(action, input)).request_id;
  }

  /** The request, once it has ended. */
  outcome(requestId: number): Promise<Json> {
    return this.read('requests.get', { request_id: requestId, wait: 50 });
  }
}

function dataOf({ code, body }: AgentAnswer): Json {
  if (code !== 'ok') throw new Error(`The agent was refused: ${JSON.stringify(body)}`);
  return body.data;
}

/** Each names another address as its source, so that where the proxy is trusted no test meets the rate limit. */
export function preparePairing(url: string, wish: object, headers = {}): Promise<AgentAnswer> {
  const source = `198.18.${randomInt(256)}.${randomInt(256)}`;
  return fetch(`${url}/agent_pair_api.php?action=prepare_pairing`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'x-forwarded-for': source, ...headers },
    body: JSON.stringify({ agent_name: 'Helper', scopes: SCOPES, ...wish }),
  }).then(readAnswer);
}

/** An agent asks to be paired, by default with every scope, and its owner confirms. */
export async function pairAgent(
  { url }: { url: string },
  owner: Pick<TestPerson, 'email' | 'api'>,
  { name = 'Helper', scopes = SCOPES }: { name?: string; scopes?: readonly Scope[] } = {},
): Promise<TestAgent> {
  const { body } = await preparePairing(url, { owner_email: owner.email, agent_name: name, scopes });
  const { agentId, token } = await owner.api.agent.confirmPairing.mutate({ pairingToken: body.pairing_token });
  return new TestAgent(url, agentId, token);
}
