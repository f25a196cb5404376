import type { ArduinoLibrary } from '../catalog/module.ts';
import type { Device } from '../device.ts';

/** What the device's source needs beyond the Arduino core. */
export function librariesOf({ modules, board }: Device): ArduinoLibrary[] {
  const all = new Set(modules.flatMap(({ type }) => type.libraries ?? []));
  return [...all].filter(({ family = board.family }) => family === board.family);
}

/** PlatformIO runs commands that this file names, so all of it comes from the catalog and none from the MML. */
export function platformioIni(device: Device): string {
  const { platform, board, options, flags = [] } = device.board.platformio;
  const buildFlags = [...flags, ...((device.serial === 'usb' && device.board.usb?.flags) || [])];
  const libraries = librariesOf(device).map((library) => library.platformio);
  const entries = {
    platform,
    board,
    framework: 'arduino',
    monitor_speed: '115200',
    ...options,
    ...(buildFlags.length > 0 && { build_flags: buildFlags.join(' ') }),
    ...(libraries.length > 0 && { lib_deps: libraries.join(', ') }),
  };
  const lines = Object.entries(entries).map(([key, value]) => `${key} = ${value}\n`);
  return `[env:${device.board.key}]\n${lines.join('')}`;
}
