import { BOARDS, MODULES } from '../catalog/index.ts';
import { fold } from '../catalog/names.ts';
import { type Declared, readModules } from '../check/modules.ts';
import { addNeeds } from '../check/needs.ts';
import { readMcu } from '../check/project-and-mcu.ts';
import { blockSettings, describeModule } from '../library.ts';
import { Report } from '../report.ts';
import { KEYWORDS } from '../syntax/keywords.ts';
import type { Block } from '../syntax/parse.ts';
import { type Cursor, findCursor } from './cursor.ts';
import { freePins } from './free-pins.ts';

export interface Suggestion {
  label: string;
  /** A few words beside it, and a sentence about it. */
  detail?: string | undefined;
  info?: string | undefined;
}

export interface Completions {
  /** Where the word that they replace starts. */
  from: number;
  place: Cursor['place'];
  /** Best first, and not yet narrowed to what was typed. */
  suggestions: Suggestion[];
}

type Key = Suggestion & { values: () => Suggestion[] };

const describe = ({ key, name, description }: { key: string; name: string; description: string }): Suggestion => ({
  label: key,
  detail: name,
  info: description,
});
const plain = (label: string): Suggestion => ({ label });

/** What the catalog and the rest of the file allow at an offset, however unfinished the file is. */
export function complete(text: string, at: number): Completions | undefined {
  const cursor = findCursor(text, at);
  return cursor && { from: cursor.from, place: cursor.place, suggestions: suggestAt(cursor) };
}

function suggestAt(cursor: Cursor): Suggestion[] {
  const { blocks } = cursor;
  switch (cursor.place) {
    case 'keyword':
      return KEYWORDS.filter((word) => word === 'MODULE' || !blocks.some(({ keyword }) => keyword === word)).map(plain);
    case 'name':
      return MODULES.map(describe);
    case 'key': {
      const given = new Set(cursor.block.entries.map(({ key }) => fold(key)));
      return keysOf(cursor.block, blocks).flatMap(({ values: _, ...key }) => (given.has(fold(key.label)) ? [] : key));
    }
    case 'value': {
      // Only a list takes a second word from the catalog: after a reading, a condition goes on with a number.
      if (cursor.before !== '' && !cursor.before.endsWith(',')) return [];
      const key = keysOf(cursor.block, blocks).find(({ label }) => fold(label) === fold(cursor.key));
      return key?.values() ?? [];
    }
  }
}

function keysOf(block: Block, blocks: Block[]): Key[] {
  if (block.keyword === 'MODULE') return moduleKeys(block, blocks);
  const settings = block.keyword === 'PROJECT' || block.keyword === 'MCU' ? blockSettings()[block.keyword] : [];
  return settings.map((setting) => settingKey(setting, setting.key === 'selected' ? BOARDS.map(describe) : undefined));
}

function moduleKeys(block: Block, blocks: Block[]): Key[] {
  const typeKey: Key = {
    label: 'type',
    info: 'What it is, unless its name says so.',
    values: () => MODULES.map(describe),
  };
  const { modules: declared, names } = readModules(blocks, new Report());
  const module = declared.find(({ at }) => at === block.at);
  if (!module) return [typeKey];

  const modules = addNeeds(declared, new Report());
  const mcu = readMcu(blocks, new Report());
  const { pins, settings, traits, inputKey } = describeModule(module.type);
  const pinsFor = (key: string) =>
    (mcu ? freePins(module, key, modules, names, mcu) : []).map(({ pin, problem }) => ({
      label: pin.key,
      detail: pin.label === pin.key ? undefined : pin.label,
      info: problem?.message,
    }));
  const readings = modules.filter((other) => other !== module).flatMap(readingsOf);
  return [
    ...pins.map(({ key, wiring }) => ({ label: key, info: wiring, values: () => pinsFor(key) })),
    ...settings.map((it) => settingKey(it, it.key === 'on_when' || it.key === inputKey ? readings : undefined)),
    typeKey,
    ...Object.entries(traits).map(([label, word]) => ({ label, values: () => [plain(word)] })),
  ];
}

function settingKey(setting: ReturnType<typeof blockSettings>['MCU'][number], values?: Suggestion[]): Key {
  const { key, description, choices, default: fallback } = setting;
  return {
    label: key,
    info: description,
    values: () => values ?? (choices ?? (fallback ? [fallback] : [])).map(plain),
  };
}

function readingsOf({ name, type }: Declared): Suggestion[] {
  return Object.entries(type.readings).map(([key, { unit, description }]) => ({
    label: `${name}.${key}`,
    detail: unit,
    info: description,
  }));
}
