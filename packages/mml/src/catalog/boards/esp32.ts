import { type Board, range } from '../board.ts';
import { esp32Family } from '../families/esp32.ts';

export const esp32: Board = {
  key: 'esp32',
  aliases: ['esp32dev', 'ESP32-WROOM', 'ESP32-WROOM-32', 'ESP32-DevKitC'],
  name: 'ESP32',
  description: 'The original ESP32, as on the DevKitC: two cores at 3.3 V, Wi-Fi and 4 MiB of flash or more.',
  ...esp32Family({
    chip: 'esp32',
    bootloaderOffset: 0x1000,
    platformio: { board: 'esp32dev' },
    gpios: [...range(0, 19), 21, 22, 23, 25, 26, 27, ...range(32, 39)],
    labels: { 1: 'TX', 3: 'RX', 36: 'VP', 39: 'VN' },
    inputOnly: range(34, 39),
    adc1: range(32, 39),
    adc2: [0, 2, 4, ...range(12, 15), ...range(25, 27)],
    duties: { flash: range(6, 11), psram: [16, 17], strapping: [0, 2, 5, 12, 15], uart: [1, 3] },
  }),
  // The input-only pins go to analog inputs, which need no pull resistor.
  sparePins: [34, 35, 36, 39, 18, 19, 23, 4, 25, 26, 27, 13, 21, 22, 32, 33],
  i2c: { sda: 21, scl: 22, isMovable: true },
  pwmChannels: 16,
};
