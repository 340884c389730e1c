name: canoncheck
description: >-
  Check that a verifier computes Wuzzy's hashes, gate a folder of frozen vectors, or count the pages that a change
  would move. The result goes to the job summary.

inputs:
  command:
    description: >-
      The command that starts the verifier. One line is split at spaces; several lines are one argument each.
      No shell reads it.
    required: true
  mode:
    description: The command of canoncheck to run, one of run, gate and compare.
    default: run
  working-directory:
    description: The folder in which the command runs, and to which the other paths are relative.
    default: .
  timeout:
    description: The time allowed for one request, such as 30s.
  jobs:
    description: For run and compare, how many verifiers run at once.
  vectors:
    description: For gate, your folder of vectors. For run, a folder to take the vectors from.
  base-url:
    description: What the URL of a page in 'vectors' or 'pages' starts with.
  known-failures:
    description: For run, a file that lists the vectors which are expected to fail.
  junit:
    description: For run, a file to write a JUnit report to.
  run:
    description: For run, only the vectors whose ID matches this regular expression.
  tags:
    description: For run, only the vectors that match this tag expression.
  base:
    description: For gate, the git revision to compare with. By default it is what the pull request or the push builds on.
  pages:
    description: For compare, a folder of pages.
  manifest:
    description: For compare, a file that gives those pages their URLs.
  store:
    description: For compare, a snapshot store.
  random:
    description: For compare, a number of documents to generate.
  seed:
    description: For compare, the number that decides those documents.
  shard:
    description: For compare, the part of the inputs to take, such as 2/8.

outputs:
  verdict:
    description: >-
      For run, conformant, partial or not conformant. For gate, passed or refused. For compare, agree or disagree.
      It is none if canoncheck could not tell.
    value: ${{ steps.check.outputs.verdict }}
  exit-code:
    description: 0 for yes, 1 for no, 2 for could not tell.
    value: ${{ steps.check.outputs.exit-code }}
  reports:
    description: A folder that holds summary.md and, for run and compare, report.json and report.html.
    value: ${{ steps.check.outputs.reports }}
  passed:
    description: For run, the number of vectors that passed.
    value: ${{ steps.check.outputs.passed }}
  failed:
    description: For run, the number of vectors that failed. For gate, the number of reasons to refuse.
    value: ${{ steps.check.outputs.failed }}
  known:
    description: For run, how many of the failures are known ones.
    value: ${{ steps.check.outputs.known }}
  new-vectors:
    description: For gate, the number of new vectors.
    value: ${{ steps.check.outputs.new-vectors }}
  thaws:
    description: For gate, the number of thawed vectors.
    value: ${{ steps.check.outputs.thaws }}
  moved:
    description: For compare, the number of pages whose hashes would move. For gate, that of thawed inputs with another result.
    value: ${{ steps.check.outputs.moved }}
  agreed:
    description: For compare, the number of pages whose hashes stay.
    value: ${{ steps.check.outputs.agreed }}
  apart:
    description: For compare, the number of pages that are listed apart, such as those with no result.
    value: ${{ steps.check.outputs.apart }}

runs:
  using: composite
  steps:
    - id: source
      name: Digest the source of canoncheck
      shell: bash
      run: |
        digest=$(bash "$GITHUB_ACTION_PATH/.ci/action-key")
        echo "key=canoncheck-$RUNNER_OS-$RUNNER_ARCH-$digest" >>"$GITHUB_OUTPUT"
    - id: cache
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/canoncheck
        key: ${{ steps.source.outputs.key }}
    # Any Go since 1.21 fetches the toolchain that go.mod names, so the job's own Go stays as it is.
    - name: Build canoncheck
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      env:
        GOTOOLCHAIN: auto
        GOWORK: "off"
        CGO_ENABLED: "0"
      run: |
        command -v go >/dev/null || { echo "::error::Go is missing: run actions/setup-go first."; exit 2; }
        go build -C "$GITHUB_ACTION_PATH" -buildvcs=false -o "$RUNNER_TEMP/canoncheck/" ./cmd/canoncheck
    # Saving now keeps the build of a job that fails, and comes before any verifier could alter it.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/canoncheck
        key: ${{ steps.source.outputs.key }}
    - id: check
      name: Run canoncheck
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        CANONCHECK: ${{ runner.temp }}/canoncheck/canoncheck
        VERIFIER_COMMAND: ${{ inputs.command }}
        MODE: ${{ inputs.mode }}
        TIMEOUT: ${{ inputs.timeout }}
        JOBS: ${{ inputs.jobs }}
        VECTORS: ${{ inputs.vectors }}
        BASE_URL: ${{ inputs.base-url }}
        KNOWN_FAILURES: ${{ inputs.known-failures }}
        JUNIT: ${{ inputs.junit }}
        RUN: ${{ inputs.run }}
        TAGS: ${{ inputs.tags }}
        BASE: ${{ inputs.base }}
        EVENT_BASE: >-
          ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha
          || !github.event.deleted && github.event.before || '' }}
        EVENT_HEAD: ${{ github.event.pull_request.head.sha }}
        DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        PAGES: ${{ inputs.pages }}
        MANIFEST: ${{ inputs.manifest }}
        STORE: ${{ inputs.store }}
        DOCUMENTS: ${{ inputs.random }}
        SEED: ${{ inputs.seed }}
        SHARD: ${{ inputs.shard }}
      run: bash "$GITHUB_ACTION_PATH/.ci/action"
