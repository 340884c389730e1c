Feature: A sample export

  Rule: sample.rule
    A rule.

    Scenario: A page with its own URL.
      When the verifier canonicalizes "a/page.md" fetched from "https://example.com/else?where"
      Then it gives the expected Markdown and hashes

    Scenario: A thin page.
      When the verifier canonicalizes "a/thin.md"
      Then it finds the page thin
