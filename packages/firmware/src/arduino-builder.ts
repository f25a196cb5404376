import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { librariesOf } from '@holdpoint/mml';
import { INSTALL_PLATFORMIO } from './platformio.ts';
import { memoryUse, type Toolchain } from './toolchain.ts';

export const INSTALL_ARDUINO_BUILDER = 'sudo apt-get install arduino-builder arduino-core-avr gcc-avr avr-libc';

/** The board definitions, the compiler or its C library. */
const CORE_MISSING =
  /^stat \/usr\/share\/arduino|^arduino: Unknown package|^fork\/exec .*no such file|(?:avr\/\w+|stdlib)\.h: No such/m;

/** Beside the project, because arduino-builder refuses to build inside it. */
const outputOf = (folder: string) => join(dirname(folder), 'output');

/** As Debian packages it. */
export const arduinoBuilder: Toolchain = {
  name: 'arduino-builder',
  program: 'arduino-builder',
  supports: ({ board }) => board.fqbn !== undefined,

  async prepare({ board }, folder) {
    // It wants a sketch, and compiles the src folder beside one.
    const sketch = join(folder, 'firmware.ino');
    await writeFile(sketch, '');
    await mkdir(outputOf(folder));
    const libraries = join(homedir(), 'Arduino/libraries');
    return [
      '-compile',
      ...['-hardware', '/usr/share/arduino-builder', '-hardware', '/usr/share/arduino/hardware', '-tools', '/usr/bin'],
      ...(existsSync(libraries) ? ['-libraries', libraries] : []),
      `-fqbn=${board.fqbn}`,
      // Debian's core uses a macro that Debian's compiler does not define for C++.
      '-prefs=compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__',
      ...['-build-path', outputOf(folder), sketch],
    ];
  },

  explainMissing(log, device) {
    const library = librariesOf(device).find(({ header }) => log.includes(`${header}: No such file`));
    if (library)
      return (
        `The ${library.name} library is not installed. Run \`${INSTALL_PLATFORMIO}\`, and PlatformIO will fetch it; ` +
        `or unpack it into ~/Arduino/libraries/${library.name}.`
      );
    return CORE_MISSING.test(log)
      ? `Part of the AVR compiler is missing. Run \`${INSTALL_ARDUINO_BUILDER}\`.`
      : undefined;
  },

  readImage: (_device, folder) => readFile(join(outputOf(folder), 'firmware.ino.hex')),

  readSizes: (log) => ({
    flash: memoryUse(log, /^Sketch uses (\d+) bytes.*Maximum is (\d+) bytes/m),
    ram: memoryUse(log, /^Global variables use (\d+) bytes.*Maximum is (\d+) bytes/m),
  }),
};
