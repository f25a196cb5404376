const refuse = (status, message, more) => ({ status, json: { message, ...more } });
const invalid = (message) => refuse(422, 'Validation Failed', { errors: [{ code: 'custom', message }] });

/** The operations of GitHub's OpenAPI description that a landing needs, under their IDs there. */
export function restRoutes(origin, repository) {
  const { settings, pulls, tip } = repository;
  const shown = (pull) => ({
    number: pull.number,
    html_url: pull.url,
    state: pull.state === 'OPEN' ? 'open' : 'closed',
    head: { ref: pull.branch, sha: pull.head },
  });

  function get() {
    const { mayPush = true, archived = false } = settings;
    const merging = mayPush ? { allow_merge_commit: settings.mergeCommits } : {};
    return {
      json: { owner: { login: 'acme' }, full_name: 'acme/shop', archived, permissions: { push: mayPush }, ...merging },
    };
  }

  async function getBranch({ rest: name }) {
    if (!(await tip(name))) return refuse(404, 'Branch not found');
    return {
      json: { name, protection: { required_status_checks: { contexts: settings.ruleset ? [] : settings.checks } } },
    };
  }

  function getBranchRules({ url }) {
    if (!settings.ruleset)
      return refuse(403, 'Upgrade to GitHub Pro or make this repository public to enable this feature.');
    const rules = [
      ...settings.moreRules,
      { type: 'pull_request', parameters: { required_approving_review_count: settings.approvals } },
      {
        type: 'required_status_checks',
        parameters: { required_status_checks: settings.checks.map((context) => ({ context })) },
      },
    ];
    const [size, page] = [Number(url.searchParams.get('per_page') ?? 30), Number(url.searchParams.get('page') ?? 1)];
    url.searchParams.set('page', String(page + 1));
    const headers = page * size < rules.length ? { link: `<${url}>; rel="next"` } : {};
    return { headers, json: rules.slice((page - 1) * size, page * size) };
  }

  function list({ url: { searchParams } }) {
    const found = pulls.filter((pull) => `acme:${pull.branch}` === searchParams.get('head')).map(shown);
    const state = searchParams.get('state') ?? 'open';
    return { json: found.filter((pull) => state === 'all' || pull.state === state).reverse() };
  }

  async function create({ body: { base, head: branch, title, body }, url }) {
    const head = await tip(branch);
    if (!head || !(await tip(base))) return invalid('There is no such branch');
    if (!title || title.length > 256 || body?.length > 65_536) return invalid('The title or body is not valid');
    if (pulls.some((pull) => pull.branch === branch && pull.state === 'OPEN')) {
      return invalid(`A pull request already exists for acme:${branch}.`);
    }
    if (await repository.holds(base, head)) return invalid(`No commits between ${base} and ${branch}`);
    const number = pulls.length + 1;
    const pull = { number, base, branch, head, title, body, state: 'OPEN', isDraft: false, reviews: [] };
    pulls.push({ ...pull, url: `${url.origin}/acme/shop/pull/${number}` });
    return { status: 201, json: shown(pulls.at(-1)) };
  }

  function update({ rest: number, body }) {
    const pull = pulls[number - 1];
    if (pull.state === 'MERGED') return invalid('state cannot be changed. The pull request has been merged.');
    pull.state = body.state.toUpperCase();
    return { json: shown(pull) };
  }

  /** The token is an administrator's, so a missing check or review does not stop it. */
  async function merge({ rest: number, body: { sha, merge_method: method = 'merge' } }) {
    const pull = pulls[number - 1];
    await repository.refresh(pull);
    if (sha && sha !== pull.head) return refuse(409, 'Head branch was modified. Review and try the merge again.');
    if (method === 'merge' && !settings.mergeCommits)
      return refuse(405, 'Merge commits are not allowed on this repository.');
    if (pull.state !== 'OPEN' || (await repository.mergeState(pull)) === 'DIRTY')
      return refuse(405, 'Pull Request is not mergeable');
    return {
      json: { sha: await repository.merge(pull, method), merged: true, message: 'Pull Request successfully merged' },
    };
  }

  async function getRef({ rest: branch }) {
    const sha = await tip(branch);
    return sha ? { json: { ref: `refs/heads/${branch}`, object: { type: 'commit', sha } } } : refuse(404, 'Not Found');
  }

  async function deleteRef({ rest: branch }) {
    if (!(await tip(branch))) return refuse(422, 'Reference does not exist');
    await origin.git('update-ref', '-d', `refs/heads/${branch}`);
    return { status: 204 };
  }

  return [
    ['repos/get', /^GET $/, get],
    ['repos/get-branch', /^GET \/branches\/(.+)$/, getBranch],
    ['repos/get-branch-rules', /^GET \/rules\/branches\/(.+)$/, getBranchRules],
    ['pulls/list', /^GET \/pulls$/, list],
    ['pulls/create', /^POST \/pulls$/, create],
    ['pulls/update', /^PATCH \/pulls\/(\d+)$/, update],
    ['pulls/merge', /^PUT \/pulls\/(\d+)\/merge$/, merge],
    ['git/get-ref', /^GET \/git\/ref\/heads\/(.+)$/, getRef],
    ['git/delete-ref', /^DELETE \/git\/refs\/heads\/(.+)$/, deleteRef],
  ];
}
