// A deploy writes its commit to commit.txt, so an open page can show the new version at once.
const readCommit = () => fetch('commit.txt', { cache: 'no-store' }).then((response) => response.ok && response.text());

const shown = await readCommit();
setInterval(async () => {
  const live = await readCommit().catch(() => false);
  if (live && live !== shown) location.reload();
}, 1000);
