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
    # hashFiles sees only the workspace, and this action's source lies outside it.
    - name: Hash the source
      id: source
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        hash=$(find go.mod go.sum ./*.go rules* cmd internal -type f | LC_ALL=C sort | git hash-object --stdin-paths --no-filters | git hash-object --stdin)
        echo "hash=$hash" >>"$GITHUB_OUTPUT"
    # The steps are pinned, since a policy that demands that of a workflow also covers them.
    - id: binary
      uses: actions/cache@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/pr-walkthrough
        key: pr-walkthrough-${{ runner.os }}-${{ runner.arch }}-${{ steps.source.outputs.hash }}
    - if: steps.binary.outputs.cache-hit != 'true'
      uses: actions/setup-go@44694675825211faa026b3c33043df3e48a5fa00 # v6.0.0
      with:
        go-version: "1.26"
        cache: false
    # Only this action's own source is built. The pull request is read through the API, never checked out.
    # On Linux the binary is static, as it may be restored on an older runner.
    - name: Build pr-walkthrough
      if: steps.binary.outputs.cache-hit != 'true'
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        CGO_ENABLED: "1"
        GOWORK: "off"
        LINK: ${{ runner.os == 'Linux' && '-linkmode external -extldflags -static' || '' }}
      run: go build -buildvcs=false -tags=netgo,osusergo -ldflags="-s -w $LINK" -o "$RUNNER_TEMP/pr-walkthrough" ./cmd/pr-walkthrough
    - name: Update the comment
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        WALKTHROUGH_AUTHOR: ${{ inputs.author }}
      run: '"$RUNNER_TEMP/pr-walkthrough" action --author "$WALKTHROUGH_AUTHOR"'
