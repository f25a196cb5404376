import { describe, expect, test } from 'vitest';
import { buildFirmware } from '../src/index.ts';
import { STACK_BYTES } from '../src/too-large.ts';
import { flash, lastReport, reports } from './flash.ts';
import { machineWith, on } from './machine.ts';
import { ads1115, mcp23017, registerChip, ssd1306 } from './parts.ts';

const NO_ANSWER = 'no answer; check the wiring and the address';
const answers = (board) => board.lines.flatMap((line) => JSON.parse(line).console ?? []);

describe.each(['uno', 'nano', 'mega'])('on the %s', (name) => {
  test('a voltmeter drives a relay and a display, on one bus that loses a part', async () => {
    const board = await flash(
      name,
      `MODULE meter { type: ads1115; address: 0x49; range: 4.096V; interval: 100ms }
       MODULE screen { type: ssd1306; size: 128x32; interval: 250ms; show: [meter.a0, meter.a3] }
       MODULE charger { type: relay; pin: 7; on_when: meter.a3 < 3.5; hysteresis: 0.4 }`,
    );
    const volts = [1.25, -0.002, 5, 3.25];
    const screen = ssd1306();
    board.i2c.parts.set(0x49, ads1115(board, volts)).set(0x3c, screen);
    board.run(60);
    expect(screen.text()).toEqual([]);
    board.run(290);
    expect(lastReport(board, 'meter')).toEqual({ module: 'meter', a0: 1.25, a1: -0.002, a2: 4.09588, a3: 3.25 });
    expect(screen.text()).toEqual(['METER A0       1.250V', 'METER A3       3.250V', ' '.repeat(21), ' '.repeat(21)]);
    expect(board.level(7)).toBe('high');

    board.i2c.parts.delete(0x49);
    board.run(250);
    expect(lastReport(board, 'meter')).toMatchObject({ a0: null, a3: null, error: NO_ANSWER });
    expect(board.level(7)).toBe('low');
    expect(screen.text()[0]).toBe('METER A0          --V');
  });

  test('a clock that was never set drives nothing until it is set over the serial port', async () => {
    const board = await flash(
      name,
      `MODULE clock { type: ds3231; interval: 100ms }
       MODULE porch { type: relay; pin: 7; on_when: clock.time_of_day >= 18.5 }`,
    );
    const clock = registerChip(0x13);
    clock.registers.set([0, 0, 0x23]);
    clock.registers.set([0x88, 0, 0xfb, 0xc0], 0x0f);
    board.i2c.parts.set(0x68, clock);
    board.run(30);
    expect(lastReport(board, 'clock')).toMatchObject({
      hour: null,
      temperature: -4.25,
      error: expect.stringMatching(/^not set/),
    });
    expect(board.level(7)).toBe('low');

    for (const line of ['hello', 'time 2027-02-29 12:00', 'x'.repeat(40), 'time 2028-02-29 18:30:09']) {
      board.type(`${line}\r\n`);
      board.run(25);
    }
    expect(answers(board)).toEqual([
      { error: 'type time YYYY-MM-DD HH:MM:SS' },
      { error: 'there is no such time from 2000 to 2099' },
      { error: 'the line is too long' },
      { time: 'changed' },
    ]);
    expect([...clock.registers.subarray(0, 7)]).toEqual([0x09, 0x30, 0x18, 1, 0x29, 0x02, 0x28]);
    expect(lastReport(board, 'clock')).toMatchObject({ time: '2028-02-29T18:30:09', hour: 18, minute: 30 });
    expect(board.level(7)).toBe('high');

    // Half past twelve at night, as a clock that counts 12 hours holds it.
    clock.registers[2] = 0x52;
    board.run(110);
    expect([lastReport(board, 'clock').hour, board.level(7)]).toEqual([0, 'low']);
  });

  test("an expander's pins serve a button and relays, and are set up again after a loss of power", async () => {
    const board = await flash(
      name,
      `MODULE door { type: button; pin: io.B0; debounce: 1ms }
       MODULE lamp { type: relay; pin: io.A7; active: low; on_when: door.toggled == 1 }
       MODULE lock { type: relay; pin: 7; on_when: door.pressed == 0 }
       MODULE io { type: mcp23017; address: 0x27 }`,
    );
    const io = mcp23017();
    board.i2c.parts.set(0x27, io);
    const after = (change, milliseconds = 35) => {
      change();
      board.run(milliseconds);
      return [io.level(7), board.level(7)];
    };
    expect(after(() => {})).toEqual(['high', 'high']);
    // The active-low relay was never closed on the way.
    expect(io.everDriven).not.toContain('7 low');
    expect(after(() => io.grounded.add(8))).toEqual(['low', 'low']);
    expect(after(() => io.grounded.clear())).toEqual(['low', 'high']);

    expect(after(() => board.i2c.parts.clear())[1]).toBe('low');
    expect(lastReport(board, 'door')).toMatchObject({ pressed: null, toggled: null, error: expect.any(String) });
    io.powerUp();
    board.i2c.parts.set(0x27, io);
    expect(after(() => {}, 100)).toEqual(['low', 'high']);
    expect(reports(board, 'io').map(({ connected }) => connected)).toEqual([1, 0, 1]);
  });
});

test('a stuck bus is reported, and holds up the loop only briefly', async () => {
  const board = await flash(
    'uno',
    'MODULE ads1115 { interval: 100ms }\nMODULE ssd1306 { }\nMODULE led { blink: 50ms }',
  );
  board.i2c.isStuck = true;
  board.run(300);
  expect([lastReport(board, 'ads1115').error, lastReport(board, 'ssd1306').error]).toEqual([NO_ANSWER, NO_ANSWER]);
  expect(board.changes(13).length).toBeGreaterThanOrEqual(6);
});

test('one of every part fits the Uno, and a long label gives way to its value', async () => {
  const board = await flash(
    'uno',
    `MODULE clock_in_the_hall { type: ds3231 }
     ${['ads1115', 'dht22', 'adc', 'button', 'counter', 'pwm', 'led', 'relay', 'mcp23017', 'ssd1306'].map((type) => `MODULE ${type} { }`).join('\n')}`,
  );
  const screen = ssd1306();
  board.i2c.parts.set(0x3c, screen).set(0x68, registerChip(0x13)).set(0x20, mcp23017());
  board.run(100);
  board.type('time 2027-01-01 00:00\n');
  board.run(250);
  expect(screen.text()).toHaveLength(8);
  expect(screen.text()[3]).toBe('CLOCK IN THE HA 0.0*C');
  expect(board.deepestStack()).toBeLessThan(STACK_BYTES);
});

test.each([
  [20, 'its stack'],
  [32, 'its variables'],
])('%d LEDs that leave the Uno no room for %s get no image', async (count) => {
  machineWith('arduino-builder');
  const leds = Array.from(
    { length: count },
    (_, n) => `MODULE ${`m${n}`.padEnd(24, 'x')} { type: led; pin: io${n >> 4}.${n % 16} }`,
  );
  const expanders = 'MODULE io0 { type: mcp23017 }\nMODULE io1 { type: mcp23017; address: 0x21 }';
  expect(await buildFirmware(on('uno', `${expanders}\n${leds.join('\n')}`))).toMatchObject({
    status: 'failed',
    image: null,
    error: { code: 'compile_failed', message: expect.stringMatching(/RAM.*Remove/) },
  });
});
