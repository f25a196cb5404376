import { t } from '../i18n/t.ts';

/** Why this page cannot reach a serial port, if it cannot. */
export function whyNoSerial(): string | undefined {
  if (navigator.serial) return undefined;
  return isSecureContext
    ? t('This browser cannot reach serial ports. Use one with Web Serial, such as Chrome or Edge on a computer.')
    : t('Browsers allow serial ports only over HTTPS or on localhost. Open Holdpoint at such an address.');
}

/** Shows the browser's list of ports, which it does only right after a click. Null if the person picks none. */
export async function choosePort(): Promise<SerialPort | null> {
  try {
    return await navigator.serial.requestPort();
  } catch (error) {
    if (error instanceof DOMException && error.name === 'NotFoundError') return null;
    throw error;
  }
}

export function portBusy(cause: unknown): Error {
  return new Error(
    t(
      'The port could not be opened. Close other programs and tabs that use it. On Linux, you must be in the dialout group.',
    ),
    { cause },
  );
}
