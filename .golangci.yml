version: "2"

run:
  build-tags: [browser, crosscheck, slow]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
