import { askStatus, socketPath } from '../broker/ask.ts';
import { printable } from '../printable.ts';
import { EXIT } from '../problem.ts';
import { printJson } from './call.ts';
import { adviceOn, describeStatus } from './status.ts';

/** A pending or revoked machine is an answer, not a failure, so that scripts can read the code. */
export async function showStatus({ json }: { json?: boolean }): Promise<void> {
  const status = await askStatus(socketPath());
  if (json) printJson(status);
  else console.log(printable([describeStatus(status), adviceOn(status)].filter(Boolean).join('\n\n')));
  if (status.state === 'unreachable') process.exitCode = EXIT.unreachable;
}
