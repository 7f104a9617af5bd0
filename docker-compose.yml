# A hosted site. Copy .env.example to .env, fill it in, and run `docker compose up --detach --wait`.
# docs/hosting.md covers https, email, backups and upgrades.

x-cometfall: &cometfall
  build: .
  restart: unless-stopped
  init: true
  environment:
    DATABASE_URL: postgres://cometfall@db:5432/cometfall
    # Not in the address, where some characters would have to be escaped.
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    REDIS_URL: redis://redis:6379/0
    COMETFALL_PUBLIC_URL: ${COMETFALL_PUBLIC_URL:?Set COMETFALL_PUBLIC_URL in .env}
    COMETFALL_TRUSTED_PROXIES: ${COMETFALL_TRUSTED_PROXIES:-}
    COMETFALL_ALLOWED_HOSTS: ${COMETFALL_ALLOWED_HOSTS:-}
    COMETFALL_SECRET_KEY: ${COMETFALL_SECRET_KEY:-}
    COMETFALL_EMAIL_URL: ${COMETFALL_EMAIL_URL:-}
    COMETFALL_EMAIL_FROM: ${COMETFALL_EMAIL_FROM:-}
  volumes:
    - data:/data

services:
  web:  # The Dockerfile's command: it migrates, then serves.
    <<: *cometfall
    ports:
      - ${COMETFALL_WEB_ADDRESS:-127.0.0.1:8000}:8000
    depends_on:
      db: {condition: service_healthy}
      redis: {condition: service_healthy}
    stop_grace_period: 35s
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as web; web.build_opener(web.ProxyHandler({})).open('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      timeout: 5s
      start_period: 5m  # An upgrade may have migrations to run.

  worker:
    <<: *cometfall
    command: [sh, -c, 'exec celery -A cometfall worker --hostname "worker@$$HOSTNAME" --concurrency 2 --without-mingle --without-gossip']
    depends_on:
      web: {condition: service_healthy}
    stop_grace_period: 35s
    healthcheck:
      test: [CMD-SHELL, 'celery -A cometfall inspect ping --destination "worker@$$HOSTNAME" --timeout 10']
      interval: 30s
      timeout: 30s
      start_period: 1m

  beat:  # One is enough.
    <<: *cometfall
    command: [celery, --skip-checks, -A, cometfall, beat]
    depends_on:
      web: {condition: service_healthy}
    healthcheck:
      test: [CMD-SHELL, 'find "$$COMETFALL_DATA_DIR/last_beat" -mmin -2 | grep -q .']
      interval: 10s
      timeout: 5s
      start_period: 1m

  db:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: cometfall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on its socket and then stops.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=cometfall]
      interval: 5s
      timeout: 5s
      start_period: 1m

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]  # Pending work is in the database, so there is nothing to keep.
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
      timeout: 5s

volumes:
  data:
  database:
