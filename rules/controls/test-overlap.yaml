controls:
  - id: test-overlap
    in: [code, strings]
    kinds: [test]
    failure: concurrency
    shows: tested
    fact: runs calls together
    weight: 70
    added: '\bThread\b|ThreadPool|Barrier|asyncio\.gather|Promise\.all|WaitGroup|errgroup|\bgo func|CountDownLatch|Executors|CompletableFuture|WhenAll|Parallel\.|::spawn|join!|awaitAll|pcntl_fork|Concurrency::'
