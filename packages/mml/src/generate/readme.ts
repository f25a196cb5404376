import { remarksOn } from '../catalog/connection.ts';
import type { Device } from '../device.ts';
import { markdownTable } from '../markdown-table.ts';

const PASSWORDS = `## Passwords

None is in this source. Type them into the serial monitor, and the chip keeps them. \`show\` lists the keys.

\`\`\`
set wifi.ssid YOUR NETWORK
set wifi.password YOUR PASSWORD
restart
\`\`\``;

export function readme({ name, description, board, modules }: Device): string {
  const wires = modules.flatMap(({ name, connections }) =>
    connections.map((wire) => [
      `\`${name}\``,
      wire.terminal,
      wire.expander ? `${wire.pin} of \`${wire.expander}\`` : wire.pin,
      remarksOn(wire),
    ]),
  );
  const sections = [
    `# ${escapeMarkdown(name)}`,
    description && escapeMarkdown(description),
    `Firmware for the ${board.name}. It prints its readings as lines of JSON at 115200 baud.`,
    wires.length > 0 && `## Wiring\n\n${markdownTable(['Module', 'Terminal', 'Pin', 'Note'], wires)}`,
    '## Build and flash\n\nWith PlatformIO, in this folder:\n\n```sh\npio run --target upload\npio device monitor\n```',
    `Or flash an image that Holdpoint built:\n\n\`\`\`sh\n${board.flashCommand}\n\`\`\``,
    modules.some(({ type }) => type.isNetwork) && PASSWORDS,
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}

function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>#&|~]/g, '\\$&');
}
