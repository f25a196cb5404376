import { BOARDS } from './index.ts';
import { choice, matching, text, withDefault } from './setting.ts';

export const PROJECT_SETTINGS = {
  name: text('What the device is called.', 100),
  description: text("Goes into the source's README.", 1000),
  version: matching('Printed when the device starts.', /^[\w.+-]{1,32}$/, 'a version such as 1.2.0'),
};

export const MCU_SETTINGS = {
  selected: { ...text('The board.', 100), expected: 'a board', choices: BOARDS.map((board) => board.key) },
  serial: withDefault(
    'uart',
    choice(
      "Which port prints the readings. usb is the chip's own: for an ESP32-S3 or C3 board with no other socket, and the default on an STM32.",
      ['uart', 'usb'],
    ),
  ),
};

/** What every output takes beside its own settings. */
export const RULE_SETTINGS = {
  on_when: {
    ...text('The output is on while this holds, and off while the reading is missing or failed.', 200),
    expected: 'module.reading, one of > >= < <= == !=, and a number',
  },
  hysteresis: {
    ...text('How far the reading must come back past the threshold before the output goes off.', 40),
    expected: "a number of 0 or more, in the reading's unit",
  },
};
