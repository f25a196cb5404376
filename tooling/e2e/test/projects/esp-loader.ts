import { createHash } from 'node:crypto';
import { inflateSync } from 'node:zlib';

const [END, ESCAPE] = [0xc0, 0xdb];
const COMMANDS = {
  memEnd: 0x06,
  sync: 0x08,
  deflBegin: 0x10,
  deflData: 0x11,
  deflEnd: 0x12,
  md5: 0x13,
  securityInfo: 0x14,
};
export const CHIP_IDS = { 'ESP32-C3': 5, 'ESP32-S3': 9 };

/**
 * The part of Espressif's serial protocol that writing one compressed image needs. Every register reads as 0. It answers
 * only after a reset with BOOT held, and runs its program after a reset without.
 */
export function espLoader(send) {
  const chip = { id: CHIP_IDS['ESP32-C3'], mode: 'running', flash: null, address: null, corrupts: false };
  const lines = { dataTerminalReady: false, requestToSend: false };
  let blocks = [];

  function setSignals(signals) {
    const wasInReset = lines.requestToSend;
    Object.assign(lines, signals);
    if (wasInReset && !lines.requestToSend) chip.mode = lines.dataTerminalReady ? 'loader' : 'running';
  }

  function receive(frame) {
    if (chip.mode !== 'loader') return;
    const packet = unescapeFrame(frame);
    const [command, data] = [packet[1], packet.subarray(8)];
    const reply = (body = [], value = 0) => frameOf([1, command, body.length + 2, 0, value, 0, 0, 0, ...body, 0, 0]);

    if (command === COMMANDS.sync) return send(Array(8).fill(reply([], 1)).flat());
    if (command === COMMANDS.memEnd) return send([...reply(), ...frameOf([...Buffer.from('OHAI')])]);
    if (command === COMMANDS.securityInfo) return send(reply([...Array(12).fill(0), chip.id, ...Array(7).fill(0)]));
    if (command === COMMANDS.md5) return send(reply([...createHash('md5').update(chip.flash).digest()]));
    if (command === COMMANDS.deflBegin) [blocks, chip.address] = [[], data.readUInt32LE(12)];
    if (command === COMMANDS.deflData) blocks.push(data.subarray(16));
    if (command === COMMANDS.deflEnd) {
      chip.flash = inflateSync(Buffer.concat(blocks));
      if (chip.corrupts) chip.flash[100] ^= 1;
    }
    return send(reply());
  }
  return Object.assign(chip, { setSignals, receive });
}

const frameOf = (bytes) => [
  END,
  ...bytes.flatMap((byte) => ({ [END]: [ESCAPE, 0xdc], [ESCAPE]: [ESCAPE, 0xdd] })[byte] ?? byte),
  END,
];

function unescapeFrame(frame) {
  const escaped = frame.subarray(1, -1).toString('latin1');
  return Buffer.from(escaped.replaceAll('\xdb\xdc', '\xc0').replaceAll('\xdb\xdd', '\xdb'), 'latin1');
}
