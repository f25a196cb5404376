const FIRST_BANNER = 'Free delivery on orders over $20';

export const firstRequest = (shopUrl: string) => ({
  title: 'Announce free delivery',
  content: `Add a banner to [the shop](${shopUrl}) that says "${FIRST_BANNER}".`,
});
