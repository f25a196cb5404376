import type { Board } from '../board.ts';
import { stm32Family } from '../families/stm32.ts';

export const bluePill: Board = {
  key: 'blue-pill',
  aliases: ['STM32 Blue Pill', 'STM32F103', 'STM32F103C8', 'STM32F103C8T6', 'bluepill_f103c8'],
  name: 'STM32 Blue Pill',
  description:
    'An STM32F103C8 at 3.3 V, with 64 KiB of flash, 20 KiB of RAM and no radio. It is flashed with an ST-Link.',
  // PB2 goes only to the BOOT1 jumper.
  ...stm32Family({ platformio: 'bluepill_f103c8', lacks: ['PB2'], withoutPwm: ['PA5'] }),
  rails: { supply: '3.3', fiveVolts: '5V', ground: 'G' },
  flashCommand: 'st-flash --reset write firmware.bin 0x08000000',
};
