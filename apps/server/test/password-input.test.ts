import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { readPassword } from '../src/user/password-input.ts';

const piped = (text, encoding) => Readable.from([Buffer.from(text, encoding)]);

test.each([' pässword ', ' pässword \n', ' pässword \r\n', '\uFEFF pässword \r\n'])(
  '%j is one password',
  async (text) => {
    expect(await readPassword(piped(text))).toBe(' pässword ');
  },
);

test.each([
  ['nothing', piped('\n'), 'Pipe the password in'],
  ['a terminal', Object.assign(piped('shown as typed'), { isTTY: true }), 'Pipe the password in'],
  ['two lines', piped('password\n\n'), 'on one line'],
  ['UTF-16', piped('\uFEFFpassword', 'utf16le'), 'as UTF-8'],
])('%s is refused', async (_, input, advice) => {
  await expect(readPassword(input)).rejects.toThrow(advice);
});
