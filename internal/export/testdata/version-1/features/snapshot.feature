Feature: A sample of an optional feature

  Scenario: A refusal.
    When the verifier runs "snapshot.load" on "old.json"
    Then it gives the expected reply
