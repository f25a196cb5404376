import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import { Problem } from '../problem.ts';
import { readRunnerConfig } from './config/read-config.ts';
import { LOG_NAME, say } from './log.ts';
import { placesOf } from './places.ts';
import { Secrets } from './secrets.ts';
import { wait } from './wait.ts';

/** `mai_node logs`: all of a topic's tasks, or else the latest one. */
export async function showLogs(topic: number | undefined, options: { config?: string; follow?: boolean }) {
  const places = placesOf(options.config);
  // People paste logs when they ask for help.
  const secrets = await readRunnerConfig(places.config).then(
    (config) => new Secrets(config),
    () => undefined,
  );
  const wanted = async () => (await listLogs(places.logs)).filter((log) => topic === undefined || log.topic === topic);
  const first = await wanted();
  if (first.length === 0 && !options.follow)
    throw new Problem(`There is no log${topic === undefined ? ' yet' : ` of topic ${topic}`} in ${places.logs}.`);

  const shown = new Map(topic === undefined ? first.slice(0, -1).map(({ file, size }) => [file, size]) : []);
  let last = '';
  for (let logs = first; ; logs = await wait(300).then(wanted)) {
    for (const { file, size, title } of logs) {
      const start = shown.get(file) ?? 0;
      if (size <= start) continue;
      if (file !== last) say(`==> ${title} <==`);
      last = file;
      shown.set(file, size);
      for await (const line of createInterface(createReadStream(file, { start, end: size - 1 }))) {
        const text = stripVTControlCharacters(line);
        say(secrets?.maskCredentials(text) ?? text);
      }
    }
    if (!options.follow) return;
  }
}

/** The one written last comes last. */
async function listLogs(folder: string) {
  const logs = (await readdir(folder).catch(() => [])).map(async (name) => {
    const { topic, kind, task } = LOG_NAME.exec(name)?.groups ?? {};
    if (!topic) return [];
    const file = join(folder, name);
    const { size, mtimeMs } = await stat(file);
    return { file, size, mtimeMs, topic: Number(topic), title: `Topic ${topic}, ${kind} (task ${task})` };
  });
  return (await Promise.all(logs)).flat().sort((a, b) => a.mtimeMs - b.mtimeMs);
}
