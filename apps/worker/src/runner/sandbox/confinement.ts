/** All that a sandboxed program may see beside the system's own programs and the network. Paths keep their names inside. */
export interface Confinement {
  cwd: string;
  /** Its temporary folder, which is also among the writable ones. */
  tmp: string;
  /** Each of these lists holds only paths that exist. Where two overlap, the deeper path rules. */
  readable: string[];
  writable: string[];
  /** Out of sight, even where they lie within something that is visible. */
  hidden: string[];
}

/** Gives the words to put before a command, so that it runs confined. */
export type Confine = (confinement: Confinement) => string[];
