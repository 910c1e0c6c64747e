# Adds PostgreSQL and three replicas: docker compose -f compose.yaml -f postgres.yaml up -d
# Put POSTGRES_PASSWORD in .env too. The volume "data" then holds only the App's credentials.
services:
  app:
    environment:
      WALKTHROUGH_DATABASE_URL: postgres://walkthrough@postgres/walkthrough?sslmode=disable
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    deploy:
      replicas: 3
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: walkthrough
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=walkthrough]
      interval: 5s

volumes:
  postgres:
