export interface Diagnostic {
  severity: 'error' | 'warning' | 'note';
  /** Both count from 1, columns in UTF-16 units as editors do. */
  line: number;
  column: number;
  code: string;
  message: string;
  /** What to do, in words. */
  fix: string;
}

export const SEVERITIES = {
  too_large: 'error',
  not_text: 'error',
  syntax: 'error',
  unknown_keyword: 'error',
  missing_block: 'error',
  duplicate_block: 'error',
  unknown_key: 'error',
  duplicate_key: 'error',
  missing_key: 'error',
  bad_value: 'error',
  secret_in_mml: 'error',
  unknown_board: 'error',
  unknown_module: 'error',
  bad_name: 'error',
  duplicate_module: 'error',
  too_many_modules: 'error',
  catalog_mismatch: 'error',
  no_radio: 'error',
  unknown_pin: 'error',
  pin_clash: 'error',
  flash_pin: 'error',
  serial_pin: 'error',
  input_only_pin: 'error',
  unsuitable_pin: 'error',
  timer_clash: 'error',
  interrupt_clash: 'error',
  address_clash: 'error',
  bus_clash: 'error',
  no_free_pin: 'error',
  bad_condition: 'error',
  unknown_reading: 'error',
  strapping_pin: 'warning',
  shared_pin: 'warning',
  out_of_range: 'warning',
  ambiguous_number: 'warning',
  never_switched: 'warning',
  pin_assigned: 'note',
  module_added: 'note',
  text_skipped: 'note',
  too_many_errors: 'note',
} as const satisfies Record<string, Diagnostic['severity']>;

export type DiagnosticCode = keyof typeof SEVERITIES;

/** A diagnostic that does not know its place yet. */
export interface Problem {
  code: DiagnosticCode;
  message: string;
  fix: string;
}
