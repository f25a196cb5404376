import { expect } from 'vitest';

export const click = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const eventually = (read) => expect.poll(read, { timeout: 15_000 });
export const editorOf = (page) => page.getByRole('textbox', { name: 'MML', exact: true });

/** The lines in view, which for a short text are all of them. */
export const textIn = async (page) => (await editorOf(page).locator('.cm-line').allTextContents()).join('\n');

export async function retype(page, text) {
  await editorOf(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}
