import type { Board } from './board.ts';
import { esp32 } from './boards/esp32.ts';
import { esp32C3 } from './boards/esp32-c3.ts';
import { esp32S3 } from './boards/esp32-s3.ts';
import { uno } from './boards/uno.ts';
import type { ModuleType } from './module.ts';
import { adc } from './modules/adc.ts';
import { button } from './modules/button.ts';
import { ds18b20 } from './modules/ds18b20.ts';
import { led } from './modules/led.ts';
import { mqtt } from './modules/mqtt.ts';
import { ota } from './modules/ota.ts';
import { relay } from './modules/relay.ts';
import { wifi } from './modules/wifi.ts';

export const BOARDS: readonly Board[] = [uno, esp32, esp32S3, esp32C3];

export const MODULES: readonly ModuleType[] = [led, relay, button, adc, ds18b20, wifi, mqtt, ota];
