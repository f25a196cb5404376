import { readdirSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import sentences from '../src/i18n/server-texts.json';

vi.stubGlobal('document', { documentElement: { lang: 'ru' } });
const { serverText } = await import('../src/i18n/server-text.ts');
const { t } = await import('../src/i18n/t.ts');

const serverSource = ['domain', 'store', 'api', 'ai', 'notify', 'firmware']
  .map((name) => new URL(`../../../packages/${name}/src/`, import.meta.url))
  .flatMap((src) =>
    readdirSync(src, { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.ts'))
      .map((path) => readFileSync(new URL(path, src), 'utf8')),
  )
  .join('\n');

test('the server still says each sentence that is translated', () => {
  // The server joins some from clauses, and names the kind of work by a variable.
  const clauses = Object.keys(sentences).flatMap((text) =>
    text.split(
      /\{\w+\}|[.:,;]|an error|and build again|\b(?:the )?(?:reply|development|deploy|ships|reverts|expired)\b/,
    ),
  );
  expect(clauses.filter((clause) => !serverSource.includes(clause.trim()))).toEqual([]);
});

test('each sentence is recognised as itself, and its translation uses no other value', () => {
  for (const [english, russian] of Object.entries(sentences)) expect(serverText(english)).toBe(russian);
});

test('an unknown sentence stays as it is', () => {
  expect(serverText('Sign in first. Then wait.')).toBe('Sign in first. Then wait.');
});

test('values stay text', () => {
  const name = "$& {name} <b>'";
  expect(serverText(`${name} closed this topic.`)).toBe(`${name} закрывает тему.`);
  expect(t('Revoke {name}?', { name })).toBe(`Отозвать «${name}»?`);
});

test.each([
  [1, '1 новое сообщение'],
  [3, '3 новых сообщения'],
  [11, '11 новых сообщений'],
  [1021, '1\u00a0021 новое сообщение'],
])('%d takes its Russian plural', (count, text) => {
  expect(t('{count, plural, one {# new post} other {# new posts}}', { count })).toBe(text);
});
