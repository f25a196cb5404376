import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fastify from 'fastify';
import { expect, onTestFinished, test } from 'vitest';
import { webRoutes } from '../src/http/web-routes.ts';

test('a client that looks for OAuth is told that there is none, and not given the web app', async () => {
  const webDir = await mkdtemp(join(tmpdir(), 'holdpoint-web-'));
  onTestFinished(() => rm(webDir, { recursive: true }));
  await writeFile(join(webDir, 'index.html'), '<!doctype html>');
  await using app = fastify().register(webRoutes, { webDir });

  expect((await app.inject('/inbox')).statusCode).toBe(200);
  expect((await app.inject('/.well-known/oauth-protected-resource/mcp')).statusCode).toBe(404);
});
