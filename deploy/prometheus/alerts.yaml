# For a scrape job named pr-walkthrough. Every replica reports the same queue, hence max().
groups:
  - name: pr-walkthrough
    rules:
      - alert: WalkthroughDown
        expr: absent(up{job="pr-walkthrough"} == 1)
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: No replica answers. Deliveries are caught up after a restart, as far back as GitHub keeps them.
      - alert: WalkthroughDatabaseDown
        expr: min(walkthrough_database_up) == 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: A replica can't use its database. Check the connection and the disk.
      - alert: WalkthroughCommentsLate
        expr: max(walkthrough_queue_oldest_seconds) > 900
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: A pull request has waited over 15 minutes. Look for rate limits and GitHub errors in the log.
      - alert: WalkthroughWorkGivenUp
        expr: max(delta(walkthrough_queue_failed[1h])) > 0
        labels: { severity: warning }
        annotations:
          summary: Work on a pull request was given up. The log names the cause.
      - alert: WalkthroughWrongSecret
        expr: |
          sum(increase(walkthrough_deliveries_total{outcome="bad_signature"}[30m])) > 0
          unless sum(increase(walkthrough_deliveries_total{outcome=~"accepted|ignored"}[30m])) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: Every delivery has a wrong signature. Run pr-walkthrough doctor.
      - alert: WalkthroughQuotaLow
        expr: min by (installation) (walkthrough_github_quota_remaining) < 250
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Installation {{ $labels.installation }} has nearly used up its hourly requests.
