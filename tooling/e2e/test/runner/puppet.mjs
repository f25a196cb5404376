#!/usr/bin/env node
// `puppet.mjs PORT [NAME]` runs wherever the runner puts it, and does what the test on that port tells it.
import { exec } from 'node:child_process';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';

const [port, name] = process.argv.slice(2);
const test = connect({ port, host: '127.0.0.1', noDelay: true }).on('close', () => process.exit(1));
const tell = (message) => test.write(`${JSON.stringify(message)}\n`);

const orders = {
  write: (text) => process.stdout.write(text),
  exit: (code) => process.stdout.write('', () => process.exit(code)),
  sh: (line, id) =>
    exec(`exec 2>&1 </dev/null\n${line}`, (error, output) =>
      tell({ id, result: { exitCode: error ? (error.code ?? 128) : 0, output: output.trim() } }),
    ),
};

tell({ hello: { name, cwd: process.cwd(), env: process.env } });
if (!name) {
  process.stdin.setEncoding('utf8').on('data', (input) => tell({ input }));
  process.stdin.on('end', () => process.exit(0));
}
createInterface({ input: test }).on('line', (line) => {
  const { order, value, id } = JSON.parse(line);
  orders[order](value, id);
});
