import type { Device } from '../device.ts';
import { headersOf } from './headers.ts';
import { mainCpp } from './main-cpp.ts';
import { GENERATED_MARK } from './mark.ts';
import { platformioIni } from './platformio-ini.ts';
import { readme } from './readme.ts';

export interface SourceFile {
  /** Relative to the project's folder, with `/`. It never depends on text in the MML. */
  path: string;
  content: string;
}

/** A PlatformIO project for the Arduino framework. The same device always gives the same files. */
export function generate(device: Device): SourceFile[] {
  return [
    { path: 'README.md', content: `<!-- ${GENERATED_MARK} -->\n${readme(device)}` },
    { path: 'platformio.ini', content: `; ${GENERATED_MARK}\n${platformioIni(device)}` },
    { path: 'src/main.cpp', content: `// ${GENERATED_MARK}\n${mainCpp(device)}` },
    ...[...headersOf(device)].map(([name, code]) => ({
      path: `src/${name}`,
      content: `// ${GENERATED_MARK}\n#pragma once\n\n${code}`,
    })),
  ];
}
