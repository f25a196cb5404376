/** Looks at the newest post that holds this text. An approval is refused while the page has a post that was not on screen. */
export async function readPost(page, hasText) {
  const post = page.getByRole('article').filter({ hasText }).last();
  await post.scrollIntoViewIfNeeded();
  await post.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}
