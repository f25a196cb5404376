import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buildFirmware, type MemoryUse } from '@holdpoint/firmware';
import { check, GENERATED_MARK, generate, type SourceFile } from '@holdpoint/mml';
import { OperatorError } from '@holdpoint/store';
import { printDiagnostics, readMml } from './mml-file.ts';

const IMAGES = ['firmware.hex', 'firmware.bin'];

export async function buildMml(file: string, { out }: { out: string }): Promise<void> {
  const mml = await readMml(file);
  const { device, diagnostics } = check(mml);
  printDiagnostics(file, diagnostics);
  if (!device) throw new OperatorError(`${file} is not valid, so nothing was written.`);

  await writeSource(out, generate(device));
  console.log(`Wrote the source to ${out}. Compiling for the ${device.board.name}.`);
  const { error, log, image, toolchain, flash, ram, flashCommand } = await buildFirmware(mml);
  if (!image) {
    console.error([log.trimEnd(), error?.message].filter(Boolean).join('\n'));
    process.exitCode = 1;
    return;
  }
  await writeFile(join(out, image.name), image.bytes);
  console.log(`Wrote ${join(out, image.name)}, compiled by ${toolchain}.
  SHA-256  ${image.sha256}
  Flash    ${describe(flash)}
  RAM      ${describe(ram)}
To flash it, run this in ${out}:
  ${flashCommand}`);
}

/** Replaces only what an earlier build wrote. Its image goes at once, so that nobody flashes it for the new one. */
async function writeSource(out: string, files: SourceFile[]): Promise<void> {
  const isGenerated = async (path: string) =>
    (await readFile(join(out, path), 'utf8').catch(() => '')).includes(GENERATED_MARK);
  for (const path of [...files.map((file) => file.path), ...IMAGES]) {
    if (existsSync(join(out, path)) && !(await isGenerated(IMAGES.includes(path) ? 'platformio.ini' : path)))
      throw new OperatorError(`${join(out, path)} is not from an earlier build, so choose another folder with --out.`);
  }
  try {
    for (const { path, content } of files) {
      await mkdir(dirname(join(out, path)), { recursive: true });
      await writeFile(join(out, path), content);
    }
    for (const image of IMAGES) await rm(join(out, image), { force: true });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new OperatorError(`${out} could not be written to (${code}), so choose another folder with --out.`);
  }
}

function describe(use: MemoryUse | null): string {
  return use ? `${use.used.toLocaleString('en')} of ${use.total.toLocaleString('en')} bytes` : 'not reported';
}
