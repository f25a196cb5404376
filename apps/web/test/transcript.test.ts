import fc from 'fast-check';
import { expect, test } from 'vitest';
import { append, EMPTY } from '../src/serial/transcript.ts';

const read = (pieces) => pieces.reduce((before, piece) => append(before, piece).transcript, EMPTY);
const OUTPUT =
  'rst:0x1\r\n{"module":"air","temperature":20}\r\n{"module":\r\n{"module":"air","error":"no answer"}\r\n{"mod';

test("a module's last report replaces the one before, wherever the port cuts the text", () => {
  const property = fc.property(fc.nat(OUTPUT.length), (at) => {
    const { readings, lines, unfinished } = read([OUTPUT.slice(0, at), OUTPUT.slice(at)]);
    expect([[...readings], lines.length, unfinished]).toEqual([[['air', { error: 'no answer' }]], 4, '{"mod']);
  });
  fc.assert(property, { seed: 6 });
});

test('endless lines, modules and noise take bounded room', () => {
  const reports = Array.from({ length: 1000 }, (_, index) => `{"module":"m${index}"}\n`);
  const { lines, readings, unfinished } = read([...reports, ...Array(50).fill('x'.repeat(500))]);
  expect([lines.length, readings.size, unfinished.length]).toEqual([300, 100, 1000]);
});

test('any JSON gives only text', () => {
  const property = fc.property(fc.jsonValue(), fc.jsonValue(), (value, answer) => {
    const { transcript, answers } = append(EMPTY, `${JSON.stringify({ module: 'm', value, console: answer })}\n`);
    const values = [...transcript.readings.values(), ...answers].flatMap(Object.values);
    expect(values.filter((it) => typeof it !== 'string')).toEqual([]);
  });
  fc.assert(property, { seed: 6 });
});
