import { createHash } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { check, type Device, type Diagnostic, generate, type SourceFile } from '@holdpoint/mml';
import { explainNoToolchain, findToolchain } from './find-toolchain.ts';
import type { BuildError, BuildOutcome } from './outcome.ts';
import { publicLog } from './public-log.ts';
import { type CompilerRun, runCompiler } from './run-compiler.ts';
import { scratchFolder } from './scratch-folder.ts';
import { sourceArchive } from './source-archive.ts';
import { tooLarge } from './too-large.ts';
import type { Toolchain } from './toolchain.ts';

const NOTHING_BUILT = {
  status: 'failed',
  board: null,
  toolchain: null,
  log: '',
  source: null,
  image: null,
  flash: null,
  ram: null,
  flashCommand: null,
} as const;

interface BuildOptions {
  signal?: AbortSignal;
  /** Gets the log so far while the compiler runs, bounded and cleaned like the final one. */
  onLog?: (log: string) => void;
}

/** Rejects only when aborted, or on a fault of the machine. No process or file of the build outlives it. */
export async function buildFirmware(mml: string, options: BuildOptions = {}): Promise<BuildOutcome> {
  options.signal?.throwIfAborted();
  const { device, diagnostics } = check(mml);
  if (!device) return { ...NOTHING_BUILT, diagnostics, error: invalidMml(diagnostics) };

  const files = generate(device);
  const generated = { ...NOTHING_BUILT, diagnostics, board: device.board.key, source: sourceArchive(files) };
  const toolchain = findToolchain(device);
  if (!toolchain) return { ...generated, error: toolchainMissing(explainNoToolchain(device)) };
  return { ...generated, toolchain: toolchain.name, ...(await compile(toolchain, device, files, options)) };
}

async function compile(toolchain: Toolchain, device: Device, files: SourceFile[], { signal, onLog }: BuildOptions) {
  await using scratch = await scratchFolder();
  const folder = join(scratch.path, 'firmware');
  for (const { path, content } of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
  const command = [toolchain.program, ...(await toolchain.prepare(device, folder))];
  const onOutput = (output: string) => onLog?.(publicLog(output, folder));
  const run = await runCompiler(command, scratch.path, { signal, onOutput });
  const ran = { log: publicLog(run.output, folder), ...toolchain.readSizes(run.output) };
  const shortage = tooLarge(device, run.output, ran.ram);
  if (shortage) return { ...ran, error: shortage };
  if (run.ending !== 'succeeded') return { ...ran, error: explainFailure(run, toolchain, device) };

  const bytes = await toolchain.readImage(device, folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
  });
  if (!bytes) return { ...ran, error: noImage(toolchain) };
  const image = { name: device.board.image.name, bytes, sha256: createHash('sha256').update(bytes).digest('hex') };
  return { ...ran, status: 'succeeded', error: null, image, flashCommand: device.board.flashCommand } as const;
}

function invalidMml(diagnostics: Diagnostic[]): BuildError {
  const { length } = diagnostics.filter(({ severity }) => severity === 'error');
  const errors = length === 1 ? 'an error. Fix it' : `${length} errors. Fix them`;
  return { code: 'invalid_mml', message: `The MML has ${errors} and build again.` };
}

/** It is read in a browser or by an agent, mostly on another computer than the one that lacks the compiler. */
function toolchainMissing(whatToInstall: string): BuildError {
  return {
    code: 'toolchain_missing',
    message: `${whatToInstall} Do this on the server (or the computer that builds).`,
  };
}

function noImage({ name }: Toolchain): BuildError {
  const message = `${name} reported success but left no image. Read the log, and check how ${name} is set up.`;
  return { code: 'compile_failed', message };
}

function explainFailure({ ending, output }: CompilerRun, toolchain: Toolchain, device: Device): BuildError {
  if (ending === 'timed_out')
    return { code: 'timed_out', message: `${toolchain.name} took too long and was stopped. Build again.` };
  const missing = toolchain.explainMissing(output, device);
  if (missing) return toolchainMissing(missing);
  return { code: 'compile_failed', message: `${toolchain.name} could not compile the firmware. The log says why.` };
}
