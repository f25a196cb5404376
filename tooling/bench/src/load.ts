import { Pool } from 'undici';

export type Headers = Record<string, string>;
export type Call = ReturnType<typeof connectLoad>['call'];

/** The client of every contender. It shares the machine with them, and fetch would cost more than what it measures. */
export function connectLoad(url: string) {
  const pool = new Pool(url);

  function send(path: string, headers: Headers, body?: object) {
    const request = {
      path,
      method: body ? 'POST' : 'GET',
      headers: { ...headers, 'content-type': 'application/json' },
      body: body ? JSON.stringify(body) : null,
    };
    return new Promise<{ status: number; text: string }>((resolve, reject) => {
      const chunks: Buffer[] = [];
      let status = 0;
      pool.dispatch(request, {
        onRequestStart() {},
        onResponseStart(_controller, statusCode) {
          status = statusCode;
        },
        onResponseData: (_controller, chunk) => chunks.push(chunk),
        onResponseEnd: () => resolve({ status, text: Buffer.concat(chunks).toString() }),
        onResponseError: (_controller, error) => reject(error),
      });
    });
  }

  return {
    /** GET without a body, POST with one. Anything but success ends the benchmark. */
    async call<Answer>(path: string, headers: Headers, body?: object): Promise<Answer> {
      const { status, text } = await send(path, headers, body);
      const answer = status === 200 && JSON.parse(text);
      if (!answer || answer._res === 'err') throw new Error(`${path}: HTTP ${status} ${text}`);
      return answer;
    },
    close: () => pool.destroy(),
  };
}
