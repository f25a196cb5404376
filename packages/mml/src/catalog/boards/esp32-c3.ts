import { type Board, range } from '../board.ts';
import { esp32Family } from '../families/esp32.ts';

export const esp32C3: Board = {
  key: 'esp32-c3',
  aliases: ['ESP32-C3-DevKitM-1'],
  name: 'ESP32-C3',
  description: 'As on the ESP32-C3-DevKitM-1: one RISC-V core at 3.3 V, Wi-Fi, its own USB and 4 MiB of flash.',
  ...esp32Family({
    chip: 'esp32c3',
    bootloaderOffset: 0,
    platformio: { board: 'esp32-c3-devkitm-1' },
    gpios: range(0, 21),
    labels: { 20: 'RX', 21: 'TX' },
    // GPIO5 is on the second converter, which ESP-IDF does not support on this chip.
    adc1: range(0, 4),
    // GPIO11 powers the flash.
    duties: { flash: range(11, 17), strapping: [2, 8, 9], uart: [20, 21], usb: [18, 19] },
  }),
  sparePins: [10, 5, 7, 6, 4, 3, 1, 0],
  // Both are strapping pins, which the bus's pull-ups hold at the level that starts the program.
  i2c: { sda: 8, scl: 9, isMovable: true },
  pwmChannels: 6,
};
