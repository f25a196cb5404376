/**
 * Gives a page a `navigator.serial` with one port, whose other end is `device`: its `receive(bytes)` and optional
 * `setSignals(signals)` are called, and it answers through the returned `send`. Like a real port, this one opens only
 * once at a time and does not close while a stream is locked.
 */
export async function plugIn(page, device) {
  const plug = { isBusy: false, isChosen: true, isOpen: false, baudRates: [] };
  await page.exposeFunction('portCall', (name, value) => {
    if (name === 'choose') return plug.isChosen;
    if (name === 'open') {
      if (plug.isBusy || plug.isOpen) return false;
      plug.baudRates.push(value);
      plug.isOpen = true;
    }
    if (name === 'close') plug.isOpen = false;
    if (name === 'signals') device.setSignals?.(value);
    if (name === 'write') device.receive(Buffer.from(value, 'base64'));
    return true;
  });
  await page.addInitScript(installPort);
  return Object.assign(plug, {
    send: (bytes) =>
      page.evaluate((list) => globalThis.portInput?.enqueue(new Uint8Array(list)), [...Buffer.from(bytes)]),
    fail: (name) => page.evaluate((name) => globalThis.portFail(name), name),
  });
}

/** Runs in the page. */
function installPort() {
  const call = (name, value) => globalThis.portCall(name, value);
  const input = () =>
    new ReadableStream({
      start: (controller) => void Object.assign(globalThis, { portInput: controller }),
      cancel: () => void Object.assign(globalThis, { portInput: undefined }),
    });
  const port = {
    readable: null,
    writable: null,
    getInfo: () => ({ usbVendorId: 0x10c4, usbProductId: 0xea60 }),
    setSignals: (signals) => call('signals', signals),
    async open({ baudRate }) {
      if (!(await call('open', baudRate))) throw new DOMException('Failed to open serial port.', 'NetworkError');
      port.readable = input();
      port.writable = new WritableStream({ write: (bytes) => call('write', btoa(String.fromCharCode(...bytes))) });
    },
    async close() {
      if (port.readable?.locked || port.writable?.locked) throw new TypeError('Cannot cancel a locked stream');
      Object.assign(port, { readable: null, writable: null });
      await call('close');
    },
  };
  // Losing the device ends the stream for good; any other error gives the port a new one.
  globalThis.portFail = (name) => {
    globalThis.portInput.error(new DOMException('The read failed.', name));
    port.readable = name === 'NetworkError' ? null : input();
  };
  async function requestPort() {
    if (await call('choose')) return port;
    throw new DOMException('No port selected by the user.', 'NotFoundError');
  }
  Object.defineProperty(navigator, 'serial', { value: { requestPort } });
}
