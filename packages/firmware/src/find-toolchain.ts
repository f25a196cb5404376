import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import type { Device } from '@holdpoint/mml';
import { arduinoBuilder, INSTALL_ARDUINO_BUILDER } from './arduino-builder.ts';
import { INSTALL_PLATFORMIO, platformio } from './platformio.ts';
import type { Toolchain } from './toolchain.ts';

/** Looked for at every build, so that installing one needs no restart. */
export function findToolchain(device: Device): Toolchain | undefined {
  return listInstalled().find(({ supports }) => supports(device));
}

export function surveyToolchains() {
  return {
    installed: listInstalled().map(({ program }) => program),
    howToInstall: `run \`${INSTALL_PLATFORMIO}\`, or for AVR boards on Debian \`${INSTALL_ARDUINO_BUILDER}\``,
  };
}

function listInstalled(): Toolchain[] {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  return [platformio, arduinoBuilder].filter(({ program }) =>
    folders.some((folder) => existsSync(join(folder, program))),
  );
}

export function explainNoToolchain(device: Device): string {
  const forDebian = arduinoBuilder.supports(device) ? `, or on Debian \`${INSTALL_ARDUINO_BUILDER}\`` : '';
  return `No compiler for the ${device.board.name} is installed. Run \`${INSTALL_PLATFORMIO}\`${forDebian}.`;
}
