/** The texts of a topic's system posts, as a worker reads them, oldest first. */
export async function systemPosts(board, topicId) {
  const { posts } = await board.worker.thread(topicId);
  return posts.filter((post) => post.author_type === 'system').map((post) => post.content);
}

export async function lastSystemPost(board, topicId) {
  return (await systemPosts(board, topicId)).at(-1);
}
