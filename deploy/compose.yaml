# Holdpoint and its PostgreSQL. Settings go in a file named .env beside this one: see docs/operating.md.
name: holdpoint

services:
  holdpoint:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      args:
        EXTRA_PACKAGES: ${EXTRA_PACKAGES:-}
    env_file: .env
    environment:
      DATABASE_URL: postgres://holdpoint:${POSTGRES_PASSWORD:?Put the output of openssl rand -hex 32 in .env}@postgres/holdpoint
    # For a proxy on this machine. Docker's published ports bypass most firewalls.
    ports: ["127.0.0.1:4680:4680"]
    volumes: ["data:/data"]
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped
    # Holdpoint ends itself 8 seconds after HOLDPOINT_DRAIN_SECONDS, which is at most 300.
    stop_grace_period: 330s
    read_only: true
    tmpfs: ["/tmp:size=2g,mode=1777"]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  postgres:
    image: postgres:17-bookworm
    # A failed statement and its detail can quote what people wrote.
    command: [postgres, -c, log_error_verbosity=terse, -c, log_min_error_statement=panic]
    environment:
      POSTGRES_USER: holdpoint
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --no-locale --data-checksums
    volumes: ["postgres:/var/lib/postgresql/data"]
    shm_size: 256m
    healthcheck:
      # Over TCP, since the server that sets a new database up listens only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, holdpoint]
      interval: 2s
      retries: 60
    restart: unless-stopped
    stop_grace_period: 60s
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
  postgres:
