# Copy example.env to .env and fill it in, then run "docker compose up --build" in this folder.
name: agentbus

x-image: &image
  build:
    context: ..
    dockerfile: docker/Dockerfile
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']

x-instance: &instance
  <<: *image
  init: true
  restart: unless-stopped
  # Longer than SHUTDOWN_GRACE_MS, so that a drain is never cut short.
  stop_grace_period: 30s
  depends_on:
    postgres:
      condition: service_healthy
    first-signing-key:
      condition: service_completed_successfully
  environment:
    DATABASE_URL: postgres://agentbus:${AGENTBUS_DATABASE_PASSWORD:?set it in .env}@postgres:5432/agentbus
    BOOTSTRAP_API_KEY: ${BOOTSTRAP_API_KEY:-}
    METRICS_TOKEN: ${METRICS_TOKEN:-}
    ENABLE_EML_REPLAY: ${ENABLE_EML_REPLAY:-}
    ENABLE_CLIENT_DATA: ${ENABLE_CLIENT_DATA:-}
    START_LOCAL_AGENT: ${START_LOCAL_AGENT:-}
    SEED_DEMO_HOTEL: ${SEED_DEMO_HOTEL:-}
    AGENT_PROTOCOL: ${AGENT_PROTOCOL:-}
    AGENT_BASE_URL: ${AGENT_BASE_URL:-}
    AGENT_API_KEY: ${AGENT_API_KEY:-}
    AGENT_MODEL: ${AGENT_MODEL:-}
  volumes:
    - mail:/data/mail
    - signing-keys:/keys:ro

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    # Failed statements and their details can hold mail text, so they stay out of the log.
    command: postgres -c max_connections=200 -c log_min_error_statement=panic -c log_error_verbosity=terse
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
      AGENTBUS_DATABASE_PASSWORD: ${AGENTBUS_DATABASE_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
      - ./create-role.sql:/docker-entrypoint-initdb.d/create-role.sql:ro
    healthcheck:
      # Over TCP, because the server that runs the first scripts listens on its socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=agentbus]
      interval: 2s
      retries: 60

  first-signing-key:
    <<: *image
    entrypoint: [sh, -c, 'ls "$$SIGNING_KEYS_DIR"/*.pem 2>/dev/null || agentbus signing-key rotate']
    healthcheck:
      disable: true
    volumes:
      - signing-keys:/keys

  api:
    <<: *instance
    command: [serve, --no-worker]
    ports:
      - 127.0.0.1:${PORT:-3000}:3000

  worker:
    <<: *instance
    command: [worker]

volumes:
  database:
  mail:
  signing-keys:
