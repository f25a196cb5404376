import type { Board } from '../board.ts';
import { stm32Family } from '../families/stm32.ts';

const family = stm32Family({ platformio: 'blackpill_f411ce', lacks: ['PB11'] });

export const blackPill: Board = {
  key: 'black-pill',
  aliases: ['STM32 Black Pill', 'STM32F411', 'STM32F411CE', 'STM32F411CEU6', 'blackpill_f411ce'],
  name: 'STM32 Black Pill',
  description:
    "WeAct's STM32F411CE at 3.3 V, with 512 KiB of flash, 128 KiB of RAM and no radio. To flash it over USB, hold BOOT0 and tap NRST.",
  ...family,
  rails: { supply: '3V3', fiveVolts: '5V', ground: 'G' },
  platformio: { ...family.platformio, options: { upload_protocol: 'dfu' } },
  flashCommand: 'dfu-util -d 0483:df11 -a 0 -s 0x08000000:leave -D firmware.bin',
};
