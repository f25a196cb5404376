import { type Flags, readServerConfig } from '../config/config.ts';
import { banner } from './banner.ts';
import { startInstance } from './instance.ts';
import { stopRequested } from './stop-request.ts';

export async function start(flags: Flags): Promise<void> {
  const config = readServerConfig(flags, process.env);
  await using instance = await startInstance(config);
  const stopping = stopRequested(instance.lost, config.drainSeconds);
  console.log(banner(config, instance));

  const failure = await stopping;
  if (failure) throw failure;
  await instance.drain(config.drainSeconds);
}
