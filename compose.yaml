# PUBLIC_URL=http://192.168.1.20:2567 docker compose up --detach
services:
  odd-word-out:
    build: .
    restart: unless-stopped
    ports:
      # Behind a proxy on this computer, set BIND=127.0.0.1 and TRUST_PROXY=1.
      - "${BIND:-0.0.0.0}:2567:2567"
    environment:
      # A container knows only its own address, which no phone can reach.
      ODD_WORD_OUT_PUBLIC_URL: "${PUBLIC_URL:?Set PUBLIC_URL to the address that phones open, such as http://192.168.1.20:2567}"
      ODD_WORD_OUT_TRUST_PROXY: "${TRUST_PROXY:-0}"
    volumes:
      - parties:/data

volumes:
  parties:
