import { readFile } from 'node:fs/promises';
import type { Diagnostic } from '@holdpoint/mml';
import { OperatorError } from '@holdpoint/store';

export async function readMml(file: string): Promise<string> {
  const bytes = await readFile(file).catch((error) => {
    throw new OperatorError(`${file} could not be read (${error.code}), so check that it names an MML file.`);
  });
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new OperatorError(`${file} is not UTF-8 text, so save it again with the encoding UTF-8.`);
  }
}

/** In the form that editors and terminals turn into a link. */
export function printDiagnostics(file: string, diagnostics: Diagnostic[]): void {
  for (const { severity, line, column, code, message, fix } of diagnostics)
    console.log(`${file}:${line}:${column}: ${severity}: ${message} [${code}]\n  ${fix}`);
}
