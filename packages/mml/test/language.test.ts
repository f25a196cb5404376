import { describe, expect, test } from 'vitest';
import { check, EXAMPLE, generate, MAX_MML_BYTES, unwrap } from '../src/index.ts';
import { deviceOf, GREENHOUSE, on, problems } from './samples.ts';

const pinsOf = (mml) => Object.fromEntries(deviceOf(mml).modules.map(({ name, pins }) => [name, pins.pin?.key]));

test('the greenhouse is valid, and is given a pin and Wi-Fi with a note for each', () => {
  const { valid, name, diagnostics } = check(GREENHOUSE);
  expect({ valid, name }).toEqual({ valid: true, name: 'Greenhouse_Logger' });
  expect(diagnostics).toMatchObject([
    { severity: 'note', code: 'pin_assigned', line: 3, message: 'ds18b20 is on GPIO10.' },
    { severity: 'note', code: 'module_added', line: 4, message: 'Added wifi, which mqtt needs.' },
  ]);
  expect(Object.keys(pinsOf(GREENHOUSE))).toEqual(['ds18b20', 'wifi', 'mqtt', 'ota', 'fan']);
});

test('the example needs no remark', () => {
  expect(check(EXAMPLE)).toMatchObject({ valid: true, diagnostics: [] });
});

describe('gives the same firmware as clean text', () => {
  const CLEAN = `PROJECT { name: "Cold frame" }
MCU { selected: esp32-c3 }
MODULE air { type: ds18b20; pin: 4; interval: 90s }
MODULE heat { type: relay; pin: 5; on_when: air.temperature <= -2.5; hysteresis: 1 }
`;
  test.each(
    Object.entries({
      'CRLF and a BOM': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
      'bare CR': CLEAN.replaceAll('\n', '\r'),
      tabs: CLEAN.replaceAll(/ (?!frame)/g, '\t'),
      'no-break and zero-width spaces': CLEAN.replaceAll(' ', '\u00A0').replaceAll('pin', 'p\u200Bin'),
      "a terminal's colours": CLEAN.replaceAll('MODULE', '\u001B[1;32mMODULE\u001B[0m'),
      'curly quotes': CLEAN.replace('"Cold frame"', '“Cold frame”'),
      'German quotes': CLEAN.replace('"Cold frame"', '„Cold frame“'),
      'single quotes': CLEAN.replace('"Cold frame"', '‘Cold frame’'),
      'no quotes': CLEAN.replaceAll('"', ''),
      'typeset signs': CLEAN.replace('32-c3', '32\u2011c3').replace('<= -2.5', '≤ \u22122.5 °C'),
      'other letter case': CLEAN.replace('MODULE air', 'module air').replace('on_when: air.t', 'On_When: AIR.T'),
      'other spellings': CLEAN.replace('esp32-c3', 'ESP32_C3').replace('4', 'GPIO4').replace('90s', '1.5 min'),
      'a line for each entry': CLEAN.replaceAll(/ \{ |; | \}/g, (sign) => `\n${sign.replace(';', '')}\n`),
      'one line with no spaces': CLEAN.replaceAll(/\s*([{};:])\s*/g, '$1'),
      comments: `# top\n${CLEAN.replaceAll('; ', ' // a ; } "\n').replaceAll('}\n', '}; # end\n')}`,
      'a comment after a keyword': CLEAN.replace('MCU {', 'MCU // the board\n{'),
      'names beside the keywords': CLEAN.replace(/^.*\n.*/, 'PROJECT "Cold frame" { }\nMCU esp32-c3 { }'),
      'a code fence': `\`\`\`mml\n${CLEAN}\`\`\``,
      'a fence in a chat answer': `Sure! Here it is:\n\n~~~\n${CLEAN}~~~\n\nEnjoy!`,
      'a fence on the line of the first block': `\`\`\`${CLEAN}\`\`\``,
      'a fence and its language on that line': `\`\`\`mml ${CLEAN}\`\`\``,
      'a fence straight after the last brace': `\`\`\`mml\n${CLEAN.trim()}\`\`\`\nEnjoy!`,
      'a block after the fence': `\`\`\`\n${CLEAN.replace('MODULE heat', '```\nMODULE heat')}`,
      'the wrapper': `<<MWOS_BEGIN::confirm>>${CLEAN}<<MWOS_END>>`,
      'the wrapper in a fence': `\`\`\`text\n<<MWOS_BEGIN::confirm>>\n${CLEAN}<<MWOS_END>>\n\`\`\`\n`,
      'a fence in the wrapper': `<<MWOS_BEGIN::confirm>>\`\`\`\n${CLEAN}\`\`\`<<MWOS_END>>`,
    }),
  )('%s', (_, text) => {
    expect(check(text).diagnostics).toEqual([]);
    expect(generate(deviceOf(text))).toEqual(generate(deviceOf(CLEAN)));
  });
});

test('text keeps what only looks like syntax', () => {
  const nameOf = (value) => check(`PROJECT { name: ${value} }`).name;
  expect(nameOf('"a; b } // c \\"d\\" \\\\ e"')).toBe('a; b } // c "d" \\ e');
  expect(nameOf('C# on http://example.com, mostly')).toBe('C# on http://example.com, mostly');
  expect(nameOf('Ana’s shed – теплица')).toBe('Ana’s shed – теплица');
});

test('places are those of the text as given', () => {
  const text = `Here:\r\n\`\`\`mml\r\n<<MWOS_BEGIN::x>>${on('uno', '\tMODULE led { pni: 3 }')}<<MWOS_END>>\r\n\`\`\``;
  expect(problems(text)).toMatchObject([{ code: 'unknown_key', line: 5, column: 15 }]);
});

test('unwrap removes the two markers and nothing else', () => {
  expect(unwrap(`<<MWOS_BEGIN::confirm>>${EXAMPLE}<<MWOS_END>>`)).toBe(EXAMPLE);
  expect(unwrap(' <<MWOS_BEGIN::>>\r\n$& \r\n<<MWOS_END>>\n')).toBe(' \r\n$& \r\n\n');
  for (const text of [`\uFEFF ${EXAMPLE}\r\n`, '<<MWOS_BEGIN::a>>cut off', '<<MWOS_END>><<MWOS_BEGIN::a>>'])
    expect(unwrap(text)).toBe(text);
});

test('the size limit is exact, in bytes, and leaves out the wrapper', () => {
  const full = `${EXAMPLE}#é`.padEnd(MAX_MML_BYTES - 1, 'x');
  expect(check(full).valid).toBe(true);
  expect(check(`<<MWOS_BEGIN::confirm>>${full}<<MWOS_END>>`).valid).toBe(true);
  expect(problems(`${full}x`)).toMatchObject([{ code: 'too_large' }]);
});

test('assigned pins avoid those named later, and analog inputs choose first', () => {
  expect(pinsOf(on('uno', 'MODULE button {}\nMODULE led {}\nMODULE b { type: led }\nMODULE relay { pin: 2 }'))).toEqual(
    {
      button: 'D3',
      led: 'D13',
      b: 'D4',
      relay: 'D2',
    },
  );
  const many = ['led', 'led', 'led', 'adc', 'adc', 'adc', 'adc'].map((type, n) => `MODULE m${n} { type: ${type} }`);
  expect(new Set(Object.values(pinsOf(on('esp32-c3', many.join('\n'))))).size).toBe(7);
});

test('a needed module gets a free name, and conditions can use it', () => {
  expect(pinsOf(on('esp32', 'MODULE wifi { type: led; on_when: wifi2.connected == 1 }\nMODULE ota {}'))).toHaveProperty(
    'wifi2',
  );
});
