import { describe, expect, test } from 'vitest';
import { flash, lastReport, measureDuty, reports } from './flash.ts';
import { dht22 } from './parts.ts';

/** A list of the two pins' levels, such as '01 00'. */
function turn(board, [a, b], steps) {
  for (const step of steps.split(' ')) {
    board.drive(a, step[0] === '0' ? 'low' : 'floating');
    board.drive(b, step[1] === '0' ? 'low' : 'floating');
    board.run(0.2);
  }
}
const [UP, DOWN] = ['01 00 10 11', '10 00 01 11'];

function pulse(board, pin, count, milliseconds) {
  for (let edge = 0; edge < count * 2; edge++) {
    board.drive(pin, edge % 2 === 0 ? 'low' : 'floating');
    board.run(milliseconds / 2);
  }
}

describe.each([
  { name: 'uno', channel: 5, pwm: 9, knob: [2, 3], counters: [2, 3], output: 7 },
  { name: 'nano', channel: 7, pwm: 11, knob: [3, 2], counters: [3, 2], output: 14 },
  { name: 'mega', channel: 15, pwm: 46, knob: [18, 19], counters: [2, 21], output: 53 },
])('on the $name', ({ name, channel, pwm, knob, counters, output }) => {
  test('a voltage sets a duty, switches a relay with hysteresis, and a button blinks the LED', async () => {
    const board = await flash(
      name,
      `MODULE level { type: adc; pin: A${channel}; interval: 100ms }
       MODULE fan { type: pwm; pin: ${pwm}; follows: level.voltage; from: 1; to: 3; duty: 80% }
       MODULE pump { type: relay; pin: ${output}; on_when: level.voltage > 3; hysteresis: 1.5 }
       MODULE button { pin: 4; debounce: 5ms }
       MODULE led { blink: 20ms; on_when: button.pressed == 1 }`,
    );
    const at = (volts) => {
      board.setVolts(channel, volts);
      board.idle(125);
      return [measureDuty(board, pwm), board.level(output)];
    };
    board.run(30);
    expect([2, 4, 2.5, 0.5].map(at)).toEqual([
      [40, 'low'],
      [80, 'high'],
      [60, 'high'],
      [0, 'low'],
    ]);
    board.drive(4, 'low');
    board.run(60);
    expect(board.changes(13).map(({ level }) => level)).toEqual(['low', 'high', 'low', 'high']);
    expect(reports(board, 'fan').map(({ duty }) => duty)).toEqual([0, 40, 80, 60, 0]);
  });

  test('an encoder counts clicks between its limits, whatever its contacts bounce', async () => {
    const board = await flash(
      name,
      `MODULE knob { type: encoder; pin_a: ${knob[0]}; pin_b: ${knob[1]}; min: -1; max: 3 }
       MODULE lamp { type: pwm; pin: ${pwm}; active: low; duty: 25; on_when: knob.position >= 2; hysteresis: 1 }`,
    );
    const after = (...steps) => {
      turn(board, knob, steps.join(' '));
      board.idle(60);
      board.run(5);
      return [lastReport(board, 'knob').position, measureDuty(board, pwm)];
    };
    board.run(15);
    expect(after('01 11 01 00 01 00 10 11')).toEqual([1, 100]);
    expect(after(UP, UP, UP, UP)).toEqual([3, 75]);
    expect(after(DOWN, DOWN, '10 00 10 11')).toEqual([1, 75]);
    expect(after(DOWN, DOWN, DOWN)).toEqual([-1, 100]);
  });

  test('counters miss no pulse while the serial port is busy, and count a bouncing contact once', async () => {
    const board = await flash(
      name,
      `MODULE flow { type: counter; pin: ${counters[0]}; interval: 100ms }
       MODULE rain { type: counter; pin: ${counters[1]}; debounce: 5ms; interval: 100ms }
       MODULE alarm { type: relay; pin: ${output}; on_when: flow.rate > 1000 Hz }`,
    );
    board.run(2);
    pulse(board, counters[0], 420, 0.5);
    expect(lastReport(board, 'flow').rate).toBeCloseTo(2000, -2);
    expect(board.level(output)).toBe('high');
    for (const settled of ['low', 'floating', 'low', 'floating']) {
      board.drive(counters[1], 'low');
      board.run(0.1);
      pulse(board, counters[1], 3, 0.2);
      board.drive(counters[1], settled);
      board.run(7);
    }
    board.idle(200);
    board.run(10);
    expect(lastReport(board, 'flow')).toEqual({ module: 'flow', count: 420, rate: 0 });
    expect(lastReport(board, 'rain').count).toBe(2);
    expect(board.level(output)).toBe('low');
  });

  test('a DHT22 drives outputs, and each way of failing switches them off', async () => {
    const board = await flash(
      name,
      `MODULE air { type: dht22; pin: 8; interval: 2s }
       MODULE heater { type: relay; pin: ${output}; on_when: air.temperature < 5; hysteresis: 2 }
       MODULE fan { type: pwm; pin: ${pwm}; follows: air.humidity }`,
    );
    const sensor = dht22(board, 8);
    let due = 0;
    const next = (change) => {
      change();
      due += 2000;
      board.idle(due - 10 - board.now());
      board.run(70);
      const { temperature, humidity, error } = lastReport(board, 'air');
      return [temperature, humidity, board.level(output), measureDuty(board, pwm), error];
    };
    expect(next(() => sensor.measures(40, -10.1))).toEqual([-10.1, 40, 'high', 40, undefined]);
    expect(next(() => sensor.measures(65.2, 6.9))).toEqual([6.9, 65.2, 'high', 65, undefined]);
    expect(next(() => sensor.frame[4]++)).toEqual([null, null, 'low', 0, 'garbled answer']);
    expect(next(() => sensor.measures(20, 4))).toEqual([4, 20, 'high', 20, undefined]);
    expect(next(() => (sensor.frame = undefined))).toEqual([null, null, 'low', 0, 'no sensor answers']);
  });
});

test.each([
  ['uno', [3, 5, 6, 9, 10, 11]],
  ['mega', [4, 5, 6, 7, 8, 9, 10, 11, 12, 44, 45, 46, 2, 3]],
])('every pin that the %s assigns for PWM has a duty of its own', async (name, pins) => {
  const duties = pins.map((_, index) => 20 + index * 5);
  const board = await flash(name, duties.map((duty) => `MODULE m${duty} { type: pwm; duty: ${duty}% }`).join('\n'));
  board.run(15);
  expect(pins.map((pin) => measureDuty(board, pin))).toEqual(duties.map((duty) => expect.closeTo(duty, -0.5)));
});
