# The production deployment. Settings come from .env: see .env.example and docs/dba/deployment.md.
name: vitrina

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-vitrina: &vitrina
  build:
    context: .
    dockerfile: deploy/Dockerfile
  init: true
  # Any other VITRINA_ setting of the worker's may be added to .env.
  env_file:
    - path: .env
      required: false
  environment:
    VITRINA_DATABASE_URL: postgresql://vitrina:${VITRINA_OWNER_PASSWORD:?see .env.example}@postgres/vitrina
    VITRINA_HOME: /var/lib/vitrina
    VITRINA_MASTER_KEY: ${VITRINA_MASTER_KEY:?see .env.example}
    VITRINA_IIKO_APP_ID: ${VITRINA_IIKO_APP_ID:?see .env.example}
    VITRINA_IIKO_CLIENT_SECRET: ${VITRINA_IIKO_CLIENT_SECRET:?see .env.example}

x-postgrest: &postgrest
  image: postgrest/postgrest:v14.17
  command: [postgrest, /etc/postgrest.conf]
  volumes:
    - ./postgrest.conf:/etc/postgrest.conf:ro
  depends_on:
    migrate:
      condition: service_completed_successfully
  healthcheck:
    test: [CMD, postgrest, --ready]
    interval: 5s
    start_period: 30s

x-postgrest-settings: &postgrest-settings
  PGRST_DB_URI: postgresql://vitrina_authenticator:${VITRINA_AUTHENTICATOR_PASSWORD:?see .env.example}@postgres/vitrina
  PGRST_JWT_SECRET: ${VITRINA_JWT_SECRET:?see .env.example}
  PGRST_APP_SETTINGS_JWT_SECRET: ${VITRINA_JWT_SECRET:?see .env.example}
  PGRST_APP_SETTINGS_MASTER_KEY: ${VITRINA_MASTER_KEY:?see .env.example}
  PGRST_APP_SETTINGS_METRICS_TOKEN: ${VITRINA_METRICS_TOKEN:-}
  PGRST_ADMIN_SERVER_HOST: localhost
  PGRST_ADMIN_SERVER_PORT: 3001

services:
  postgres:
    <<: *service
    build:
      context: deploy/postgres
      target: server
    environment:
      POSTGRES_USER: vitrina
      POSTGRES_DB: vitrina
      POSTGRES_PASSWORD: ${VITRINA_OWNER_PASSWORD:?see .env.example}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C.UTF-8 --auth-host=scram-sha-256
      VITRINA_AUTHENTICATOR_PASSWORD: ${VITRINA_AUTHENTICATOR_PASSWORD:?see .env.example}
    shm_size: 256mb
    stop_grace_period: 1m
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP, which the server that runs the first set-up does not listen on.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=vitrina]
      interval: 5s
      start_period: 1m

  migrate:
    <<: *vitrina
    command: [vitrina, migrate]
    depends_on:
      postgres:
        condition: service_healthy

  postgrest:
    <<: [*service, *postgrest]
    environment: *postgrest-settings

  # These two keep anonymous callers off the main one's connections.
  public-postgrest:
    <<: [*service, *postgrest]
    environment:
      <<: *postgrest-settings
      PGRST_DB_POOL: ${VITRINA_PUBLIC_POOL:-4}

  slow-postgrest:
    <<: [*service, *postgrest]
    environment:
      <<: *postgrest-settings
      PGRST_DB_POOL: ${VITRINA_SLOW_POOL:-2}

  worker:
    <<: [*service, *vitrina]
    command: [vitrina, worker]
    volumes:
      - media:/var/lib/vitrina/media
      - redirects:/var/lib/vitrina/redirects
    depends_on:
      migrate:
        condition: service_completed_successfully
    healthcheck:
      test: [CMD, python, -m, vitrina.stack.heartbeat]
      interval: 30s
      start_period: 30s
      start_interval: 3s

  nginx:
    <<: *service
    build: {context: ., dockerfile: deploy/nginx/Dockerfile}
    environment:
      PUBLIC_POSTGREST: public-postgrest:3000
      SLOW_POSTGREST: slow-postgrest:3000
      VITRINA_GUEST_ORIGINS: ${VITRINA_GUEST_ORIGINS:-}
      VITRINA_JWT_SECRET: ${VITRINA_JWT_SECRET:?see .env.example}
      VITRINA_LISTEN: ${VITRINA_LISTEN:-127.0.0.1:8080}
      VITRINA_METRICS_TOKEN: ${VITRINA_METRICS_TOKEN:-}
      VITRINA_RATE_LIMIT: ${VITRINA_RATE_LIMIT:-}
      VITRINA_RATE_LIMIT_EXEMPT: ${VITRINA_RATE_LIMIT_EXEMPT:-}
      VITRINA_REPLICA: ${VITRINA_REPLICA:-}
      VITRINA_S3_BUCKET: ${VITRINA_S3_BUCKET:-}
      VITRINA_S3_ENDPOINT: ${VITRINA_S3_ENDPOINT:-}
      VITRINA_TRUSTED_PROXIES: ${VITRINA_TRUSTED_PROXIES:-}
    ports:
      - ${VITRINA_LISTEN:-127.0.0.1:8080}:8080
    volumes:
      - nginx:/var/lib/vitrina
      - media:/media:ro,nocopy
      - redirects:/var/lib/redirects:ro,nocopy
    depends_on:
      postgrest: &looked-up
        condition: service_healthy
        # nginx looks PostgREST's address up only when it starts.
        restart: true
      public-postgrest: *looked-up
      slow-postgrest: *looked-up
      minio:
        condition: service_healthy
        restart: true
        required: false
    healthcheck:
      test: [CMD, wget, --quiet, --output-document=/dev/null, "http://127.0.0.1:8080/healthz"]
      interval: 10s

  # Pictures go to the "media" volume unless .env names a bucket, this one or any other.
  minio:
    <<: *service
    profiles: [s3]
    image: pgsty/silo:RELEASE.2026-09-16T00-00-00Z
    command: [server, /data]
    environment:
      MINIO_ROOT_USER: ${VITRINA_S3_ACCESS_KEY:-}
      MINIO_ROOT_PASSWORD: ${VITRINA_S3_SECRET_KEY:-}
    volumes:
      - minio:/data
    healthcheck:
      test: [CMD, mc, ready, local]
      interval: 10s

volumes:
  media:
  minio:
  postgres:
  nginx:
  redirects:
