# Save as .github/workflows/walkthrough.yml, and name your copy of this repository in the last line.
name: Walkthrough

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited, labeled, unlabeled]
  # These two only build the program, on the default branch: no other branch's cache serves all pull requests.
  workflow_dispatch:
  schedule:
    - cron: "17 4 * * 1"

permissions:
  contents: read
  issues: read
  pull-requests: write

jobs:
  walkthrough:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    # One run at a time for each pull request, so that two can't both create the comment.
    concurrency:
      group: walkthrough-${{ github.event.pull_request.number }}
      # Otherwise a third run cancels the one that waits, which shows as a failed check. Drop this line where GitHub refuses it.
      queue: max
    steps:
      - uses: OWNER/pr-walkthrough@main
