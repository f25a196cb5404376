/** One line a test, and no totals. */
export default async function* report(events) {
  for await (const { type, data } of events) {
    if (type === 'test:pass') yield `✔ ${data.name}\n`;
    if (type === 'test:fail') yield `✖ ${data.name} (${data.details.error.message})\n`;
    if (type === 'test:stderr') yield data.message;
  }
}
