export interface Diagnostic {
  severity: 'error' | 'warning' | 'note';
  line: number;
  column: number;
  code: string;
  message: string;
  fix: string;
}
export interface Device {
  name: string;
}
export interface CheckResult {
  valid: boolean;
  diagnostics: Diagnostic[];
  name: string | null;
  device: Device | null;
}
export interface LibraryItem {
  kind: 'board' | 'module';
  key: string;
  name: string;
  description: string;
  example: string;
}
export const MAX_MML_BYTES = 64 * 1024;
export const EXAMPLE = 'PROJECT { name: Blink }\nMCU { selected: uno }\nMODULE led { pin: 13; blink: 500ms }\n';
const pending = (): never => {
  throw new Error('This part of MML is not written yet.');
};
export const unwrap: (text: string) => string = pending;
export const check: (text: string) => CheckResult = pending;
export const generate: (device: Device) => { path: string; content: string }[] = pending;
export const library: () => LibraryItem[] = pending;
export const guide: () => string = pending;
