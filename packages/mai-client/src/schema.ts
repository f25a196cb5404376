// Generated from the OpenAPI document by `pnpm generate`. Do not edit.

export interface paths {
    "/task/claim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Claim tasks
         * @description Hands out the oldest tasks of the kinds that this machine may take. A paused board hands out none.
         */
        post: operations["claim"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/topic": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a thread
         * @description The topic, its board and release, and its posts, oldest first.
         */
        get: operations["topic"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/task/lease": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Renew a lease
         * @description Extends the claim from now. A `last_post_id` beyond the last post read means that there is more to read.
         */
        post: operations["lease"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/task/release": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Hand a task back
         * @description A reply or develop is offered again at once, without using an attempt. A deploy ends as if it had expired.
         */
        post: operations["release"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/post": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Post to a thread
         * @description Adds a post under a claim and, with `done`, ends the task. Repeating a post is safe: it has one effect.
         */
        post: operations["post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/worker/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report the machine's version
         * @description Shown in the board's settings. A field that is left out stays as it was. The answer names the board's repository.
         */
        post: operations["status"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/worker/register": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask to join a board
         * @description The machine makes its own secret and prints `verification_code`, which the board's owner types in to approve it.
         */
        post: operations["register"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/node/release": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the current release of mai_node
         * @description The signed manifest for an operating system and architecture, or null if there is none.
         */
        get: operations["nodeRelease"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/node/archive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download a release of mai_node
         * @description The archive that a manifest names.
         */
        get: operations["nodeArchive"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Task: {
            id: number;
            /** @enum {string} */
            kind: "reply" | "develop" | "deploy";
            board_id: number;
            topic_id: number;
            /** @description Empty, except for a deploy: JSON text with `commit_sha`, `approved_by`, `approved_ts`, `approval_post_id` and `rollback`. */
            payload: string;
            /** @description Unix time in seconds. */
            lease_until: number;
            claim_token: string;
            attempt: number;
        };
        /** @description The call changed nothing, but for a late `deploy_result`. */
        Refusal: {
            /** @constant */
            _res: "err";
            /** @enum {string} */
            code: "unauthorized_or_pending" | "payload_too_large" | "invalid_request" | "invalid_role" | "invalid_post_kind" | "invalid_result_status" | "client_msg_id_conflict" | "claim_lost" | "plan_not_allowed" | "plan_must_complete_task" | "deploy_result_required" | "terminal_result_required" | "commit_sha_required" | "invalid_commit_sha" | "repo_not_ready" | "repo_unavailable" | "commit_not_pushed" | "topic_not_found" | "board_not_found" | "rate_limited";
            message: string;
        };
        Post: {
            id: number;
            /** @description The person's user name; empty for a worker's or the system's post. */
            safe_id: string;
            /** @enum {string} */
            author_type: "user" | "mai" | "system";
            /** @enum {string} */
            author_role: "planner" | "developer" | "tester" | "deployer" | "assistant" | "reviewer" | "builder" | "";
            /** @enum {string} */
            kind: "plan" | "build_result" | "test_result" | "deploy_result" | "progress" | "review_result" | "message";
            /** @enum {string} */
            result_status: "success" | "failed" | "blocked" | "pending" | "running" | "";
            content: string;
            /** @description Unix time in seconds. */
            ts_a: number;
            /** @description What a system post reports, such as plan_approved; empty for any other. */
            event: string;
            /** @enum {number} */
            quiet: 0 | 1;
            /**
             * @description 1 only for a post made in a session by someone who could then approve.
             * @enum {number}
             */
            can_approve: 0 | 1;
        };
        NodeRelease: {
            version: string;
            /** @description JSON text with `format`, `version`, `os`, `arch`, `sha256` and `size`. */
            manifest: string;
            /** @description Ed25519 over the manifest's UTF-8 bytes, in base64. */
            signature: string;
            /** @description For pinning at install. An update is checked against the pinned key alone. */
            public_key: string;
            /**
             * @description 0 if its key was thrown away: such a release is for installing, and is never an update.
             * @enum {number}
             */
            published: 0 | 1;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    claim: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Seconds to wait for a task. Default 0. */
                    wait?: (number | string) | null;
                    kinds?: ("reply" | "develop" | "deploy")[] | null;
                    /** @description Default 1. */
                    max?: (number | string) | null;
                    /** @description Default 600. */
                    lease_seconds?: (number | string) | null;
                    /** @description A repeat gets the tasks still held from that claim. */
                    client_claim_id?: string | null;
                };
            };
        };
        responses: {
            /** @description The answer or a refusal; `_res` tells which. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        _res: "ok";
                        tasks: components["schemas"]["Task"][];
                    } | components["schemas"]["Refusal"];
                };
            };
            /** @description The server cannot work just now. Send the same request again later. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    topic: {
        parameters: {
            query: {
                topic_id: string;
                after?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer or a refusal; `_res` tells which. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        _res: "ok";
                        board: {
                            id: number;
                            repo_name: string;
                            repo_url: string;
                            default_branch: string;
                            /** @enum {string} */
                            status: "active" | "paused";
                            /** @enum {number} */
                            repo_verified: 0 | 1;
                            live_commit_sha: string;
                        };
                        /** @description At most 10 s old; the last one known, or empty, while the remote is unreachable. */
                        head_sha: string;
                        topic: {
                            id: number;
                            board_id: number;
                            title: string;
                            /** @enum {string} */
                            status: "discussing" | "plan_approved" | "developing" | "dev_done" | "deploy_approved" | "deploying" | "deployed" | "deploy_failed" | "closed";
                            /** @description 0 if none. */
                            plan_post_id: number;
                            /** @description 0 if none. */
                            release_id: number;
                        };
                        release: {
                            id: number;
                            topic_id: number;
                            commit_sha: string;
                            /** @description Unix time in seconds. */
                            ts_a: number;
                        } | null;
                        posts: components["schemas"]["Post"][];
                    } | components["schemas"]["Refusal"];
                };
            };
            /** @description The server cannot work just now. Send the same request again later. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    lease: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    task_id: number | string;
                    claim_token: string;
                    /** @description Default: as claimed. */
                    lease_seconds?: (number | string) | null;
                };
            };
        };
        responses: {
            /** @description The answer or a refusal; `_res` tells which. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        _res: "ok";
                        /** @description Unix time in seconds. */
                        lease_until: number;
                        last_post_id: number;
                    } | components["schemas"]["Refusal"];
                };
            };
            /** @description The server cannot work just now. Send the same request again later. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    release: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    task_id: number | string;
                    claim_token: string;
                };
            };
        };
        responses: {
            /** @description The answer or a refusal; `_res` tells which. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        _res: "ok";
                    } | components["schemas"]["Refusal"];
                };
            };
            /** @description The server cannot work just now. Send the same request again later. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    task_id: number | string;
                    claim_token: string;
                    topic_id: number | string;
                    client_msg_id: string;
                    /** @description Markdown, at most 256 KiB of UTF-8. */
                    content: string;
                    done?: (boolean | (0 | 1) | ("0" | "1")) | null;
                    /** @enum {string} */
                    role: "planner" | "developer" | "tester" | "deployer" | "assistant" | "reviewer" | "builder";
                    /** @enum {string} */
                    kind: "plan" | "build_result" | "test_result" | "deploy_result" | "progress" | "review_result" | "message" | "reply" | "comment" | "answer";
                    result_status?: ("success" | "failed" | "blocked" | "pending" | "running" | "") | null;
                    /** @description All 40 hex digits. A successful develop must name the tip of the default branch. */
                    commit_sha?: string;
                    usage?: {
                        input_tokens?: (number | string) | null;
                        output_tokens?: (number | string) | null;
                        cost_usd?: number | null;
                    } | null;
                };
            };
        };
        responses: {
            /** @description The answer or a refusal; `_res` tells which. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        _res: "ok";
                        post_id: number;
                        /** @enum {string} */
                        topic_status: "discussing" | "plan_approved" | "developing" | "dev_done" | "deploy_approved" | "deploying" | "deployed" | "deploy_failed" | "closed";
                    } | components["schemas"]["Refusal"];
                };
            };
            /** @description The server cannot work just now. Send the same request again later. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    status: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    version?: string | null;
                    update_state?: string | null;
                };
            };
        };
        responses: {
            /** @description The answer or a refusal; `_res` tells which. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        _res: "ok";
                        repo_url: string;
                        default_branch: string;
                    } | components["schemas"]["Refusal"];
                };
            };
            /** @description The server cannot work just now. Send the same request again later. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    register: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    board_id: number | string;
                    name: string;
                    os: string;
                    arch: string;
                    /** @description Of the secret's text: 256 random bits, as 64 hex digits. */
                    secret_sha256: string;
                };
            };
        };
        responses: {
            /** @description The answer or a refusal; `_res` tells which. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        _res: "ok";
                        worker_id: string;
                        verification_code: string;
                    } | components["schemas"]["Refusal"];
                };
            };
            /** @description The server cannot work just now. Send the same request again later. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    nodeRelease: {
        parameters: {
            query: {
                /** @description `linux` or `darwin`. */
                os: string;
                /** @description `x64` or `arm64`. */
                arch: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer or a refusal; `_res` tells which. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        _res: "ok";
                        release: components["schemas"]["NodeRelease"] | null;
                    } | components["schemas"]["Refusal"];
                };
            };
            /** @description The server cannot work just now. Send the same request again later. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    nodeArchive: {
        parameters: {
            query: {
                sha256: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A gzipped tar file. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/gzip": string;
                };
            };
            /** @description No release has this archive. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The server cannot work just now. Send the same request again later. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
}
