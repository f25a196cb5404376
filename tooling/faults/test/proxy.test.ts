import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { FaultyProxy } from '../src/rig/proxy.ts';

/** A connection through a proxy to a server that echoes, and what that has heard. */
async function startEcho() {
  const heard = [];
  const server = createServer((socket) =>
    socket.on('error', () => {}).on('data', (chunk) => heard.push(String(chunk)) && socket.write(chunk)),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const proxy = new FaultyProxy(() => ({ host: '127.0.0.1', port: server.address().port }));
  await proxy.listen({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => proxy.close().then(() => server.close()));

  const socket = connect(proxy.port, '127.0.0.1').on('error', () => {});
  const closed = new Promise((resolve) => socket.on('close', () => resolve('closed')));
  const say = (text) => {
    socket.write(text);
    return Promise.race([new Promise((resolve) => socket.once('data', (chunk) => resolve(String(chunk)))), closed]);
  };
  expect(await say('hello')).toBe('hello');
  return { proxy, heard, say };
}

test('a dropped answer is one to a request that arrived, and only the one that was asked for', async () => {
  const { proxy, heard, say } = await startEcho();
  const dropped = proxy.dropAnswer((asked) => asked === 'write');
  expect([await say('read'), await say('write'), await dropped]).toEqual(['read', 'closed', true]);
  expect(heard).toEqual(['hello', 'read', 'write']);
});

test('a late request arrives after its sender has seen the connection end', async () => {
  const { proxy, heard, say } = await startEcho();
  const delayed = proxy.delayRequest(() => true, 100);
  expect(await say('write')).toBe('closed');
  expect(await delayed).toBe(true);
  await expect.poll(() => heard).toEqual(['hello', 'write']);
});

test('a stall ends before anything gets through, and loses nothing', async () => {
  const { proxy, say } = await startEcho();
  const [stalled, answer] = [proxy.stall(50), say('write')];
  expect(await Promise.race([stalled, answer])).toBe(true);
  expect(await answer).toBe('write');
});

test('a cut that finds no connection has not struck', async () => {
  const { proxy, say } = await startEcho();
  expect([proxy.cut(), await say('write')]).toEqual([true, 'closed']);
  await expect.poll(() => proxy.cut()).toBe(false);
});
