import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, complete, library, markDiagnostics, tokenize } from '../src/index.ts';

const on = (board, modules) => `PROJECT { name: Test }\nMCU { selected: ${board} }\n${modules}`;
/** `|` is the cursor. */
const offered = (text) =>
  complete(text.replace('|', ''), text.indexOf('|'))?.suggestions.map(({ label }) => label) ?? [];
const marksOf = (text) => markDiagnostics(text, check(text).diagnostics);

describe('highlighting', () => {
  test.for([
    ['module fan { pin: 5; } // cool', 'keyword module|name fan|key pin|value 5|comment // cool'],
    ['on_when: air.temperature > 28  # hot', 'key on_when|value air.temperature > 28|comment # hot'],
    ['topic: a//b#c }', 'key topic|value a//b#c'],
    ['name: "a; // b" ; version: MODULE', 'key name|string "a; // b"|key version|value MODULE'],
    ['pin: // later', 'key pin|comment // later'],
    ['MODULES of prose', ''],
  ])('%s', ([line, expected]) => {
    expect(
      tokenize(line)
        .map(({ kind, from, to }) => `${kind} ${line.slice(from, to)}`)
        .join('|'),
    ).toBe(expected);
  });
});

describe('completion', () => {
  test('offers the blocks that may still be added, boards and module types', () => {
    expect(offered('|')).toEqual(['PROJECT', 'MCU', 'MODULE']);
    expect(offered(on('uno', 'MO|'))).toEqual(['MODULE']);
    expect(offered('MCU { selected: es|')).toContain('esp32-c3');
    expect(offered(on('uno', 'MODULE |'))).toContain('dht22');
    expect(offered(on('uno', 'MODULE fan { type: re| }'))).toContain('relay');
  });

  test("offers a module's own keys, less those that it has, and their values", () => {
    const keys = offered(on('uno', 'MODULE fan {\n  pin: 5\n  |\n  type: relay\n}'));
    expect(keys).toEqual(expect.arrayContaining(['on_when', 'hysteresis']));
    expect(keys.filter((key) => ['pin', 'type', 'blink'].includes(key))).toEqual([]);
    expect(offered(on('uno', 'MODULE fan { | }'))).toEqual(['type']);
    expect(offered(on('uno', 'MODULE relay { ACTIVE: | }')).toSorted()).toEqual(['high', 'low']);
  });

  test('offers only pins that are free and fit', () => {
    expect(offered(on('uno', 'MODULE pwm { pin: | }\nMODULE led { pin: 9 }'))).toEqual([
      'D3',
      'D5',
      'D6',
      'D10',
      'D11',
    ]);
    const onExpander = offered(
      on('uno', 'MODULE io { type: mcp23017 }\nMODULE led { pin: io.A0 }\nMODULE relay { pin: io.|'),
    );
    expect(['io.A0', 'io.A1', 'A4'].filter((pin) => onExpander.includes(pin))).toEqual(['io.A1']);
  });

  test('every pin that is offered passes the check, on every board', () => {
    for (const { key } of library().filter(({ kind }) => kind === 'board'))
      for (const type of ['led', 'adc', 'pwm', 'counter', 'dht22']) {
        const text = on(key, `MODULE ${type} { pin: | }`);
        expect(offered(text), text).not.toEqual([]);
        expect(
          offered(text).filter((pin) => !check(text.replace('|', pin)).valid),
          text,
        ).toEqual([]);
      }
  });

  test("offers other modules' readings in a condition and in a list", () => {
    const air = 'MODULE air { type: dht22 }\n';
    const readings = ['air.temperature', 'air.humidity'];
    expect(offered(on('uno', `${air}MODULE relay { on_when: air.t| > 3 }`))).toEqual(readings);
    expect(offered(on('uno', `${air}MODULE ssd1306 { show: [air.humidity, |] }`))).toEqual(readings);
    expect(offered(on('uno', `${air}MODULE relay { on_when: air.humidity > | }`))).toEqual([]);
  });

  test('stays out of comments, quotes and names', () => {
    for (const text of [
      '// MO|',
      'MCU { selected: uno } # |',
      'PROJECT { name: "a |',
      'PROJECT |',
      'PROJECT { name: M|',
    ])
      expect(offered(text), text).toEqual([]);
  });
});

describe('marks', () => {
  test.for([
    ['unoo', on('unoo', '')],
    ['MODUL', on('uno', 'MODUL led { }')],
    ['blnk', on('uno', 'MODULE led { blnk: 1s }')],
    ['500', on('uno', 'MODULE led { blink: 500 }')],
    ['99', on('uno', 'MODULE led { pin: 99 }')],
    ['D7', on('uno', 'MODULE button { pin: 7 }\nMODULE led { pin: D7 }')],
    ['temprature', on('uno', 'MODULE dht22 { }\nMODULE relay { on_when: dht22.temprature > 28 }')],
    ['dht2', on('uno', 'MODULE dht22 { }\nMODULE relay { on_when: dht2.temperature > 28 }')],
    ['blnk', on('uno', '// a\u2028\uFEFFMODULE\u200B led { \u202E\u001B[0m blnk: 1s }').replaceAll('\n', '\r\n')],
  ])('%s is marked, and each replacement repairs the file', ([wrong, text]) => {
    const { from, to, replacements } = marksOf(text).find(({ severity }) => severity === 'error');
    expect(text.slice(from, to)).toBe(wrong);
    expect(replacements).not.toEqual([]);
    for (const word of replacements) expect(check(text.slice(0, from) + word + text.slice(to)).valid).toBe(true);
  });
});

test('any text and cursor give places inside the text', () => {
  const pieces = ['MODULE ', 'MCU', 'led', 'pin', 'on_when', 'uno', ...'{}:;[],."# \n\r\u200B\u2028😀', '//', '```'];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 40 }).map((parts) => parts.join(''));
  const property = fc.property(texts, fc.nat(), (text, number) => {
    const at = number % (text.length + 1);
    expect(complete(text, at)?.from ?? 0).toBeLessThanOrEqual(at);
    for (const { from, to } of marksOf(text)) expect(from >= 0 && from <= to && to <= text.length).toBe(true);
    const edges = tokenize(text).flatMap(({ from, to }) => [from, to]);
    expect(edges).toEqual(edges.toSorted((a, b) => a - b));
  });
  fc.assert(property, { seed: 6, numRuns: 500 });
});
