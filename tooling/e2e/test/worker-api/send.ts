import { expect } from 'vitest';

/** A request with no client in between. Text and bytes go as they are; with no body it is a GET. */
export async function send({ url }, path, headers, body) {
  const isRaw = body === undefined || typeof body === 'string' || body instanceof Uint8Array;
  const response = await fetch(`${url}/mai${path}`, {
    method: body === undefined ? 'GET' : 'POST',
    headers,
    // As bytes, so that fetch adds no Content-Type of its own.
    body: body === undefined ? null : Buffer.from(isRaw ? body : JSON.stringify(body)),
  });
  expect(response.status).toBe(200);
  expect(response.headers.get('content-type')).toMatch(/^application\/json/);
  return response.json();
}

export const refusal = (code, naming = '') => ({ _res: 'err', code, message: expect.stringContaining(naming) });
