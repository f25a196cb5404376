import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import type { Device } from '@holdpoint/mml';
import { arduinoBuilder, INSTALL_ARDUINO_BUILDER } from './arduino-builder.ts';
import { INSTALL_PLATFORMIO, platformio } from './platformio.ts';
import type { Toolchain } from './toolchain.ts';

/** Looked for at every build, so that installing one needs no restart. */
export function findToolchain(device: Device): Toolchain | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  return [platformio, arduinoBuilder].find(
    ({ program, supports }) => supports(device) && folders.some((folder) => existsSync(join(folder, program))),
  );
}

export function explainNoToolchain(device: Device): string {
  const forDebian = arduinoBuilder.supports(device) ? `, or on Debian \`${INSTALL_ARDUINO_BUILDER}\`` : '';
  return `No compiler for the ${device.board.name} is installed. Run \`${INSTALL_PLATFORMIO}\`${forDebian}.`;
}
