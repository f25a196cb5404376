import { readdirSync } from 'node:fs';
import { EXAMPLE } from '@holdpoint/mml';
import { expect, test } from 'vitest';
// By path: the test kit depends on this package, and the workspace allows no cycle.
import { simulateUno } from '../../../tooling/test-kit/src/avr.ts';
import { buildFirmware } from '../src/index.ts';
import { levels, reports } from './flash.ts';
import { machineWith, on } from './machine.ts';

async function flash(mml) {
  machineWith('arduino-builder');
  const { image, error, log } = await buildFirmware(mml);
  expect(error, log).toBeNull();
  return simulateUno(image.bytes);
}

test('the example compiles, and blinks every 500 ms', async () => {
  const { temp } = machineWith('arduino-builder');
  const { image, ...outcome } = await buildFirmware(EXAMPLE);
  expect(outcome).toMatchObject({
    status: 'succeeded',
    toolchain: 'arduino-builder',
    flash: { used: expect.toSatisfy((used) => used > 1000), total: 32_256 },
    ram: { used: expect.toSatisfy((used) => used > 100), total: 2048 },
    flashCommand: expect.stringContaining('avrdude'),
  });
  expect(readdirSync(temp)).toEqual([]);

  const uno = simulateUno(image.bytes);
  uno.run(2100);
  expect(levels(uno, 13)).toEqual(['low', 'high', 'low', 'high', 'low', 'high']);
  const times = uno.changes(13).slice(1);
  expect(times.map(({ at }) => Math.round((at - times[0].at) / 10) * 10)).toEqual([0, 500, 1000, 1500, 2000]);
  expect(uno.lines).toEqual(['{"project":"Blink","board":"uno"}', '{"module":"led","on":1}']);
});

test('a voltage drives relays, with hysteresis in both directions', async () => {
  const uno = await flash(
    on(
      'uno',
      `MODULE level { type: adc; pin: A2; interval: 100ms }
       MODULE drain { type: relay; pin: 7; on_when: level.voltage > 3; hysteresis: 0.5 }
       MODULE fill { type: relay; pin: 8; active: low; on_when: level.percent <= 20; hysteresis: 10 }`,
    ),
  );
  const at = (volts) => {
    uno.setVolts(2, volts);
    uno.run(125);
    return `${uno.level(7) === 'high' ? 'drain' : ''}${uno.level(8) === 'low' ? 'fill' : ''}`;
  };
  expect([2.9, 3.1, 2.6, 2.4, 2.9].map(at)).toEqual(['', 'drain', 'drain', '', '']);
  expect([1.1, 0.9, 1.4, 1.6, 1.1].map(at)).toEqual(['', 'fill', 'fill', '', '']);
  // The active-low relay was never closed on the way up from reset.
  expect(levels(uno, 8)).toEqual(['high', 'low', 'high']);
  expect(reports(uno, 'drain').map((report) => report.on)).toEqual([0, 1, 0]);
  expect(reports(uno, 'level')[0]).toEqual({ module: 'level', voltage: 2.898, percent: 58, raw: 593 });
});

test('a button is debounced, and drives a relay, a latch and a blinking LED', async () => {
  const uno = await flash(
    on(
      'uno',
      `MODULE switch { type: button; pin: 2 }
       MODULE bell { type: relay; pin: 3; on_when: switch.pressed != 0 }
       MODULE min { type: relay; pin: 4; on_when: switch.toggled == 1 }
       MODULE door-light { type: led; pin: 5; blink: 40ms; on_when: switch.pressed > 0 }`,
    ),
  );
  const hold = (level, milliseconds) => {
    uno.drive(2, level);
    uno.run(milliseconds);
  };
  hold('floating', 60);
  for (const level of ['low', 'floating', 'low', 'floating']) hold(level, 10);
  // Not even before the first reading, when != would hold for "no value".
  expect(levels(uno, 3)).toEqual(['low']);

  hold('low', 100);
  expect([3, 4].map(uno.level)).toEqual(['high', 'high']);
  hold('floating', 100);
  expect([3, 4].map(uno.level)).toEqual(['low', 'high']);
  expect(levels(uno, 5)).toEqual(['low', 'high', 'low', 'high', 'low']);
  hold('low', 60);
  expect([3, 4].map(uno.level)).toEqual(['high', 'low']);
  expect(reports(uno, 'switch').map(({ pressed, toggled }) => `${pressed}${toggled}`)).toEqual([
    '00',
    '11',
    '01',
    '10',
  ]);
});

test('a name full of C comes out of the serial port as it went in', async () => {
  const name = '"); while(1); /* ??/ \\ %s é7 #include <x.h> 😀';
  const uno = await flash(`PROJECT { name: ${JSON.stringify(name)}; version: 1.2 }\nMCU { selected: uno }`);
  uno.run(30);
  expect(uno.lines.map((line) => JSON.parse(line))).toEqual([{ project: name, version: '1.2', board: 'uno' }]);
});

test('a module on every pin, with the longest names, fits and prints whole lines', async () => {
  const types = [...Array(6).fill('adc'), ...Array(11).fill('button'), 'led'];
  const uno = await flash(
    on('uno', types.map((type, n) => `MODULE ${`m${n}`.padEnd(32, 'x')} { type: ${type} }`).join('\n')),
  );
  uno.run(300);
  expect(new Set(uno.lines.slice(1).map((line) => JSON.parse(line).module)).size).toBe(18);
});

test('without the OneWire library there is no image, and the message says how to get it', async () => {
  machineWith('arduino-builder');
  const outcome = await buildFirmware(on('uno', 'MODULE ds18b20 { }'));
  expect(outcome).toMatchObject({
    status: 'failed',
    error: { code: 'toolchain_missing', message: expect.stringMatching(/OneWire.*pipx install platformio/) },
    image: null,
    source: expect.any(Uint8Array),
  });
  expect(outcome.log).toContain('OneWire.h');
  expect(outcome.log).not.toContain('holdpoint-');
});
