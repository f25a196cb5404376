import type { Board, Pin } from './catalog/board.ts';
import type { Connection } from './catalog/connection.ts';
import type { Input, ModuleType } from './catalog/module.ts';

/** What a valid file describes, with every default, pin and needed module filled in. */
export interface Device {
  name: string;
  description: string | undefined;
  version: string | undefined;
  board: Board;
  serial: SerialPort;
  modules: Module[];
}

/** Through the board's USB-to-UART bridge, or the chip's own USB. */
export type SerialPort = 'uart' | 'usb';

export interface Module {
  /** Letters, digits, `_` and `-` only, so it is safe in C, JSON and an MQTT topic. */
  name: string;
  type: ModuleType;
  pins: Record<string, Pin>;
  settings: Record<string, unknown>;
  rule: Rule | undefined;
  /** The readings that it shows or follows. */
  inputs: Input[];
  connections: Connection[];
}

export type Operator = '>' | '>=' | '<' | '<=' | '==' | '!=';

export interface Rule {
  module: string;
  reading: string;
  operator: Operator;
  threshold: number;
  /** Stands in for the threshold while the output is on. The two differ by the hysteresis. */
  holdThreshold: number;
}
