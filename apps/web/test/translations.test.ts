import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { IntlMessageFormat } from 'intl-messageformat';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { textsIn } from './source-texts.ts';

const src = fileURLToPath(new URL('../src', import.meta.url));

const folders = readdirSync(src, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => {
    const catalogs = readdirSync(join(src, name), { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('ru.json'))
      .map((path) => JSON.parse(readFileSync(join(src, name, path), 'utf8')));
    const russian: Record<string, string> = Object.assign({}, ...catalogs);
    return { name, russian, ...textsIn(join(src, name)) };
  });

type Elements = ReturnType<IntlMessageFormat['getAst']>;

function flatten(elements: Elements): Elements {
  return elements.flatMap((element) => [
    element,
    ...flatten('children' in element ? element.children : []),
    ...flatten('options' in element ? Object.values(element.options).flatMap((option) => option.value) : []),
  ]);
}

const elementsOf = (text: string) => flatten(new IntlMessageFormat(text, 'en').getAst());

function placeholders(text: string) {
  const names = elementsOf(text).flatMap((element) => (element.type !== 0 && 'value' in element ? element.value : []));
  return [...new Set(names)].sort();
}

function valuesPassed({ arguments: [, values] }: ts.CallExpression) {
  return values && ts.isObjectLiteralExpression(values) ? values.properties.map(({ name }) => name?.getText()) : [];
}

describe.each(folders.map((folder) => [folder.name, folder] as const))(
  'src/%s/',
  (_name, { russian, messages, untranslated }) => {
    test('shows no text that bypasses translation', () => {
      expect(untranslated).toEqual([]);
    });

    test('has a Russian translation of each text', () => {
      expect([...messages.keys()].filter((text) => !russian[text])).toEqual([]);
    });

    test('has no unused translation', () => {
      expect(Object.keys(russian).filter((text) => !messages.has(text))).toEqual([]);
    });

    test('passes a value for each placeholder, by name', () => {
      for (const [text, calls] of messages)
        for (const call of calls) expect(valuesPassed(call).sort(), text).toEqual(placeholders(text));
    });

    test('keeps the placeholders in Russian, and gives every plural its four forms', () => {
      for (const [text, translation] of Object.entries(russian)) {
        expect(placeholders(translation), text).toEqual(placeholders(text));
        for (const plural of elementsOf(translation).filter((element) => 'pluralType' in element))
          expect(Object.keys(plural.options), text).toEqual(expect.arrayContaining(['one', 'few', 'many', 'other']));
      }
    });

    test('translates a text as other folders do, or else marks its sense, as in verb::Build', () => {
      const disagreements = folders.flatMap((other) =>
        Object.entries(other.russian)
          .filter(([text, translation]) => (russian[text] ?? translation) !== translation)
          .map(([text, translation]) => `${text}: "${russian[text]}" here, "${translation}" in ${other.name}`),
      );
      expect(disagreements).toEqual([]);
    });
  },
);
