import type { Board } from '../board.ts';
import { stm32Family } from '../families/stm32.ts';

export const bluePill: Board = {
  key: 'blue-pill',
  aliases: ['STM32 Blue Pill', 'STM32F103', 'STM32F103C8', 'STM32F103C8T6', 'bluepill_f103c8'],
  name: 'STM32 Blue Pill',
  description:
    'An STM32F103C8 at 3.3 V, with 64 KiB of flash, 20 KiB of RAM and no radio. It is flashed with an ST-Link.',
  ...stm32Family({
    platformio: 'bluepill_f103c8',
    // It goes only to the BOOT1 jumper.
    lacks: ['PB2'],
    withoutPwm: ['PA5'],
    remaps: { PA7: 1, PB0: 1, PB1: 1, PA15: 1, PB3: 1, PB10: 2, PB11: 2, PB4: 1, PB5: 1 },
  }),
  rails: { supply: '3.3', fiveVolts: '5V', ground: 'G' },
  flashCommand: 'st-flash --reset write firmware.bin 0x08000000',
};
