import type { Board } from './board.ts';
import { blackPill } from './boards/black-pill.ts';
import { bluePill } from './boards/blue-pill.ts';
import { d1Mini } from './boards/d1-mini.ts';
import { esp32 } from './boards/esp32.ts';
import { esp32C3 } from './boards/esp32-c3.ts';
import { esp32S3 } from './boards/esp32-s3.ts';
import { mega } from './boards/mega.ts';
import { nano } from './boards/nano.ts';
import { nodemcu } from './boards/nodemcu.ts';
import { uno } from './boards/uno.ts';
import type { ModuleType } from './module.ts';
import { adc } from './modules/adc.ts';
import { ads1115 } from './modules/ads1115.ts';
import { button } from './modules/button.ts';
import { counter } from './modules/counter.ts';
import { dht22 } from './modules/dht22.ts';
import { ds18b20 } from './modules/ds18b20.ts';
import { ds3231 } from './modules/ds3231.ts';
import { encoder } from './modules/encoder.ts';
import { led } from './modules/led.ts';
import { mcp23017 } from './modules/mcp23017.ts';
import { mqtt } from './modules/mqtt.ts';
import { ota } from './modules/ota.ts';
import { pwm } from './modules/pwm.ts';
import { relay } from './modules/relay.ts';
import { ssd1306 } from './modules/ssd1306.ts';
import { wifi } from './modules/wifi.ts';

export const BOARDS: readonly Board[] = [
  uno,
  nano,
  mega,
  esp32,
  esp32S3,
  esp32C3,
  nodemcu,
  d1Mini,
  bluePill,
  blackPill,
];

export const MODULES: readonly ModuleType[] = [
  ...[led, relay, button, adc, pwm, counter, encoder, ds18b20, dht22],
  ...[ssd1306, ads1115, ds3231, mcp23017],
  ...[wifi, mqtt, ota],
];
