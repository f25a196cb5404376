import { expect } from 'vitest';

const PATIENCE_MS = 30_000;

/** What a person does with topics. `planned`, `developed` and `deployed` take a new one that far. */
export function topicsOn(instance, board, api) {
  /** Tries `check` whenever the board has changed, as a page would: polling costs more than the runner's work does. */
  async function eventually(check) {
    for (const end = Date.now() + PATIENCE_MS; ; ) {
      using watch = instance.store.feed.watch([`board:${board.id}`]);
      try {
        return await check();
      } catch (error) {
        if (Date.now() > end) throw error;
        await watch.next(1000);
      }
    }
  }

  function at(topicId) {
    const posts = async () => (await api.topic.listPosts.query({ topicId, limit: 200 })).items;
    const text = async () =>
      (await posts()).map((post) => `[${post.kind} ${post.resultStatus}] ${post.content}`).join('\n');

    /** Waits for `check`, and shows the thread if it never passes. */
    const until = (check) =>
      eventually(check).catch(async (cause) => Promise.reject(new Error(`The thread is:\n${await text()}`, { cause })));

    /** Waits until no task is left, and then expects this status. Gives the machine's last post. */
    async function settles(status) {
      const found = await until(async () => {
        const topic = await board.topic(topicId);
        expect(topic.tasks).toEqual([]);
        return topic;
      });
      expect(found.status, await text()).toBe(status);
      return (await posts()).findLast((post) => post.authorType === 'mai');
    }

    return {
      id: topicId,
      get: () => board.topic(topicId),
      posts,
      /** The whole thread. */
      text,
      settles,
      /** Waits for this status, whatever tasks are left. */
      reaches: (status) => until(async () => expect(await board.status(topicId)).toBe(status)),
      /** Waits for a post that matches `pattern`, and gives it. */
      shows: (pattern) =>
        until(async () => {
          const post = (await posts()).find(({ content }) => content.match(pattern));
          if (!post) throw new Error(`No post matches ${pattern}.`);
          return post;
        }),
      post: (content, { as = api, quiet } = {}) => as.topic.post.mutate({ topicId, content, quiet }),
      stop: () => api.topic.stop.mutate({ topicId }),
      async approvePlan(note) {
        const { planPostId, lastPostId } = await board.topic(topicId);
        await api.topic.approvePlan.mutate({ topicId, planPostId, lastPostId, note });
      },
      approveDeploy: () => board.approveDeploy(topicId),
    };
  }

  const open = async (title, content) => at(await board.open(title, content));

  async function planned(title, content) {
    const topic = await open(title, content);
    expect(await topic.settles('discussing')).toMatchObject({ kind: 'plan' });
    return topic;
  }

  /** Its plan is approved, and the work has not been waited for. */
  async function approved(title, content) {
    const topic = await planned(title, content);
    await topic.approvePlan();
    return topic;
  }

  async function developed(title, content) {
    const topic = await approved(title, content);
    const result = await topic.settles('dev_done');
    return { ...topic, result, commitSha: result.commitSha };
  }

  async function deployed(title, content) {
    const topic = await developed(title, content);
    await topic.approveDeploy();
    await topic.settles('deployed');
    return topic;
  }

  return { at, open, planned, approved, developed, deployed };
}
