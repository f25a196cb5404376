import { check } from '../src/index.ts';

export const GREENHOUSE = `PROJECT { name: Greenhouse_Logger }
MCU { selected: ESP32-C3 }
MODULE ds18b20 { class: Sensor; bus: OneWire; }
MODULE mqtt { class: Network; protocol: MQTT; }
MODULE ota { class: Firmware; feature: OTA; }
MODULE fan { type: relay; pin: 5; on_when: ds18b20.temperature > 28 }   // cool above 28 °C
`;

/** A whole file, in which the modules start on line 3. */
export const on = (board, modules) => `PROJECT { name: Test }\nMCU { selected: ${board} }\n${modules}\n`;

/** Errors and warnings. */
export const problems = (mml) => check(mml).diagnostics.filter(({ severity }) => severity !== 'note');

export function deviceOf(mml) {
  const { device } = check(mml);
  if (!device) throw new Error(`Not valid: ${JSON.stringify(problems(mml))}`);
  return device;
}
