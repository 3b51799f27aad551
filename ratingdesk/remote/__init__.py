"""Following an event on chess-results.com: addresses, fetching, the cache and the pages."""
