import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';

/** A POST with whatever `Host` and `Origin` a browser or proxy would send; fetch lets nobody choose the former. */
export async function post({ url }, path, headers, body = {}) {
  const sent = request(url + path, { method: 'POST', headers: { 'content-type': 'application/json', ...headers } });
  const [response] = await once(sent.end(JSON.stringify(body)), 'response');
  const [setCookie] = response.headers['set-cookie'] ?? [];
  return {
    status: response.statusCode,
    setCookie,
    cookie: setCookie?.split(';')[0],
    body: JSON.parse(await text(response)),
  };
}
