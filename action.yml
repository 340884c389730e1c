name: canoncheck
description: Check that a verifier computes Wuzzy's hashes, and write the result to the job summary.

inputs:
  command:
    description: >-
      The command that starts the verifier. One line is split at spaces; several lines are one argument each.
      No shell reads it.
    required: true
  working-directory:
    description: The folder in which the command runs, and to which the other paths are relative.
    default: .
  known-failures:
    description: A file that lists the vectors which are expected to fail.
  junit:
    description: A file to write a JUnit report to.
  run:
    description: Run only the vectors whose ID matches this regular expression.
  tags:
    description: Run only the vectors that match this tag expression.
  timeout:
    description: The time allowed for one request, such as 30s.
  jobs:
    description: How many verifiers run at once.

runs:
  using: composite
  steps:
    # Any Go since 1.21 fetches the toolchain that go.mod names, so the job's own Go stays as it is.
    - name: Build canoncheck
      shell: bash
      env:
        GOTOOLCHAIN: auto
        GOWORK: "off"
        CGO_ENABLED: "0"
      run: |
        command -v go >/dev/null || { echo "::error::Go is missing: run actions/setup-go first."; exit 2; }
        go build -C "$GITHUB_ACTION_PATH" -buildvcs=false -o "$RUNNER_TEMP/canoncheck/" ./cmd/canoncheck
    - name: Run the suite
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        CANONCHECK: ${{ runner.temp }}/canoncheck/canoncheck
        VERIFIER_COMMAND: ${{ inputs.command }}
        KNOWN_FAILURES: ${{ inputs.known-failures }}
        JUNIT: ${{ inputs.junit }}
        RUN: ${{ inputs.run }}
        TAGS: ${{ inputs.tags }}
        TIMEOUT: ${{ inputs.timeout }}
        JOBS: ${{ inputs.jobs }}
      run: bash "$GITHUB_ACTION_PATH/.ci/action"
