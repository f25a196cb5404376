import { md5 } from '@noble/hashes/legacy.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { ESPLoader, Transport } from 'esptool-js';
import { t } from '../i18n/t.ts';
import { portBusy } from './web-serial.ts';

const BAUD = 460_800;
/** Lets go of BOOT and pulses EN. The library's own hard reset only releases EN, which leaves the chip in its loader. */
const RESET = 'D0|R1|W100|R0';
const SILENT = { clean() {}, write() {}, writeLine() {} };

type Job = { port: SerialPort; chip: string; image: Uint8Array; onProgress: (percent: number) => void };

/** Writes an image at address 0, has the chip verify it, and starts it. Nothing is written to another kind of chip. */
export async function flashImage({ port, chip, image, onProgress }: Job): Promise<void> {
  const transport = new Transport(port);
  const loader = new ESPLoader({ transport, baudrate: BAUD, terminal: SILENT });
  try {
    await loader.main().catch((cause) => {
      // The transport notes its speed once the port is open.
      if (transport.baudrate === 0) throw portBusy(cause);
      throw new Error(
        t('The board did not answer. Hold its BOOT button, press RESET, let go of BOOT, and try again.'),
        { cause },
      );
    });
    const found = loader.chip.CHIP_NAME;
    if (found !== chip) {
      await loader.after('custom_reset', false, RESET);
      throw new Error(t('This is an {found}, but the build is for an {chip}. Nothing was written.', { found, chip }));
    }
    await write(loader, image, onProgress);
    // A chip on its own USB may drop off the bus as it restarts. The image is verified by then.
    await loader.after('custom_reset', false, RESET).catch(() => {});
  } finally {
    // A port that never opened, or was unplugged, has nothing to close.
    if (transport.baudrate !== 0) await transport.disconnect().catch(() => {});
  }
}

async function write(loader: ESPLoader, image: Uint8Array, onProgress: Job['onProgress']): Promise<void> {
  try {
    await loader.writeFlash({
      fileArray: [{ data: image, address: 0 }],
      flashMode: 'keep',
      flashFreq: 'keep',
      flashSize: 'keep',
      eraseAll: false,
      compress: true,
      calculateMD5Hash: (bytes) => bytesToHex(md5(bytes)),
      reportProgress: (_file, written, total) => onProgress(Math.floor((100 * written) / total)),
    });
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(t('The image was not written correctly. Check the cable and flash again. ({reason})', { reason }), {
      cause,
    });
  }
}
