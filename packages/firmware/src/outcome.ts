import type { Diagnostic } from '@holdpoint/mml';

export interface BuildError {
  code: 'invalid_mml' | 'toolchain_missing' | 'compile_failed' | 'timed_out';
  /** For `toolchain_missing`, it holds the install command. */
  message: string;
}

/** In bytes. */
export interface MemoryUse {
  used: number;
  total: number;
}

export interface BuildOutcome {
  status: 'succeeded' | 'failed';
  error: BuildError | null;
  /** The board's key in the catalog. */
  board: string | null;
  toolchain: string | null;
  diagnostics: Diagnostic[];
  /** Bounded, with no control characters and none of this machine's folders. */
  log: string;
  /** A .zip of the generated project; null only for `invalid_mml`. */
  source: Uint8Array | null;
  image: { name: 'firmware.hex' | 'firmware.bin'; bytes: Uint8Array; sha256: string } | null;
  flash: MemoryUse | null;
  ram: MemoryUse | null;
  /** What the person runs to flash the image. */
  flashCommand: string | null;
}
