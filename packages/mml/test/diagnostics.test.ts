import { expect, test } from 'vitest';
import { check } from '../src/index.ts';
import { on, problems } from './samples.ts';

const uno = (modules) => on('uno', modules);
const esp32 = (modules) => on('esp32', modules);
const fan = (entries) => uno(`MODULE air { type: ds18b20 }\nMODULE fan { type: relay; ${entries} }`);
const expanded = (modules) => uno(`MODULE io { type: mcp23017 }\n${modules}`);
const times = (count, block) => Array.from({ length: count }, (_, index) => block(index)).join('\n');

// Each file has one thing wrong. `‸` marks where its one diagnostic must point.
test.each([
  ['not_text', '‸P\0R\0O\0', 'UTF-8'],
  ['syntax', uno('MODULE led ‸{ pin: 3\nMODULE adc { }'), 'before the next block'],
  ['syntax', uno('MODULE led ‸{ pin: 3'), 'cut off'],
  ['syntax', uno('MODULE led { pin: 3‸, blink: 1s }'), 'comma'],
  ['syntax', uno('MODULE led { pin ‸= 3 }'), 'colon'],
  ['syntax', uno('MODULE led { ‸pin 3; blink: 1s }'), 'key: value'],
  ['syntax', uno('MODULE led { pin: ‸}'), 'missing'],
  ['syntax', uno('MODULE led { pin: ‸#3\n}'), 'comment'],
  ['syntax', uno('MODULE led { pin: ‸"3 }'), 'quote'],
  ['syntax', uno('MODULE led { pin: "3" ‸4 }'), 'after its value'],
  ['syntax', uno('MODULE led { pin: ‸[3, 4 }'), 'list'],
  ['syntax', uno('MODULE led { pin: ‸{ number: 3 } }'), 'nest'],
  ['syntax', uno('MODULE led { ‸/* lamp */\n}'), '// or #'],
  ['syntax', uno('‸MODULE led'), 'braces'],
  ['syntax', uno('‸Let me know\nif that works!\nMODULE led { }'), '"Let"'],
  ['syntax', `‸<<MWOS_BEGIN::confirm>>\n${uno('')}`, 'cut off'],
  ['syntax', uno('').replace('\n', '‸\\n').replaceAll('\n', '\\n'), 'escaped twice'],
  ['syntax', '// Blink‸\\nPROJECT {\\n name: \\"a\\"\\n}\\nMCU { selected: uno }\n', 'escaped twice'],
  ['syntax', 'PROJECT {‸\\r\\n name: a\\r\\n}\\r\\nMCU { selected: uno }', 'escaped twice'],
  ['syntax', uno('MODULE led { }‸\\nMODULE adc { }'), 'escaped twice'],
  ['unknown_keyword', 'PROJECT { name: a }\n‸MUC { selected: uno }', 'Did you mean MCU?'],
  ['missing_block', '‸PROJECT { name: a }', 'MCU { selected: uno }'],
  ['duplicate_block', uno('‸MCU { selected: esp32 }'), 'second MCU'],
  ['missing_key', '‸PROJECT { }\nMCU { selected: uno }', 'name'],
  ['missing_key', uno('‸MODULE { pin: 3 }'), 'no name or type'],
  ['missing_key', uno('MODULE led { hysteresis: ‸1 }'), 'on_when'],
  ['unknown_key', uno('MODULE led { ‸blnk: 1s }'), 'Did you mean blink?'],
  ['unknown_key', uno('MODULE adc { ‸constructor: 1 }'), 'Use pin, interval'],
  ['duplicate_key', uno('MODULE led { pin: 3; ‸PIN: 4 }'), 'twice'],
  ['bad_value', uno('MODULE led { blink: ‸500 }'), 'Did you mean 500ms?'],
  ['bad_value', uno('MODULE led { blink: ‸0,5s }'), 'Did you mean 0.5s?'],
  ['bad_value', uno('MODULE led { blink: ‸1ms }'), 'from 20ms to 1h'],
  ['bad_value', uno('MODULE led { blink: ‸1s pin: 3 }'), 'between entries'],
  ['bad_value', uno('MODULE led { active: ‸hihg }'), 'Did you mean high?'],
  ['bad_value', uno('MODULE led { pin: ‸[3,\n "4"] }'), 'not a list'],
  ['bad_value', esp32('MODULE mqtt { broker: ‸mqtt://example.com }'), 'without mqtt://'],
  ['bad_value', esp32(`MODULE wifi { ssid: ‸${'я'.repeat(17)} }`), '32 bytes'],
  ['bad_value', on('esp32; serial: ‸usb', ''), 'no USB'],
  ['bad_value', fan('on_when: air.temperature > 2; hysteresis: ‸-1'), 'negative'],
  ['bad_value', uno('MODULE adc { }\nMODULE pwm { follows: adc.percent; from: ‸100 }'), 'both 100'],
  ['bad_value', uno('MODULE adc { }\nMODULE pwm { follows: adc.percent; to: ‸0 }'), 'both 0'],
  ['unknown_pin', esp32('MODULE led { pin: ‸D14 }'), 'Did you mean GPIO14?'],
  ['input_only_pin', esp32('MODULE led { pin: ‸VP }'), 'GPIO36'],
  ['shared_pin', fan('pin: ‸13; on_when: air.temperature > 2'), 'blinks at every reset'],
  ['shared_pin', on('d1-mini', 'MODULE pwm { pin: ‸D0 }'), 'goes high at every reset'],
  ['unknown_board', on('‸ESP32-C33', ''), 'Did you mean esp32-c3?'],
  ['unknown_module', uno('MODULE ‸ds18b02 { pin: 3 }\nMODULE led { on_when: ds18b02.temperature > 1 }'), 'ds18b20?'],
  ['unknown_module', uno('MODULE ‸fan { pin: 3 }'), 'Add a type'],
  ['unknown_module', uno('MODULE fan { type: ‸realy }'), 'Did you mean relay?'],
  ['bad_name', uno('MODULE ‸my lamp { type: led }'), 'Start with a letter'],
  ['duplicate_module', uno('MODULE a-b { type: led }\nMODULE ‸A_B { type: led }'), 'already'],
  ['duplicate_module', esp32('MODULE wifi { }\n‸MODULE other { type: wifi }'), 'only one'],
  ['catalog_mismatch', uno('MODULE ds18b20 { bus: ‸I2C }'), 'OneWire'],
  ['catalog_mismatch', uno('MODULE led { protocol: ‸MQTT }'), 'no protocol'],
  ['no_radio', uno('‸MODULE mqtt { }'), 'esp32, esp32-s3, esp32-c3, nodemcu or d1-mini'],
  ['unknown_pin', uno('MODULE led { pin: ‸20 }'), 'Use D13, D2 or D3'],
  ['unknown_pin', uno('MODULE led { pin: ‸-3 }'), '"-3"'],
  ['unknown_pin', on('esp32-s3', 'MODULE led { pin: ‸22 }'), 'no pin'],
  ['pin_clash', uno('MODULE adc { pin: A0 }\nMODULE led { pin: ‸14 }'), 'A0 is already used by adc'],
  ['flash_pin', esp32('MODULE led { pin: ‸6 }'), 'flash'],
  ['flash_pin', on('esp32-c3', 'MODULE led { pin: ‸12 }'), 'flash'],
  ['serial_pin', uno('MODULE led { pin: ‸1 }'), 'serial port'],
  ['serial_pin', on('esp32-c3; serial: usb', 'MODULE led { pin: ‸18 }'), 'serial port'],
  ['input_only_pin', esp32('MODULE led { pin: ‸GPIO34 }'), 'input-only'],
  ['unsuitable_pin', uno('MODULE adc { pin: ‸5 }'), 'Use A0, A1 or A2'],
  ['unsuitable_pin', esp32('MODULE adc { pin: ‸25 }\nMODULE ota { }'), 'while Wi-Fi is on'],
  ['unsuitable_pin', esp32('MODULE button { pin: ‸35 }'), 'pull: external'],
  ['unsuitable_pin', on('esp32-s3', 'MODULE ds18b20 { pin: ‸40 }'), 'OneWire'],
  ['no_free_pin', uno('‸MODULE button { active: high }'), 'pull-down'],
  ['no_free_pin', uno(`${times(6, (n) => `MODULE a${n} { type: adc }`)}\n‸MODULE adc { }`), 'larger board'],
  ['unsuitable_pin', uno('MODULE pwm { pin: ‸4 }'), 'Use D3, D5 or D6'],
  ['unsuitable_pin', uno('MODULE counter { pin: ‸4 }'), 'Use D2 or D3'],
  ['unsuitable_pin', uno('MODULE ds3231 { sda: ‸4 }'), 'Use A4,'],
  ['unsuitable_pin', on('nano', 'MODULE button { pin: ‸A6 }'), 'only measure'],
  ['unsuitable_pin', on('nodemcu', 'MODULE button { pin: ‸D0 }'), 'pull: external'],
  ['unsuitable_pin', on('nodemcu', 'MODULE ds18b20 { pin: ‸16 }'), 'OneWire'],
  ['unsuitable_pin', on('blue-pill', 'MODULE pwm { pin: ‸PA5 }'), 'no timer'],
  ['unsuitable_pin', expanded('MODULE dht22 { pin: ‸io.A0 }'), 'expander'],
  ['unsuitable_pin', expanded('MODULE button { pin: ‸io.GPB7 }'), 'output-only'],
  ['unsuitable_pin', expanded('MODULE button { pin: ‸io.B0; active: high }'), 'pull-down'],
  ['unknown_pin', expanded('MODULE led { pin: ‸io.C0 }'), 'A0 to B7'],
  ['unknown_pin', expanded('MODULE led { pin: ‸oi.A0 }'), 'Did you mean io?'],
  ['unknown_module', uno('MODULE io { type: ‸mcp23071 }\nMODULE led { pin: io.A0 }'), 'mcp23017?'],
  ['unknown_pin', on('black-pill', 'MODULE led { pin: ‸PB11 }'), 'no pin'],
  ['flash_pin', on('d1-mini', 'MODULE led { pin: ‸6 }'), 'Use D4, D5 or D6'],
  ['serial_pin', on('black-pill', 'MODULE led { pin: ‸A11 }'), 'serial port'],
  ['serial_pin', on('blue-pill; serial: uart', 'MODULE led { pin: ‸PA9 }'), 'serial port'],
  ['pin_clash', expanded('MODULE led { pin: io.B0 }\nMODULE button { pin: ‸IO.8 }'), 'io.B0 is already used by led'],
  ['pin_clash', esp32('MODULE ds3231 { sda: 4; scl: ‸4 }'), 'already used'],
  ['bus_clash', esp32('MODULE ds3231 { sda: 4 }\nMODULE ads1115 { sda: ‸18 }'), 'ds3231 has its sda on GPIO4'],
  ['address_clash', uno('MODULE ads1115 { }\n‸MODULE b { type: ads1115 }'), '0x49, 0x4A or 0x4B'],
  ['address_clash', uno('MODULE ds3231 { }\nMODULE b { type: ds3231; address: ‸104 }'), 'Remove b'],
  ['timer_clash', on('blue-pill', 'MODULE pwm { pin: PA6 }\nMODULE b { type: pwm; pin: ‸PB5 }'), 'TIM3'],
  ['timer_clash', on('blue-pill', 'MODULE pwm { pin: PB13 }\nMODULE b { type: pwm; pin: ‸PB0 }'), 'TIM1'],
  ['timer_clash', on('blue-pill', 'MODULE pwm { pin: PA8 }\nMODULE b { type: pwm; pin: ‸PB13 }'), 'TIM1_CH1 with PA8'],
  ['interrupt_clash', on('black-pill', 'MODULE encoder { pin_a: PA1; pin_b: ‸PB1 }'), 'EXTI1 with PA1'],
  ['no_free_pin', on('esp32-c3', `${times(6, (n) => `MODULE a${n} { type: pwm }`)}\n‸MODULE pwm { }`), 'only 6 PWM'],
  ['no_free_pin', uno('MODULE adc { pin: A4 }\n‸MODULE ssd1306 { }'), 'It needs A4. Move adc'],
  ['no_free_pin', uno('MODULE encoder { }\n‸MODULE counter { }'), 'It needs D2 or D3. Remove'],
  ['bad_value', uno('MODULE ssd1306 { address: ‸0x78 }'), '0x3C or 0x3D'],
  ['bad_value', uno('MODULE ssd1306 { show: ‸[air] }'), 'air.temperature'],
  ['bad_value', uno('MODULE adc { }\nMODULE pwm { follows: ‸adc.raw, adc.voltage }'), 'one reading'],
  ['bad_value', uno('MODULE pwm { duty: ‸120% }'), '0% to 100%'],
  ['bad_value', uno('MODULE adc { }\nMODULE pwm { follows: adc.raw; from: 2; to: ‸2 }'), 'both 2'],
  ['missing_key', uno('MODULE pwm { from: ‸2 }'), 'needs follows'],
  ['bad_value', uno('MODULE encoder { min: 5; max: ‸-5 }'), 'above min'],
  ['unknown_reading', uno('MODULE dht22 { }\nMODULE ssd1306 { show: ‸[dht22.humdity] }'), 'Did you mean humidity?'],
  ['strapping_pin', on('nodemcu', 'MODULE button { pin: ‸D4 }'), 'strapping'],
  ['shared_pin', on('blue-pill', 'MODULE button { pin: ‸PC13 }'), '3 mA'],
  ['out_of_range', uno('MODULE encoder { max: 9 }\nMODULE led { on_when: ‸encoder.position > 9 }'), 'to 9'],
  ['bad_condition', fan('on_when: ‸air.temperature'), 'compare'],
  ['bad_condition', fan('on_when: ‸air.temperature > 1 and air.temperature < 9'), 'one comparison'],
  ['bad_condition', fan('on_when: ‸air.temperature > 28,5'), 'with a point'],
  ['bad_condition', fan('on_when: ‸air.temperature > 80°F'), 'in °C'],
  ['bad_condition', fan('on_when: air.temperature == 2; hysteresis: ‸1'), 'no meaning'],
  ['unknown_reading', fan('on_when: ‸air.temp > 1'), 'Did you mean temperature?'],
  ['unknown_reading', fan('on_when: ‸ds18b20.temperature > 1'), 'Did you mean air?'],
  ['unknown_reading', fan('on_when: ‸fan.on == 1'), 'no readings'],
  ['strapping_pin', on('esp32-c3', 'MODULE led { pin: ‸9 }'), 'strapping'],
  ['shared_pin', on('esp32-s3', 'MODULE led { pin: ‸19 }'), 'USB'],
  ['out_of_range', uno('MODULE adc { }\nMODULE led { on_when: ‸adc.voltage > 512 }'), 'from 0 to 5 V'],
  ['out_of_range', uno('MODULE adc { }\nMODULE led { on_when: ‸adc.voltage > 1; hysteresis: 2 }'), 'never goes off'],
  ['never_switched', uno('‸MODULE relay { }'), 'on_when'],
])('%s: %j', (code, marked, words) => {
  const before = marked.slice(0, marked.indexOf('‸')).split('\n');
  const mml = marked.replace('‸', '');
  const found = problems(mml);
  expect(found).toMatchObject([{ code, line: before.length, column: before.at(-1).length + 1 }]);
  expect(`${found[0].message} ${found[0].fix}`).toContain(words);
  expect(check(mml).valid).toBe(found[0].severity === 'warning');
});

test.each([
  'MODULE wifi { password: hunter2 }',
  'MODULE wifi { ssid: Home password: hunter2 }',
  'MODULE ota { OTA_Pass: "hunter2" }',
  'MODULE mqtt { broker: mqtt://ana:hunter2@example.com }',
  'MODULE mqtt { broker: "mqtt://ana:hunter2@example.com" }',
])('a password is refused and not repeated: %s', (block) => {
  expect(problems(esp32(block))).toMatchObject([{ code: 'secret_in_mml', severity: 'error' }]);
  expect(JSON.stringify(check(esp32(block)))).not.toContain('hunter2');
});

test.each(['"Set the wifi password: over serial"', '“Set the wifi password: over serial”', '"a;\\nMCU"', 'C:\\new'])(
  'a description may be %s',
  (value) => {
    expect(problems(`PROJECT { name: a; description: ${value} } MCU { selected: uno }`)).toEqual([]);
  },
);

test('one run reports everything, in order, and still gives the name', () => {
  const mml = uno('MODULE led { pin: 1, blink: 5\nMODULE wifi { }\nMODULE realy { }\nMODULE adc { pin: 3; x: 1 }');
  expect(check(mml)).toMatchObject({ valid: false, name: 'Test', device: null });
  expect(problems(mml).map(({ line, code }) => `${line} ${code}`)).toEqual([
    ...['3 syntax', '3 serial_pin', '3 syntax', '3 bad_value'],
    ...['4 no_radio', '5 unknown_module', '6 unsuitable_pin', '6 unknown_key'],
  ]);
});

test('a hopeless file gets a hundred errors and a note that there are more', () => {
  const { diagnostics } = check(uno(times(1000, (n) => `MODULE m${n} { }`)));
  expect(diagnostics).toHaveLength(101);
  expect(diagnostics.slice(-2).map(({ code }) => code)).toEqual(['too_many_modules', 'too_many_errors']);
});
