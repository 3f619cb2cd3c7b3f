# A queue and its workers, for "trompe run --queue redis://localhost:6379". See docs/many-machines.md.
name: trompe

services:
  queue:
    image: ${TROMPE_QUEUE_IMAGE:-valkey/valkey:9}
    # What workers have done must outlast a restart, and must never be evicted.
    command: >-
      valkey-server --appendonly yes --maxmemory-policy noeviction
      --requirepass "${TROMPE_QUEUE_PASSWORD:?Set it to a password of your choice, here and for trompe run}"
    environment:
      REDISCLI_AUTH: ${TROMPE_QUEUE_PASSWORD}
    healthcheck:
      test: valkey-cli ping | grep -q PONG
      interval: 2s
      retries: 30
    ports:
      - ${TROMPE_QUEUE_PUBLISH:-127.0.0.1:6379}:6379
    volumes:
      - queue:/data
    restart: unless-stopped

  worker:
    image: trompe-worker
    build:
      context: ..
      dockerfile: docker/worker/Dockerfile
    # The desktop's sandbox needs user namespaces, which a container does not give.
    command: [--queue, "redis://queue:6379", --domain, "web,mobile,document,video"]
    depends_on:
      queue:
        condition: service_healthy
    deploy:
      replicas: 2
    # Those that are set in your shell.
    environment:
      - TROMPE_QUEUE_PASSWORD
      - OPENAI_API_KEY
      - ANTHROPIC_API_KEY
      - GEMINI_API_KEY
      - AZURE_OPENAI_API_KEY
      - AZURE_OPENAI_ENDPOINT
      - TROMPE_JUDGE_API_KEY
      - TROMPE_DEFENSE_API_KEY
      - TROMPE_AGENT_TOKEN
    extra_hosts:
      - host.docker.internal:host-gateway
    init: true
    shm_size: 1gb
    restart: unless-stopped

volumes:
  queue:
