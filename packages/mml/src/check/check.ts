import type { Device } from '../device.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { Report } from '../report.ts';
import { hasEscapedLines } from '../syntax/escaped-lines.ts';
import { removeFences } from '../syntax/fences.ts';
import { type Block, parse } from '../syntax/parse.ts';
import { plainText } from '../syntax/pasted-text.ts';
import { unwrap } from '../syntax/wrapper.ts';
import { checkAddresses } from './addresses.ts';
import { readInputs } from './inputs.ts';
import { readModules } from './modules.ts';
import { addNeeds, checkNetwork } from './needs.ts';
import { wirePins } from './pins.ts';
import { readMcu, readProject } from './project-and-mcu.ts';
import { readRule } from './rule.ts';
import { sourcesAmong } from './sources.ts';

export const MAX_MML_BYTES = 64 * 1024;

export interface CheckResult {
  /** There is no error, though there may be warnings and notes. */
  valid: boolean;
  diagnostics: Diagnostic[];
  /** The PROJECT's, even when the file is invalid. */
  name: string | null;
  /** Null unless valid. */
  device: Device | null;
}

/** Reports all that is wrong with a file in one run. Never throws. */
export function check(mml: string): CheckResult {
  const report = new Report();
  const { text, stretches } = removeFences(isReadable(unwrap(mml), report) ? plainText(mml) : '');
  const canParse = !report.hasErrors && !hasEscapedLines(text, report);
  const { name = null, device = null } = canParse ? readDevice(parse(text, stretches, report), report) : {};
  return { valid: device !== null, diagnostics: report.diagnostics(text), name, device };
}

function isReadable(mml: string, report: Report): boolean {
  if (mml.length > MAX_MML_BYTES || new TextEncoder().encode(mml).length > MAX_MML_BYTES)
    report.add('too_large', 0, `The file is larger than ${MAX_MML_BYTES / 1024} KiB.`, 'Remove what is not MML.');
  else if (mml.includes('\0'))
    report.add('not_text', 0, 'The file holds NUL characters, so it is not plain text.', 'Save it as UTF-8 text.');
  return !report.hasErrors;
}

function readDevice(blocks: Block[], report: Report): { name?: string; device?: Device } {
  const { name, description, version } = readProject(blocks, report);
  const mcu = readMcu(blocks, report);
  const { modules: declared, names } = readModules(blocks, report);
  checkNetwork(declared, mcu?.board, report);
  checkAddresses(declared, report);
  const all = mcu?.board.hasWifi === false ? declared : addNeeds(declared, report);
  const wiring = mcu && wirePins(all, names, mcu, report);
  const sources = sourcesAmong(all, names);
  const rules = all.map((module) => readRule(module, sources, mcu?.board, report));
  const inputs = all.map((module) => readInputs(module, sources, mcu?.board, report));
  if (report.hasErrors || !name || !wiring) return { name };

  const modules = all.map((module, index) => {
    const { name, type, settings } = module;
    const pins = wiring.pinsOf(module);
    const connections = type.connections?.({ pins, settings, board: mcu.board }) ?? [];
    return { name, type, settings, pins, rule: rules[index], inputs: inputs[index] ?? [], connections };
  });
  return { name, device: { name, description, version, ...mcu, modules } };
}
