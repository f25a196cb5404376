import { type Board, range } from '../board.ts';
import { esp32Family } from '../families/esp32.ts';

export const esp32S3: Board = {
  key: 'esp32-s3',
  aliases: ['ESP32-S3-DevKitC-1'],
  name: 'ESP32-S3',
  description: 'As on the ESP32-S3-DevKitC-1: two cores at 3.3 V, Wi-Fi, its own USB and 4 MiB of flash or more.',
  ...esp32Family({
    chip: 'esp32s3',
    bootloaderOffset: 0,
    platformio: {
      board: 'esp32-s3-devkitc-1',
      // PlatformIO assumes 8 MiB, and such an image does not boot on the many boards that have 4.
      options: { 'board_upload.flash_size': '4MB', 'board_build.partitions': 'default.csv' },
    },
    gpios: [...range(0, 21), ...range(26, 48)],
    labels: { 43: 'TX', 44: 'RX' },
    adc1: range(1, 10),
    adc2: range(11, 20),
    duties: { flash: range(26, 32), psram: range(33, 37), strapping: [0, 3, 45, 46], uart: [43, 44], usb: [19, 20] },
  }),
  sparePins: [21, ...range(11, 18), 1, 2, ...range(4, 10), 40, 41, 42, 47],
  i2c: { sda: 8, scl: 9, isMovable: true },
  pwmChannels: 8,
};
