# Save as .github/workflows/walkthrough.yml, and name your copy of this repository in the last line.
name: Walkthrough

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited, labeled, unlabeled]

permissions:
  contents: read
  issues: read
  pull-requests: write

jobs:
  walkthrough:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    # One run at a time for each pull request, so that two can't both create the comment.
    concurrency: walkthrough-${{ github.event.pull_request.number }}
    steps:
      - uses: OWNER/pr-walkthrough@main
