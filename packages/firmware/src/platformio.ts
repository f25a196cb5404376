import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { mergeEspImage } from './esp-image.ts';
import { memoryUse, type Toolchain } from './toolchain.ts';

export const INSTALL_PLATFORMIO = 'pipx install platformio';

/** PlatformIO names the exception that ended it. These are the ones of its package manager. */
const DOWNLOAD_FAILED =
  /^(?:InternetConnectionError|HTTPClientError|UnknownPackageError|IncompatiblePackageError|PackageException|UnknownPlatform):/m;

export const platformio: Toolchain = {
  name: 'PlatformIO',
  program: 'platformio',
  supports: () => true,
  prepare: async (_device, folder) => ['run', '--project-dir', folder, '--jobs', '2'],

  explainMissing(log, { board }) {
    if (!DOWNLOAD_FAILED.test(log)) return undefined;
    return (
      `PlatformIO could not download what the ${board.name} needs. ` +
      'Give the machine access to the internet, then run `pio pkg install` in the unpacked source.'
    );
  },

  async readImage({ board }, folder) {
    const read = (name: string) => readFile(join(folder, '.pio/build', board.key, name));
    const { name, bootloaderOffset } = board.image;
    if (bootloaderOffset === undefined) return read(name);
    return mergeEspImage(bootloaderOffset, {
      bootloader: await read('bootloader.bin'),
      partitions: await read('partitions.bin'),
      app: await read('firmware.bin'),
    });
  },

  readSizes: (log) => ({
    flash: memoryUse(log, /^Flash:.*\(used (\d+) bytes from (\d+) bytes\)/m),
    ram: memoryUse(log, /^RAM:.*\(used (\d+) bytes from (\d+) bytes\)/m),
  }),
};
