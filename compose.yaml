# Henshin behind Caddy, with its data in a volume. See docs/online.md.
services:
  henshin:
    build: .
    restart: unless-stopped
    environment:
      HENSHIN_PUBLIC_URL: &public-url "${HENSHIN_PUBLIC_URL:?set it in .env, as in https://table.example.org}"
      # Its port is not published, so requests come only from Caddy.
      FORWARDED_ALLOW_IPS: "*"
    volumes:
      - henshin:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - henshin
    environment:
      HENSHIN_PUBLIC_URL: *public-url
      HENSHIN_UPSTREAM: henshin:8000
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data

volumes:
  henshin:
  caddy:
