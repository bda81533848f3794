# Put SITE_HOST and POSTGRES_PASSWORD in deploy/.env, then: docker compose up --build --detach
name: voidsite

x-site: &site
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  stop_grace_period: 15s
  environment:
    VOIDSITE_PUBLIC_URL: https://${SITE_HOST:?set SITE_HOST to the site's host name}
    VOIDSITE_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16 # no port but the proxy's is published
    DATABASE_URL: postgres://voidsite:${POSTGRES_PASSWORD:?set it to letters and digits}@postgres/voidsite
    REDIS_URL: redis://redis:6379/0
    EMAIL_URL: ${EMAIL_URL:-}
  volumes:
    - site:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started

services:
  site-1: *site
  site-2: *site

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      SITE_HOST: ${SITE_HOST}
      UPSTREAMS: site-1:8000 site-2:8000
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: voidsite
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=voidsite]
      interval: 5s
      retries: 12
    volumes:
      - postgres:/var/lib/postgresql/data

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""] # it holds nothing worth keeping

volumes:
  site:
  postgres:
  certificates:
