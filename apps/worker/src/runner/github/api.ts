import * as z from 'zod';
import { Problem, reasonOf } from '../../problem.ts';
import type { Address } from './address.ts';
import { Outage, Refusal, rateLimit } from './failures.ts';

const Complaint = z.object({ message: z.string().optional() });
const RestFailure = Complaint.extend({ errors: z.array(Complaint).catch([]) }).catch({ errors: [] });
const GraphqlAnswer = z.object({
  data: z.unknown().optional(),
  errors: z
    .array(z.object({ message: z.string(), type: z.string().optional(), path: z.array(z.unknown()).default([]) }))
    .default([]),
});

/**
 * One repository's API. Each call is tried once: only the caller knows whether a change may be asked for twice.
 * No API version is named, since what is read here is the same in all of them, and a named one expires.
 */
export class Api {
  readonly #address: Address;
  readonly #token: string;

  constructor(address: Address, token: string) {
    this.#address = address;
    this.#token = token;
  }

  /** `path` follows `/repos/owner/name`. */
  async rest<Answer>(method: string, path: string, shape: z.ZodType<Answer>, body?: object): Promise<Answer> {
    return this.#read(shape, (await this.#send(method, this.#urlOf(path), body)).json);
  }

  /** Every page of a list. */
  async list<Item>(path: string, item: z.ZodType<Item>): Promise<Item[]> {
    const items: Item[] = [];
    for (let url: string | undefined = this.#urlOf(path); url; ) {
      const { response, json } = await this.#send('GET', url);
      items.push(...this.#read(z.array(item), json));
      url = /<([^>]+)>; rel="next"/.exec(response.headers.get('link') ?? '')?.[1];
    }
    return items;
  }

  /** The query gets `$owner` and `$name`. Whatever the token may not see under the field `optional` comes as null. */
  async graphql<Data>(query: string, variables: object, shape: z.ZodType<Data>, optional: string) {
    const [owner, name] = this.#address.repository.split('/');
    const body = { query, variables: { owner, name, ...variables } };
    const { response, json } = await this.#send('POST', this.#address.graphql, body);
    const { data, errors } = this.#read(GraphqlAnswer, json);
    const error = errors.find(({ type, path }) => type !== 'FORBIDDEN' || !path.includes(optional));
    if (!error) return { data: this.#read(shape, data), isPartial: errors.length > 0 };
    const said = this.#quote(error.message);
    if (error.type === 'FORBIDDEN' || error.type === 'INSUFFICIENT_SCOPES') throw this.#refusal(403, said);
    throw rateLimit(response, said) ?? new Outage(said);
  }

  #urlOf(path: string): string {
    return `${this.#address.rest}/repos/${this.#address.repository}${path}`;
  }

  async #send(
    method: string,
    url: string,
    body?: object,
    redirects = 3,
  ): Promise<{ response: Response; json: unknown }> {
    if (URL.parse(url)?.origin !== new URL(this.#address.rest).origin) {
      throw new Problem(`${this.#address.rest} points to another host, where the token is not sent. Check api_url.`);
    }
    const { response, text } = await this.#fetch(method, url, body).catch((error) => {
      throw new Outage(error.name === 'TimeoutError' ? 'no answer in time' : reasonOf(error));
    });
    // A repository that was renamed redirects.
    const location = response.status >= 300 && response.status < 400 && response.headers.get('location');
    if (location && redirects > 0) return this.#send(method, URL.parse(location, url)?.href ?? '', body, redirects - 1);

    const json = parseJson(text);
    if (response.ok) return { response, json };
    if (response.status >= 500) throw new Outage(`HTTP ${response.status}`);
    const { message, errors } = RestFailure.parse(json);
    const said = this.#quote([message, ...errors.map((error) => error.message)].filter(Boolean).join(': '));
    throw rateLimit(response, said) ?? this.#refusal(response.status, said || `HTTP ${response.status}`);
  }

  async #fetch(method: string, url: string, body?: object) {
    const response = await fetch(url, {
      method,
      headers: {
        accept: 'application/vnd.github+json',
        authorization: `Bearer ${this.#token}`,
        'content-type': 'application/json',
        'user-agent': 'holdpoint-runner',
      },
      body: body && JSON.stringify(body),
      redirect: 'manual',
      signal: AbortSignal.timeout(30_000),
    });
    return { response, text: await response.text() };
  }

  #read<Answer>(shape: z.ZodType<Answer>, json: unknown): Answer {
    const { success, data } = shape.safeParse(json);
    if (success) return data;
    throw new Problem(
      `${this.#address.rest} does not answer as GitHub's API does. Check api_url under [pull_request].`,
    );
  }

  #refusal(status: number, said: string): Refusal {
    const { repository } = this.#address;
    const advice: Record<number, string> = {
      401: ' The token is wrong or has expired: give the runner a new one.',
      403: ` The token needs write access to the contents and pull requests of ${repository}.`,
      404: ` Check that ${repository} and its branch exist, and that the token may see them.`,
    };
    return new Refusal(status, `GitHub refused: "${said}".${advice[status] ?? ''}`);
  }

  /** Its words end up in the thread. */
  #quote(message: string): string {
    return message.replaceAll(this.#token, '***').replace(/\s+/g, ' ').trim().slice(0, 300);
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Its slashes stay, as GitHub wants them. */
export const branchInPath = (branch: string) => branch.split('/').map(encodeURIComponent).join('/');
