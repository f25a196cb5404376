import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { OperatorError } from '@holdpoint/store';

/** Drops what `echo` and editors add, a final newline and a byte-order mark. Spaces are part of a password. */
export async function readPassword(input: Readable & { isTTY?: boolean }): Promise<string> {
  // A terminal would show the password as it is typed.
  const password = input.isTTY ? '' : decode(await buffer(input)).replace(/\r?\n$/, '');
  if (!password) {
    throw new OperatorError('Pipe the password in, as in `holdpoint user add … --password-stdin < password.txt`.');
  }
  if (/[\r\n]/.test(password)) throw new OperatorError('Give the password on one line: nobody could type this one.');
  return password;
}

function decode(bytes: Buffer) {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new OperatorError('Give the password as UTF-8 text.');
  }
}
