import type { Board } from '../board.ts';
import { esp8266Family } from '../families/esp8266.ts';

export const nodemcu: Board = {
  key: 'nodemcu',
  aliases: ['ESP8266', 'NodeMCU V2', 'NodeMCU V3', 'ESP8266 NodeMCU', 'ESP-12E'],
  name: 'NodeMCU',
  description: 'An ESP8266 at 3.3 V, with Wi-Fi and 4 MiB of flash. A bare pin number is the GPIO: 5 is D1, not D5.',
  ...esp8266Family('nodemcuv2'),
  rails: { supply: '3V3', fiveVolts: 'Vin', ground: 'GND' },
};
