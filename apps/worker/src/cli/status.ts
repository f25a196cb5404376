import type { Status } from '../broker/protocol.ts';

const AGAIN = 'run setup again with --register-again';

/** What keeps this machine from working, and what to do. Nothing if it is approved. */
export function adviceOn({ state, verification_code, server_url, board_id, problem }: Status): string | undefined {
  switch (state) {
    case 'approved':
      return undefined;
    case 'pending':
      return `This machine is still pending. Approve it at ${server_url}/boards/${board_id}/settings/machines with the code ${verification_code}. If it is not listed there, ${AGAIN}.`;
    case 'revoked':
      return `This machine was revoked. To ask again, ${AGAIN}.`;
    case 'unreachable':
      return problem;
  }
}

export function describeStatus(status: Status): string {
  const { worker_id, state, version, server_url, board_id, update_state } = status;
  const rows = {
    Machine: worker_id,
    Board: `${board_id} at ${server_url}`,
    State: state,
    Version: version,
    Updates: update_state,
  };
  return Object.entries(rows)
    .map(([label, value]) => `${label.padEnd(9)}${value}`)
    .join('\n');
}
