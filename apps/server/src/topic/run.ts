import { revealHidden } from '@holdpoint/domain';
import { type Connection, type ConnectionFlags, connect } from './connect.ts';
import { EXIT, Failure } from './failure.ts';
import { printJson, printText } from './output.ts';

export interface Flags extends ConnectionFlags {
  json: boolean;
}

interface Result {
  json: object;
  text(): string;
  /** For a person, and so not on standard output. */
  remark?: string | undefined;
}

/** Prints a command's result, or else only why there is none. */
export async function run(flags: Flags, command: (connection: Connection) => Promise<Result>): Promise<void> {
  try {
    const result = await command(await connect(flags));
    if (flags.json) return printJson(result.json);
    const text = result.text();
    if (text) printText(text);
    if (result.remark) console.error(result.remark);
  } catch (error) {
    const { reason, message } = explain(error);
    console.error(revealHidden(message).replace(/\bhp_\w{16,}/g, 'hp_…'));
    process.exitCode = EXIT[reason];
  }
}

export function explain(error: unknown): Failure {
  if (error instanceof Failure) return error;
  // Anything else is a bug, and keeps its stack.
  if (!(error instanceof Error && error.name === 'TRPCClientError')) throw error;
  if (error.cause instanceof Failure) return error.cause;
  const code = (error as { data?: { code?: string } }).data?.code;
  if (!code) return new Failure('unreachable', "The server's answer broke off, or was not Holdpoint's.");
  if (code === 'UNAUTHORIZED')
    return new Failure(
      'key',
      'The server does not know this API key. It may have been revoked; make another on your account page.',
    );
  return new Failure(code === 'SERVICE_UNAVAILABLE' ? 'unreachable' : 'refused', error.message);
}
