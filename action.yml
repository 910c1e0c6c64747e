name: pr-walkthrough
description: Keeps one comment on a pull request, with the questions that a careful reviewer would ask.
branding:
  icon: help-circle
  color: blue

inputs:
  token:
    description: The token that reads the pull request and writes the comment.
    default: ${{ github.token }}
  author:
    description: The login that the token's comments appear under. Change it together with the token.
    default: github-actions[bot]

runs:
  using: composite
  steps:
    - uses: actions/setup-go@v6
      with:
        go-version: "1.26"
        cache: false
    # Only this action's own source is built. The pull request is read through the API, never checked out.
    - name: Build pr-walkthrough
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        CGO_ENABLED: "0"
        GOWORK: "off"
      run: go build -buildvcs=false -o "$RUNNER_TEMP/pr-walkthrough" ./cmd/pr-walkthrough
    - name: Update the comment
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        WALKTHROUGH_AUTHOR: ${{ inputs.author }}
      run: '"$RUNNER_TEMP/pr-walkthrough" action --author "$WALKTHROUGH_AUTHOR"'
