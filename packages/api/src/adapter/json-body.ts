import { refuse } from '@holdpoint/domain';

/** A request's body, whatever it is labelled as. An empty one is `{}`. */
export function parseJsonObject(bytes: Uint8Array): object {
  let body: unknown;
  try {
    body = JSON.parse(new TextDecoder().decode(bytes).trim() || '{}');
  } catch (error) {
    refuse('bad_input', `The body is not JSON: ${(error as SyntaxError).message}`);
  }
  if (typeof body === 'object' && body !== null && !Array.isArray(body)) return body;
  refuse('bad_input', 'The body must be a JSON object.');
}
