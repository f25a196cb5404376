/** All that the broker forwards, as `METHOD path`. A request must be spelled exactly so: nothing is decoded or tidied first. */
export const FORWARDED = [
  'POST /mai/task/claim',
  'POST /mai/task/lease',
  'POST /mai/task/release',
  'POST /mai/post',
  'GET /mai/topic',
] as const;

/** Answered by the daemon itself. */
export const STATUS_PATH = '/broker/status';

export interface Status {
  _res: 'ok';
  worker_id: string;
  /** `unreachable` is the server's state: it says nothing of the machine's. */
  state: 'pending' | 'approved' | 'revoked' | 'unreachable';
  version: string;
  /** Until the server has accepted this machine. */
  verification_code?: string;
  server_url: string;
  board_id: number;
  update_state: string;
  /** Once the machine is approved. The address is empty for a board with no repository. */
  repo_url?: string;
  default_branch?: string;
  /** Why the server cannot be reached. */
  problem?: string;
}
