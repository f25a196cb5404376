import { MODULES } from '../catalog/index.ts';
import { RULE_SETTINGS } from '../catalog/keys.ts';
import { type ModuleType, TRAITS } from '../catalog/module.ts';
import { findByName, fold } from '../catalog/names.ts';
import { quote, type Report } from '../report.ts';
import { nearest, suggest } from '../suggest.ts';
import type { Block } from '../syntax/parse.ts';
import { type Fields, readFields, readSettings } from './fields.ts';
import { otherPart } from './other-part.ts';

/** A module before its pins and rule are worked out. */
export interface Declared {
  name: string;
  at: number;
  type: ModuleType;
  fields: Fields;
  settings: Record<string, unknown>;
}

/** More than any board has pins for. */
const MAX_MODULES = 100;
const NAME = /^[A-Za-z][\w-]{0,31}$/;

/** Also gives the folded names of all modules, so that a rule on a broken one is not reported as a second error. */
export function readModules(blocks: Block[], report: Report): { modules: Declared[]; names: Set<string> } {
  const all = blocks.filter(({ keyword }) => keyword === 'MODULE');
  const excess = all[MAX_MODULES];
  if (excess) report.add('too_many_modules', excess.at, `No board fits over ${MAX_MODULES} modules.`, 'Remove some.');

  const modules: Declared[] = [];
  const names = new Set<string>();
  for (const block of all.slice(0, MAX_MODULES)) {
    const type = readType(block, report);
    const name = block.name ?? type?.key ?? '';
    const isNamed = name !== '' && claimName(name, block, names, report);
    const fields = readFields(block, type && keysOf(type), report, type?.inputs?.isList ? type.inputs.key : undefined);
    if (!type) continue;
    checkTraits(type, fields, report);
    const settings = readSettings(fields, type.settings, report);
    const objection = type.objection?.(settings);
    if (objection) report.add('bad_value', fields.get(objection.key)?.at ?? block.at, objection.message, objection.fix);
    modules.push({ name: isNamed ? name : type.key, at: block.at, type, fields, settings });
  }
  return { modules, names };
}

function keysOf({ pins, settings, inputs, withoutRule }: ModuleType): string[] {
  const own = Object.keys({ ...pins, ...settings, ...(withoutRule && RULE_SETTINGS) });
  return [...own, ...(inputs ? [inputs.key] : []), 'type', ...TRAITS];
}

function readType(block: Block, report: Report): ModuleType | undefined {
  const entry = block.entries.find(({ key }) => key.toLowerCase() === 'type');
  if (entry && entry.value === undefined) return undefined;
  const wanted = entry ? String(entry.value) : block.name;
  if (wanted === undefined) {
    report.add('missing_key', block.at, 'This MODULE has no name or type.', 'Name it, as in MODULE led { }');
    return undefined;
  }
  const type = Array.isArray(entry?.value) ? undefined : findByName(MODULES, wanted);
  if (type) return type;

  const keys = MODULES.map(({ key }) => key);
  // A name such as relay2 or dht22_1 only numbers one of several.
  const isNumbered = !entry && keys.some((key) => fold(wanted).startsWith(key));
  const other = isNumbered ? undefined : otherPart(wanted, keys);
  if (other) report.add('unknown_module', entry?.valueAt ?? block.nameAt, other.message, other.fix);
  else if (entry)
    report.add('unknown_module', entry.valueAt, `There is no type ${quote(wanted)}.`, suggest(wanted, keys));
  else {
    const near = nearest(wanted, keys);
    const fix = near ? `Did you mean ${near}? Rename it, or add type: ${near}.` : `Add a type: ${keys.join(', ')}.`;
    report.add('unknown_module', block.nameAt, `${quote(wanted)} is not in the catalog, and has no type.`, fix);
  }
  return undefined;
}

function claimName(name: string, { nameAt }: Block, names: Set<string>, report: Report): boolean {
  if (!NAME.test(name)) {
    const fix = 'Start with a letter, and use up to 32 Latin letters, digits, _ and -.';
    report.add('bad_name', nameAt, `${quote(name)} cannot name a module.`, fix);
    return false;
  }
  if (names.has(fold(name))) {
    const fix = 'Give each module its own name, and say what it is with type.';
    report.add('duplicate_module', nameAt, `There is already a module called ${name}.`, fix);
  }
  names.add(fold(name));
  return true;
}

function checkTraits({ key, traits }: ModuleType, fields: Fields, report: Report): void {
  for (const trait of TRAITS) {
    const { text, at = 0 } = fields.get(trait) ?? {};
    const [own] = traits[trait] ?? [];
    if (text === undefined || traits[trait]?.some((word) => fold(word) === fold(text))) continue;
    const message = own ? `The ${trait} of ${key} is ${own}, not ${quote(text)}.` : `${key} has no ${trait}.`;
    report.add('catalog_mismatch', at, message, own ? `Write ${trait}: ${own}, or leave it out.` : 'Leave it out.');
  }
}
