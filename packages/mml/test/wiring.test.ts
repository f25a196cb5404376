import { expect, test } from 'vitest';
import { generate, library, remarksOn } from '../src/index.ts';
import { deviceOf, on, problems } from './samples.ts';

const blocks = (types) => types.map((type, n) => `MODULE m${n} { type: ${type} }`).join('\n');
const pinsOf = (board, modules) =>
  deviceOf(on(board, modules)).modules.map(({ pins }) =>
    Object.values(pins)
      .map(({ key }) => key)
      .join('+'),
  );
const wiresOf = (board, modules) =>
  deviceOf(on(board, modules))
    .modules.at(-1)
    .connections.map((wire) => `${wire.terminal} → ${wire.pin} ${remarksOn(wire)}`.trim());
const mainOf = (board, modules, name = 'Test') =>
  generate(deviceOf(on(board, modules).replace('Test', name))).find(({ path }) => path === 'src/main.cpp').content;

test.each([
  ['Greenhouse_Logger', 'greenhouse-logger'],
  ['Café 2', 'cafe-2'],
  ['Теплица', 'device-????'],
  ['Гараж_ESP32', 'esp32-????'],
])('the name %s gives the host name and topic %s', (name, slug) => {
  const main = mainOf('esp32', 'MODULE mqtt { }', name);
  const pattern = slug.replaceAll('?', '[\\da-f]');
  expect(main).toMatch(new RegExp(`hostname=\\*/"${pattern}"`));
  expect(main).toMatch(new RegExp(`topic=\\*/"holdpoint/${pattern}"`));
});

test('devices that are named in another script do not share a host name or a topic', () => {
  const topicOf = (name) => /"holdpoint\/.*"/.exec(mainOf('esp32', 'MODULE mqtt { }', name))[0];
  expect(new Set(['Теплица', 'Гараж', 'Теплица_1', 'Гараж_1', '温室'].map(topicOf)).size).toBe(5);
});

// People have wired their devices after these.
test.each([
  ['uno', 'D13 D2 A0 D3 D4 A1'],
  ['esp32', 'GPIO18 GPIO19 GPIO34 GPIO23 GPIO4 GPIO35'],
  ['esp32-s3', 'GPIO21 GPIO13 GPIO11 GPIO14 GPIO15 GPIO12'],
  ['esp32-c3', 'GPIO10 GPIO5 GPIO4 GPIO7 GPIO6 GPIO3'],
])('the pins that the %s assigns stay where they are', (board, pins) => {
  expect(pinsOf(board, blocks(['led', 'button', 'adc', 'ds18b20', 'relay', 'adc'])).join(' ')).toBe(pins);
});

test('modules that can use few pins get them, wherever they stand in the file', () => {
  expect(pinsOf('uno', blocks(['button', 'pwm', 'counter', 'adc', 'ds3231']))).toEqual([
    'D4',
    'D3',
    'D2',
    'A0',
    'A4+A5',
  ]);
});

test("a Blue Pill's PWM pins are assigned so that each timer is remapped one way", () => {
  const modules = 'MODULE a { type: pwm; pin: PB0 }\nMODULE b { type: pwm; pin: PA1 }\nMODULE pwm { }';
  expect(pinsOf('blue-pill', modules)).toEqual(['PB0', 'PA1', 'PB5']);
  expect(pinsOf('black-pill', modules)).toEqual(['PB0', 'PA1', 'PB13']);
});

test('I2C modules share the pins that any of them names, and the bus gives way where it can move', () => {
  expect(pinsOf('esp32', 'MODULE ds3231 { }\nMODULE ssd1306 { sda: 25; scl: 26 }')).toEqual(
    Array(2).fill('GPIO25+GPIO26'),
  );
  expect(pinsOf('d1-mini', 'MODULE ds3231 { }\nMODULE button { pin: D2 }')).toEqual(['D5+D1', 'D2']);
});

test.each([
  ['nodemcu', 'MODULE ds18b20 { pin: 5 }', ['DQ → D1 With 4.7 kΩ to the supply.', 'VDD → 3V3', 'GND → GND']],
  ['uno', 'MODULE led { pin: 9; active: low }', ['Cathode (−) → 9 With 330 Ω in series.', 'Anode (+) → 5V']],
  ['blue-pill', 'MODULE led { }', ["LED → C13 The board's own LED."]],
  [
    'esp32',
    'MODULE button { pin: 36; active: high; pull: external }',
    ['One side → VP With 10 kΩ to ground.', 'Other side → 3V3'],
  ],
  [
    'nano',
    'MODULE io { type: mcp23017 }\nMODULE led { pin: io.13 }',
    ['Anode (+) → GPB5 With 330 Ω in series.', 'Cathode (−) → GND'],
  ],
])('connections are in the print of the %s: %j', (board, modules, wires) => {
  expect(wiresOf(board, modules)).toEqual(wires);
});

test("an expander's address pins are wired as its address says", () => {
  expect(wiresOf('uno', 'MODULE mcp23017 { address: 0x23 }').slice(-3)).toEqual(['A0 → 5V', 'A1 → 5V', 'A2 → GND']);
});

test('every pin of every module is among its connections', () => {
  for (const { example } of library())
    for (const { pins, connections } of deviceOf(example).modules)
      expect(connections.filter(({ kind }) => kind === 'signal').map(({ pin }) => pin)).toEqual(
        Object.values(pins).map(({ label }) => label),
      );
});

test("a board's own LED lights at the level that it needs, unless the file says otherwise", () => {
  expect(mainOf('black-pill', 'MODULE led { }')).toContain('/*pin=*/PC13, /*isActiveLow=*/true');
  expect(mainOf('nodemcu', 'MODULE led { active: high }')).toContain('/*pin=*/2, /*isActiveLow=*/false');
  expect(mainOf('nodemcu', 'MODULE led { pin: D5 }')).toContain('/*pin=*/14, /*isActiveLow=*/false');
});

test("every board's names lead to it alone, and so do its pins' names", () => {
  for (const { key, aliases, name, pins } of library().filter(({ kind }) => kind === 'board')) {
    for (const spelling of [key, name, ...aliases]) expect(deviceOf(on(spelling, '')).board.key).toBe(key);
    for (const pin of pins.filter(({ output, duty }) => output && !duty))
      expect([
        problems(on(key, `MODULE led { pin: ${pin.key} }`)),
        pinsOf(key, `MODULE led { pin: ${pin.label} }`),
      ]).toEqual([[], [pin.key]]);
  }
});
