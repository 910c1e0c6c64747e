- id: pr-walkthrough
  name: pr-walkthrough
  description: Shows the questions that a reviewer would ask of the staged work.
  entry: pr-walkthrough --staged --format line
  language: golang
  stages: [pre-commit]
  minimum_pre_commit_version: "3.2.0"
  pass_filenames: false
  always_run: true
  verbose: true
