# One server on SQLite, behind Caddy, which gets its own certificate.
# Put DOMAIN=walkthrough.example.com, and any WALKTHROUGH_ settings, in .env beside this file.
name: pr-walkthrough

services:
  app:
    build: ../..
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      WALKTHROUGH_METRICS_LISTEN: ":9090"
      WALKTHROUGH_REPOSITORY_CACHE: ${WALKTHROUGH_REPOSITORY_CACHE:-/cache}
    volumes:
      - data:/data
      # The repository cache, which holds source. With no name, each replica gets a volume of its own.
      - /cache
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 30s

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?set DOMAIN to the public name of this host}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
