# docker compose up -d
#
# This downloads FIDE's rating list, in which FIDE reserves its rights: read its terms first, or
# name the service `site` to start that alone. Settings go in a file .env beside this one, and are
# listed in docs/self-hosting.md.

name: ratingdesk

x-service: &service
  build: .
  restart: unless-stopped
  volumes:
    - lists:/data
  logging:
    driver: local  # which rotates its files

services:
  site:
    <<: *service
    ports:
      - "${RATINGDESK_PORT:-8000}:8000"
    mem_limit: ${RATINGDESK_MEMORY:-768m}
    environment:
      - RATINGDESK_SITE_NAME
      - RATINGDESK_DEFAULT_SYSTEM
      - RATINGDESK_LEGAL_URL
      - RATINGDESK_ISSUES_URL
      - RATINGDESK_CHESS_RESULTS
      - RATINGDESK_LICHESS
      - RATINGDESK_CHESSCOM
      - RATINGDESK_PROXIES
      - RATINGDESK_MAX_IMPORTS
      - RATINGDESK_THREADS
      - RATINGDESK_CONNECTIONS

  list:
    <<: *service
    # Every six hours. While the list has not changed, that is one request for its date.
    command: ["sh", "-c", "while :; do ratingdesk list update; sleep 21600; done"]
    init: true  # or the shell, as process 1, would ignore the signal to stop
    mem_limit: 384m
    healthcheck:
      disable: true  # the image's check is for the site
    environment:
      - RATINGDESK_FIDE_DOWNLOADS

volumes:
  lists:
