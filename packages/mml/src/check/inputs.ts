import type { Board } from '../catalog/board.ts';
import type { Input } from '../catalog/module.ts';
import { quote, type Report } from '../report.ts';
import type { Declared } from './modules.ts';
import type { Source, Sources } from './sources.ts';

const READING = /^([\w-]+)\.([\w-]+)$/;

/** The readings that a module shows or follows. */
export function readInputs(module: Declared, sources: Sources, board: Board | undefined, report: Report): Input[] {
  const found = findSources(module, sources, report);
  if (!board) return [];
  const inputs = found.map(({ module, reading, about, settings }) => {
    const { unit, decimals } = about;
    return { module, reading, unit, decimals, range: about.range(board, settings) };
  });
  for (const input of inputs) {
    const objection = module.type.inputs?.objection?.(input, module.settings);
    if (objection) report.add('bad_value', module.fields.get(objection.key)?.at ?? 0, objection.message, objection.fix);
  }
  return inputs;
}

function findSources({ type, fields, settings }: Declared, sources: Sources, report: Report): Source[] {
  if (!type.inputs) return [];
  const { key, defaultsToAll, dependents = [] } = type.inputs;
  const atMost = type.inputs.atMost(settings);
  if (!fields.has(key)) {
    const [stray, field] = [...fields].find(([name]) => dependents.includes(name)) ?? [];
    if (field) report.add('missing_key', field.at, `${stray} needs ${key}.`, `Add it, as in ${key}: air.temperature`);
    return defaultsToAll ? sources.all().slice(0, atMost) : [];
  }

  const { text, at = 0 } = fields.get(key) ?? {};
  const names = text?.split(',').map((name) => name.trim()) ?? [];
  if (names.length > atMost) {
    const room = atMost === 1 ? 'one reading' : `up to ${atMost} readings`;
    report.add('bad_value', at, `${key} takes ${room}, and has ${names.length}.`, 'Remove some.');
  }
  return names.slice(0, atMost).flatMap((name) => {
    const [, module, reading] = READING.exec(name) ?? [];
    if (module && reading) return sources.find({ module, reading }, at, report) ?? [];
    report.add('bad_value', at, `${quote(name)} does not name a reading.`, 'Write it like air.temperature.');
    return [];
  });
}
