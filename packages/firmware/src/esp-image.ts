const PARTITIONS_OFFSET = 0x8000;
const APP_OFFSET = 0x10000;
const ERASED = 0xff;

/**
 * One file to write at address 0. The gaps read as erased flash, which for the OTA data at 0xE000 means "start the
 * first app": so this app starts even on a chip that had been updated over the air into the second.
 */
export function mergeEspImage(
  bootloaderOffset: number,
  { bootloader, partitions, app }: Record<'bootloader' | 'partitions' | 'app', Uint8Array>,
): Uint8Array {
  const image = new Uint8Array(APP_OFFSET + app.length).fill(ERASED);
  image.set(bootloader, bootloaderOffset);
  image.set(partitions, PARTITIONS_OFFSET);
  image.set(app, APP_OFFSET);
  return image;
}
