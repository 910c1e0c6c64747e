# Run with: promtool test rules alerts_test.yaml
rule_files: [alerts.yaml]

tests:
  - name: a healthy server, with one replica down and a stranger knocking
    interval: 1m
    input_series:
      - { series: 'up{job="pr-walkthrough", instance="a"}', values: 1x60 }
      - { series: 'up{job="pr-walkthrough", instance="b"}', values: 0x60 }
      - { series: walkthrough_database_up, values: 1x60 }
      - { series: walkthrough_queue_oldest_seconds, values: 3x60 }
      - { series: walkthrough_queue_failed, values: 2x60 }
      - { series: 'walkthrough_deliveries_total{outcome="accepted"}', values: 0+1x60 }
      - { series: 'walkthrough_deliveries_total{outcome="bad_signature"}', values: 0+1x60 }
      - { series: 'walkthrough_github_quota_remaining{installation="7"}', values: 4000x60 }
    promql_expr_test:
      - { expr: ALERTS, eval_time: 1h, exp_samples: [] }

  - name: everything wrong at once
    interval: 1m
    input_series:
      - { series: 'up{job="pr-walkthrough"}', values: 0x60 }
      - { series: walkthrough_database_up, values: 0x60 }
      - { series: walkthrough_queue_oldest_seconds, values: 0+60x60 }
      - { series: walkthrough_queue_failed, values: 0x30 1x30 }
      - { series: 'walkthrough_deliveries_total{outcome="accepted"}', values: 5x60 }
      - { series: 'walkthrough_deliveries_total{outcome="bad_signature"}', values: 0+1x60 }
      - { series: 'walkthrough_github_quota_remaining{installation="7"}', values: 10x60 }
    promql_expr_test:
      - expr: count(ALERTS{alertstate="firing"})
        eval_time: 1h
        exp_samples: [{ labels: "{}", value: 6 }]
