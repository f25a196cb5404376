import { pairAgent } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { expect, onTestFinished, vi } from 'vitest';

/** From now on, each look at the wall clock finds it another hour behind. */
function keepSettingClockBack() {
  let now = Date.now();
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now -= 3600_000));
  onTestFinished(() => clock.mockRestore());
}

test("a claim's wait ends though the server's clock is set back", async ({ worker }) => {
  keepSettingClockBack();
  expect(await worker.claimAll({ wait: 1 })).toEqual([]);
});

test("an agent's wait for its request ends though the server's clock is set back", async ({ instance, owner }) => {
  const agent = await pairAgent(instance, owner);
  const request_id = await agent.ask('project_draft.create', { raw_mml: 'PROJECT { name: Lamp }' });
  keepSettingClockBack();
  expect(await agent.read('requests.get', { request_id, wait: 1 })).toMatchObject({
    status: 'pending_user_confirmation',
  });
});
