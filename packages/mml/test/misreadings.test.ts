import { expect, test } from 'vitest';
import { check, markDiagnostics } from '../src/index.ts';
import { deviceOf, on, problems } from './samples.ts';

const after = (time) => on('uno', `MODULE ds3231 { }\nMODULE led { on_when: ds3231.time_of_day > ${time} }`);
const duty = (value) => on('uno', `MODULE pwm { duty: ${value} }`);
const replacements = (mml) => markDiagnostics(mml, problems(mml)).flatMap((mark) => mark.replacements);

test.each(['18.30', '18.30h'])('the time of day %s draws a warning, and keeps its meaning', (time) => {
  expect(problems(after(time))).toMatchObject([
    {
      severity: 'warning',
      code: 'ambiguous_number',
      message: '18.30 is a number of hours, so it is read as 18:18.',
      fix: 'For 18:30, write 18.5. For 18:18, write 18.3.',
    },
  ]);
  expect(deviceOf(after(time)).modules[1]?.rule?.threshold).toBe(18.3);
});

test('for every minute, both numbers that the fix offers are right and end the warning', () => {
  for (let minute = 1; minute < 60; minute++) {
    const written = `07.${String(minute).padStart(2, '0')}`;
    const [meant, kept] = problems(after(written))[0]?.fix.match(/\d+\.\d+/g) ?? [];
    expect(Number(meant)).toBeCloseTo(7 + minute / 60, 3);
    expect(Number(kept)).toBe(Number(written));
    expect([...problems(after(meant)), ...problems(after(kept))]).toEqual([]);
  }
});

test.each(['18', '18.5', '18.00', '18.75', '18.333'])('the time of day %s draws none', (time) => {
  expect(problems(after(time))).toEqual([]);
});

test.each([
  ['0.5', '50%'],
  ['1', '100%'],
])('a duty of %s draws a warning that offers %s', (value, meant) => {
  expect(check(duty(value)).valid).toBe(true);
  expect(problems(duty(value))).toMatchObject([
    { code: 'ambiguous_number', message: `${value} is read as ${value}%.` },
  ]);
  expect(replacements(duty(value))).toEqual([meant]);
});

test.each(['0', '0.5%', '1 %', '1.5', '50'])('a duty of %s draws none', (value) => {
  expect(problems(duty(value))).toEqual([]);
});

test.each([
  ['dht11', 'dht22', on('uno', 'MODULE dht11 { }')],
  ['DHT11', 'dht22', on('uno', 'MODULE air { type: DHT11 }')],
  ['ds18s20', 'ds18b20', on('uno', 'MODULE ds18s20 { }')],
  ['ads1015', 'ads1115', on('uno', 'MODULE ads1015 { }')],
  ['ESP32-S2', 'esp32-s3', on('ESP32-S2', '')],
  ['ESP32-C6', 'esp32-c3', on('ESP32-C6', '')],
  ['Uno R4', 'uno', on('Uno R4', '')],
])('%s is not taken for a slip, and %s is not offered in its place', (name, near, mml) => {
  expect(problems(mml)).toMatchObject([
    {
      message: `The part "${name}" is not in the catalog.`,
      fix: expect.stringContaining(`${near}, is another part`),
    },
  ]);
  expect(replacements(mml)).toEqual([]);
});

test.each([
  ['dht22', on('uno', 'MODULE air { type: dth22 }')],
  ['dht22', on('uno', 'MODULE air { type: dht }')],
  ['dht22', on('uno', 'MODULE dht22_1 { }')],
  ['relay', on('uno', 'MODULE relay2 { }')],
  ['uno', on('un0', '')],
])('a slip still gets "Did you mean %s?"', (near, mml) => {
  expect(problems(mml)[0]?.fix).toContain(`Did you mean ${near}?`);
});
