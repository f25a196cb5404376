import { fold } from '../catalog/names.ts';
import type { Setting, ValuesOf } from '../catalog/setting.ts';
import { quote, type Report } from '../report.ts';
import { nearest, suggest } from '../suggest.ts';
import type { Block } from '../syntax/parse.ts';
import type { Entry } from '../syntax/parse-entries.ts';

export interface Field {
  /** Missing when what was written is unusable, which has been reported. */
  text: string | undefined;
  at: number;
}

/** A block's entries, by the catalog's spelling of their keys. */
export type Fields = Map<string, Field>;

const SECRET_KEY = /pass(?:word|wd|phrase)?$|pwd$|psk$|secret$|token$|apikey$/;
const SECRET_IN_ADDRESS = /^(?:\w+:\/\/)?[^\s:@/]+:[^\s@]+@/;
/** An entry that ran into the one before it, which cannot happen inside quotes. */
const RUN_ON_SECRET = /\s(?:pass|password|psk)[:=]/i;
const NEXT_KEY = /\s[A-Za-z_]+:/;

/**
 * Reports unknown, repeated and secret keys. Without `keys` any key will do, as for a module of an unknown type.
 * Only `listKey` takes a list, whose items are joined with commas.
 */
export function readFields(block: Block, keys: string[] | undefined, report: Report, listKey?: string): Fields {
  const spelling = new Map(keys?.map((key) => [fold(key), key]));
  const fields: Fields = new Map();
  for (const entry of block.entries) {
    if (report.isFull) break;
    const folded = fold(entry.key);
    const key = keys ? spelling.get(folded) : folded;
    if (isSecret(folded, entry)) {
      const fix = 'Remove it, and change it if this text was shared. Set it over the serial port after flashing.';
      report.add('secret_in_mml', entry.at, 'A password does not belong in MML, which others can read.', fix);
    } else if (key === undefined) {
      report.add('unknown_key', entry.at, `There is no key ${quote(entry.key)} here.`, suggest(entry.key, keys ?? []));
    } else if (fields.has(key)) {
      report.add('duplicate_key', entry.at, `${quote(entry.key)} is given twice.`, 'Remove one of them.');
    } else if (key === listKey && Array.isArray(entry.value)) {
      fields.set(key, { text: entry.value.join(), at: entry.valueAt });
    } else {
      fields.set(key, { text: keys && singleValue(entry, report), at: entry.valueAt });
    }
  }
  return fields;
}

function isSecret(foldedKey: string, { value, isQuoted }: Entry): boolean {
  if (SECRET_KEY.test(foldedKey)) return true;
  return typeof value === 'string' && (SECRET_IN_ADDRESS.test(value) || (!isQuoted && RUN_ON_SECRET.test(value)));
}

function singleValue({ key, value, valueAt }: Entry, report: Report): string | undefined {
  if (!Array.isArray(value)) return value;
  report.add('bad_value', valueAt, `${quote(key)} takes one value, not a list.`, 'Remove the brackets, or quote them.');
  return undefined;
}

/** A setting that is left out or unusable takes its default. */
export function readSettings<Settings extends Record<string, Setting>>(
  fields: Fields,
  settings: Settings,
  report: Report,
): ValuesOf<Settings> {
  const values = Object.entries(settings).map(([key, setting]) => {
    const { text, at = 0 } = fields.get(key) ?? {};
    const value = text === undefined ? undefined : setting.read(text);
    if (text !== undefined && value === undefined)
      report.add('bad_value', at, `${key} must be ${setting.expected}.`, fixFor(key, text, setting));
    const doubt = text !== undefined && value !== undefined && setting.doubt?.(text);
    if (doubt) report.add('ambiguous_number', at, doubt.message, doubt.fix);
    return [key, value ?? (setting.default && setting.read(setting.default))];
  });
  return Object.fromEntries(values);
}

function fixFor(key: string, text: string, { choices = [], default: fallback, read }: Setting): string {
  if (NEXT_KEY.test(text)) return 'Put ; or a new line between entries.';
  const near = nearest(text, choices) ?? [`${text}ms`, `${text}s`, text.replace(',', '.')].find(isNumberFor(read));
  if (near) return `Did you mean ${near}?`;
  return fallback ? `Change it, or leave ${key} out to get ${fallback}.` : 'Change the value.';
}

const isNumberFor = (read: Setting['read']) => (text: string) => typeof read(text) === 'number';
