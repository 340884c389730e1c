Feature: Attestations
  A verifier decodes an attestation, and checks a page against it. This feature is optional.
  docs/attestations.md defines its ops, and each row is a vector under vectors/attestation.

  Rule: attestation.envelope
    An envelope names its schema in schema or schemaId, and holds its data as hex after 0x. Hex is read in
    either case, a number may be a string, and other fields are ignored.

    Scenario Outline: <input>
      When the verifier runs "attestation.decode" on "<input>"
      Then it gives the expected reply

      Examples:
        | input                    | pins                                                        |
        | plain.json               | The five fields come out in the order of the schema.        |
        | schema-id.json           | schemaId stands for schema.                                 |
        | uppercase-hex.json       | Uppercase hex is read, and reported in lowercase.           |
        | numbers-as-strings.json  | The string "0" is zero, and so not a revocation.            |
        | numbers-as-hex.json      | A number may be a string of hex after 0x.                   |
        | largest-expiration.json  | The largest uint64 keeps every digit.                       |
        | other-fields.json        | Other fields are ignored, and revocable is not revoked.     |
        | revocation-unstated.json | An envelope need not say whether it was revoked or expires. |
        | schema-missing.json      | A missing schema is not taken to be the known one.          |
        | schema-short.json        | A schema UID has 32 bytes.                                  |
        | schemas-disagree.json    | schema and schemaId must agree if both are given.           |
        | data-missing.json        | The data is required.                                       |
        | data-odd-length.json     | Half a byte is refused, not dropped.                        |
        | data-not-hex.json        | Decoding does not just stop at a character that is not hex. |
        | time-not-a-number.json   | A time that cannot be read is not taken to be zero.         |
        | time-negative.json       | A time is not negative.                                     |

  Rule: attestation.data
    The data is the ABI encoding of string url, uint8 protocolVersion, bytes32 contentHash, bytes32 rawHash
    and uint64 fetchedAt, exactly as an encoder writes it. Anything else is malformed.

    Scenario Outline: <input>
      When the verifier runs "attestation.decode" on "<input>"
      Then it gives the expected reply

      Examples:
        | input                    | pins                                                             |
        | url-fills-word.json      | A URL of 32 bytes has no padding.                                |
        | url-not-ascii.json       | The length counts bytes of UTF-8, and the URL is not normalized. |
        | hash-leading-zeros.json  | A hash keeps its leading and trailing zeros.                     |
        | largest-fetched-at.json  | fetchedAt takes all 64 bits, unsigned.                           |
        | fetched-at-overflow.json | fetchedAt is not cut down to 64 bits.                            |
        | version-overflow.json    | protocolVersion 257 is not cut down to 1.                        |
        | offset-gap.json          | The URL starts right after the five words.                       |
        | offset-high-bits.json    | All 256 bits of the offset count.                                |
        | length-past-end.json     | The URL must lie within the data.                                |
        | length-high-bits.json    | All 256 bits of the length count.                                |
        | padding-missing.json     | The URL is padded to a whole word.                               |
        | padding-not-zero.json    | The padding is zero.                                             |
        | trailing-word.json       | Nothing follows the padding.                                     |
        | head-only.json           | Data that ends before the length of the URL is refused.          |
        | url-not-utf8.json        | A URL that is not UTF-8 is refused, not repaired.                |

  Rule: attestation.procedure
    The pair of schema UID and protocolVersion names the procedure. An unknown pair is refused, and never run
    as version 1.

    Scenario Outline: <input>
      When the verifier runs "attestation.decode" on "<input>"
      Then it gives the expected reply

      Examples:
        | input                          | pins                                                                        |
        | other-schema.json              | Version 1 of another schema is unknown.                                     |
        | other-schema-other-fields.json | The data of another schema is not called malformed for having other fields. |
        | version-zero.json              | Version 0 is not a default for version 1.                                   |
        | version-255.json               | A later version is not run as the latest one known.                         |

    Scenario Outline: <input>
      When the verifier runs "attestation.verify" on "<input>"
      Then it gives the expected reply

      Examples:
        | input                          | pins                                                          |
        | other-schema-same-hashes.json  | Hashes that would match do not make an unknown schema known.  |
        | other-version-same-hashes.json | Hashes that would match do not make an unknown version known. |

  Rule: attestation.hashes
    A page is verified if its contentHash, computed with the attested URL, is the attested one. The rawHash is
    reported beside it, and decides nothing.

    Scenario Outline: <input>
      When the verifier runs "attestation.verify" on "<input>"
      Then it gives the expected reply

      Examples:
        | input                       | pins                                                                |
        | both-match.json             | The attested bytes match both hashes.                               |
        | line-endings-changed.json   | Other bytes with the same content are verified.                     |
        | page-edited.json            | An edited page is not verified.                                     |
        | only-raw-matches.json       | A matching rawHash does not stand in for the contentHash.           |
        | thin-page.json              | A thin page is not verified, even against the hash of its Markdown. |
        | links-use-attested-url.json | Links are resolved against the attested URL.                        |

  Rule: attestation.standing
    A record is revoked if its revocationTime is not zero or its revoked is true. Otherwise it is expired from
    its expirationTime on, unless that is zero. Neither kind verifies a page.

    Scenario Outline: <input>
      When the verifier runs "attestation.verify" on "<input>"
      Then it gives the expected reply

      Examples:
        | input                    | pins                                                         |
        | revoked.json             | A revoked record verifies nothing, though both hashes match. |
        | revoked-as-string.json   | A revocationTime counts as a string too.                     |
        | revoked-flag.json        | An explorer's revoked counts without a time.                 |
        | revoked-after-now.json   | A revocationTime is not compared with the clock.             |
        | expires-now.json         | A record is expired in the second that it names.             |
        | expires-later.json       | A record holds in the second before its expirationTime.      |
        | expires-past-int64.json  | The largest expirationTime does not wrap into the past.      |
        | revoked-and-expired.json | Revocation is reported before expiry.                        |

  Rule: attestation.format
    A Content-Type that starts with text/html or application/xhtml+xml, in any case, is HTML. One that starts
    with text/markdown or text/x-markdown is Markdown. Any other page is never attested.

    Scenario Outline: <input>
      When the verifier runs "attestation.verify" on "<input>"
      Then it gives the expected reply

      Examples:
        | input                         | pins                                                     |
        | type-case-and-parameters.json | Case and parameters are ignored, the charset among them. |
        | type-xhtml.json               | XHTML is HTML.                                           |
        | type-x-markdown.json          | text/x-markdown is Markdown.                             |
        | type-plain-text.json          | Plain text is not Markdown.                              |
        | type-html-not-prefix.json     | The type must start the header.                          |
        | type-absent.json              | The body is not sniffed.                                 |

  Rule: attestation.snapshot
    A snapshot is verified by its bytes. One without bytes is verified by the UTF-8 of its body, and proves no
    rawHash. Where no Content-Type was recorded, html is HTML, text is tried as Markdown, and any other kind
    is never attested.

    Scenario Outline: <input>
      When the verifier runs "attestation.verify" on "<input>"
      Then it gives the expected reply

      Examples:
        | input                          | pins                                                                     |
        | snapshot-with-bytes.json       | A snapshot with bytes proves both hashes.                                |
        | snapshot-charset-ignored.json  | The bytes are hashed, not the text that their charset gives.             |
        | snapshot-without-bytes.json    | Without bytes the rawHash is unknown, even where the bodyHash equals it. |
        | snapshot-text-as-markdown.json | A text record is tried as Markdown.                                      |
        | snapshot-from-other-url.json   | The snapshot's own URL plays no part in the hash.                        |
        | snapshot-binary.json           | A binary snapshot is never attested, whatever its bytes hold.            |
        | snapshot-transcript.json       | A transcript is never attested.                                          |
        | snapshot-corrupt.json          | A bodyHash that equals the rawHash is not believed unchecked.            |
