Feature: One draft

  Scenario: A note is hashed.
    When the verifier canonicalizes "text/note.md"
    Then it gives the expected Markdown and hashes
