import type { Board } from '../board.ts';
import { esp8266Family } from '../families/esp8266.ts';

export const d1Mini: Board = {
  key: 'd1-mini',
  aliases: ['Wemos D1 mini', 'LOLIN D1 mini', 'ESP8266 D1 mini'],
  name: 'D1 mini',
  description: 'A small ESP8266 board at 3.3 V, with Wi-Fi and 4 MiB of flash. A bare pin number is the GPIO: 5 is D1.',
  ...esp8266Family('d1_mini'),
  rails: { supply: '3V3', fiveVolts: '5V', ground: 'G' },
};
