# The portal and PostgreSQL, for an HTTPS proxy on the same computer. Settings go in a file .env
# beside this one. CI does not run this. See docs/deployment.md.
name: amc-portal

services:
  portal:
    build: .
    restart: unless-stopped
    init: true
    # The portal gives running requests 30 seconds.
    stop_grace_period: 40s
    depends_on:
      database:
        condition: service_healthy
    ports:
      - 127.0.0.1:3000:3000
    environment:
      # The network below joins only these two containers, and does not leave this computer.
      DATABASE_URL: postgres://amc@database/amc?sslmode=disable
      # Outside the address, so that it needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
      # The gateway below, from which the proxy's requests arrive.
      AMC_TRUST_PROXY: ${AMC_TRUST_PROXY:-172.30.83.1}
      AMC_PUBLIC_URL: ${AMC_PUBLIC_URL:-}
      AMC_ADMIN_EMAIL: ${AMC_ADMIN_EMAIL:-}
      AMC_ADMIN_PASSWORD: ${AMC_ADMIN_PASSWORD:-}
      AMC_MAIL_FROM: ${AMC_MAIL_FROM:-}
      AMC_LOG_LEVEL: ${AMC_LOG_LEVEL:-}
      AMC_SECRET: ${AMC_SECRET:-}
      SMTP_URL: ${SMTP_URL:-}
    volumes:
      - portal:/data
      - backups:/backups

  database:
    image: postgres:17-bookworm
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: amc
      POSTGRES_DB: amc
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    healthcheck:
      # Over TCP, which the server that sets up a new volume does not answer.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=amc]
      interval: 5s
      retries: 24
    volumes:
      - database:/var/lib/postgresql/data

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.83.0/24
          gateway: 172.30.83.1

volumes:
  portal:
  backups:
  database:
