import { check } from '@holdpoint/mml';
import { printDiagnostics, readMml } from './mml-file.ts';

export async function checkMml(file: string, { json }: { json: boolean }): Promise<void> {
  const { valid, diagnostics, device } = check(await readMml(file));
  process.exitCode = valid ? 0 : 1;
  if (json) return console.log(JSON.stringify({ valid, diagnostics }, null, 2));

  printDiagnostics(file, diagnostics);
  console.log(device ? `${file} is valid for the ${device.board.name}.` : `${file} is not valid.`);
}
