import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrange, keysOf } from '../src/preferences/layout.ts';
import { preferencesOf } from '../src/preferences/preferences.ts';

test('a layout from another version loses what is gone, and gains what is new at its end', () => {
  const { sidebars, activeSidebar } = preferencesOf({
    sidebars: [
      { key: 'serial', enabled: false, pinned: false },
      { key: 'oscilloscope', enabled: true, pinned: true },
      { key: 'builds', enabled: true, pinned: true },
    ],
    activeSidebar: 'oscilloscope',
  });
  expect(sidebars).toEqual([
    { key: 'builds', enabled: true, pinned: true },
    { key: 'serial', enabled: false, pinned: false },
    { key: 'wiring', enabled: true, pinned: false },
    { key: 'revisions', enabled: true, pinned: false },
  ]);
  expect(activeSidebar).toBeNull();
});

test('whatever was saved, each tab is there once, Settings shows, and saving the result changes nothing', () => {
  const placement = fc.record({
    key: fc.constantFrom(...keysOf('tabs'), 'gone'),
    enabled: fc.boolean(),
    pinned: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(placement), (saved) => {
      const tabs = arrange('tabs', saved);
      expect(tabs.map(({ key }) => key).sort()).toEqual(keysOf('tabs').sort());
      expect(tabs.find(({ key }) => key === 'settings')?.enabled).toBe(true);
      expect(arrange('tabs', tabs)).toEqual(tabs);
    }),
    { seed: 1 },
  );
});
