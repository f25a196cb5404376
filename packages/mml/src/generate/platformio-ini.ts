import type { ArduinoLibrary } from '../catalog/module.ts';
import type { Device } from '../device.ts';

/** What the device's source needs beyond the Arduino core. */
export function librariesOf(device: Device): ArduinoLibrary[] {
  return [...new Set(device.modules.flatMap(({ type }) => type.libraries ?? []))];
}

/** PlatformIO runs commands that this file names, so all of it comes from the catalog and none from the MML. */
export function platformioIni(device: Device): string {
  const { platform, board, options } = device.board.platformio;
  const libraries = librariesOf(device).map((library) => library.platformio);
  const entries = {
    platform,
    board,
    framework: 'arduino',
    monitor_speed: '115200',
    ...options,
    ...(device.serial === 'usb' && { build_flags: '-DARDUINO_USB_MODE=1 -DARDUINO_USB_CDC_ON_BOOT=1' }),
    ...(libraries.length > 0 && { lib_deps: libraries.join(', ') }),
  };
  const lines = Object.entries(entries).map(([key, value]) => `${key} = ${value}\n`);
  return `[env:${device.board.key}]\n${lines.join('')}`;
}
