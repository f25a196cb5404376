import { blockSettings, check, library } from '@holdpoint/mml';
import { expect, test, vi } from 'vitest';
import texts from '../src/i18n/mml-texts.json';
import { mmlSourceTexts } from './mml-source-texts.ts';

vi.stubGlobal('document', { documentElement: { lang: 'ru' } });
const { mmlPhrase, mmlText } = await import('../src/i18n/mml-text.ts');

const PLACEHOLDER = /\{\w+\}/g;
const listed = Object.keys(texts);
const inSource = mmlSourceTexts();
const boards = library().filter((item) => item.kind === 'board');
const modules = library().filter((item) => item.kind === 'module');

const on = (board, blocks) => `PROJECT { name: Test }\nMCU { selected: ${board} }\n${blocks}`;
const said = (mml) => check(mml).diagnostics.flatMap(({ message, fix }) => [message, fix]);
const isEnglish = (text) => !/[а-я]/i.test(text) || /\b(the|is|or|of|has|and|with|an?) [a-z]{2}/i.test(text);
const leftInEnglish = (english) => [...new Set<string>(english)].map(mmlText).filter(isEnglish);

/** A sentence must be listed whole. A clause must be part of one that is. */
function patternOf(parts: string[]): RegExp {
  const source = parts.map((part) => part.replace(/[.*+?^$(){}|[\]\\]/g, '\\$&')).join('.*');
  return new RegExp(/[.?]$/.test(parts.at(-1) ?? '') ? `^${source}$` : source);
}

test('each text in the source of the checker and the catalog is listed', () => {
  const missing = inSource.filter((parts) => !listed.some((text) => patternOf(parts).test(text)));
  expect(missing.map((parts) => parts.join('…'))).toEqual([]);
});

test('the source still has the words of each listed sentence', () => {
  const words = new Set(inSource.flat().flatMap((part) => part.match(/[a-z]+/gi) ?? []));
  // Values, which the source has as strings of one word.
  for (const word of ['blinks', 'down', 'GND']) words.add(word);
  const hasLostWords = (text) =>
    (text.replace(PLACEHOLDER, '').match(/[a-z]+/gi) ?? []).some((word) => !words.has(word));
  expect(listed.filter((text) => text.includes(' ') && hasLostWords(text))).toEqual([]);
});

test('each listed text is recognised as itself, and its translation has the same values', () => {
  for (const [english, russian] of Object.entries(texts)) {
    expect(mmlText(english)).toBe(russian);
    expect(russian.match(PLACEHOLDER)?.sort(), english).toEqual(english.match(PLACEHOLDER)?.sort());
  }
});

test('all that the library and completion tell of the catalog is in Russian', () => {
  const settings = [...library().flatMap((item) => item.settings), ...Object.values(blockSettings()).flat()];
  const described = [...library(), ...settings, ...modules.flatMap(({ readings }) => readings)];
  expect(leftInEnglish(described.map(({ description }) => description))).toEqual([]);
  expect(leftInEnglish(modules.flatMap(({ pins }) => pins.map(({ wiring }) => wiring)))).toEqual([]);
  expect(leftInEnglish(modules.map(({ name }) => name))).toEqual(['Wi-Fi', 'MQTT']);
  const expected = settings.filter(({ choices }) => choices?.length !== 1).map((it) => mmlPhrase(it.expected));
  expect(expected.filter(isEnglish)).toEqual([]);
});

test('the wiring of each example is in Russian, but for what is printed on the part', () => {
  const wires = modules.flatMap(({ example }) => check(example).device?.modules.flatMap((it) => it.connections) ?? []);
  expect(leftInEnglish(wires.flatMap(({ note }) => note ?? []))).toEqual([]);
  expect(wires.map(({ terminal }) => mmlText(terminal)).filter((terminal) => /[a-z]/.test(terminal))).toEqual([]);
});

test('what is said of each module on each pin, and of a bad value for each key, is in Russian', () => {
  const onEveryPin = boards.flatMap((board) =>
    modules.flatMap(({ key, pins: [first] }) => {
      const blocks = board.pins.map((pin, n) => `MODULE m${n} { type: ${key}; ${first?.key}: ${pin.key} }`);
      return first ? on(board.key, blocks.join('\n')) : [];
    }),
  );
  const badValues = modules.flatMap(({ key, settings }) =>
    settings.map((setting) => on('esp32', `MODULE ${key} { ${setting.key}: "" }`)),
  );
  expect(leftInEnglish([...onEveryPin, ...badValues].flatMap(said))).toEqual([]);
});

test.each([
  ['MODULE led { active: 7 }', 'Ключ active принимает high или low.'],
  ['MODULE pwm { pin: 4 }', 'Укажите D3, D5 или D6 либо уберите pin.'],
  ['MODULE led { type: "Relay or $& {phrase}" }', 'Типа «Relay or $& {phrase}» нет в каталоге.'],
])('phrases are translated in turn, and what the author wrote never is: %s', (block, russian) => {
  expect(said(on('uno', block)).map(mmlText)).toContain(russian);
});
