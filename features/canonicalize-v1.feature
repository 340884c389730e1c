Feature: Canonicalization, version 1
  A verifier turns the bytes of a page, and the URL they came from, into a rawHash and a contentHash.
  Each Rule is a clause of docs/spec/v1, and each row is a vector under vectors/canonicalize-v1.
  Vectors tagged @strip depend on a step that Wuzzy's code has and its published text omits.

  Rule: decode.utf8
    The body is always decoded as UTF-8. A declared charset, an XML declaration and a UTF-16 byte order mark have no effect.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                               | pins                                                                     |
        | decode/charset-meta-ignored.html    | A meta charset is ignored, so the byte E9 becomes U+FFFD.                |
        | decode/charset-label-on-utf8.html   | UTF-8 text stays UTF-8 under an http-equiv that declares Shift_JIS.      |
        | decode/charset-undeclared.html      | A page that declares no charset is UTF-8, not windows-1252.              |
        | decode/charset-not-guessed.html     | Bytes that read well as windows-1252 are still replaced, not guessed at. |
        | decode/charset-xml-declaration.html | The encoding of an XML declaration is ignored.                           |
        | decode/utf16le-bom.md               | FF FE is two U+FFFD, and does not select UTF-16.                         |
        | decode/utf16be-bom.html             | FE FF is two U+FFFD in HTML too, and does not select UTF-16.             |
        | decode/utf8-boundaries.md           | The characters at the edges of each sequence length are decoded.         |
        | decode/utf8-noncharacters.md        | Noncharacters are kept.                                                  |
        | decode/controls-in-markdown.md      | U+0000 and other controls are kept in a Markdown source.                 |

  Rule: decode.bom
    One UTF-8 byte order mark, the bytes EF BB BF, is removed from the very start of the body. Any other stays in the text as U+FEFF.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                        | pins                                                                            |
        | decode/bom-html-single.html  | One byte order mark is removed before parsing.                                  |
        | decode/bom-before-title.html | With the byte order mark gone, the title stays in the head and out of the text. |
        | decode/bom-interior.md       | An interior U+FEFF is kept, and shields the spaces before it.                   |
        | decode/bom-truncated.md      | Two bytes of a byte order mark are one U+FFFD.                                  |

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it finds the page thin

      Examples: Thin
        | input                       | pins                                                                             |
        | decode/bom-html-double.html | A second byte order mark is text, which opens the body and puts the title in it. |

  Rule: decode.replacement
    Bytes that are not UTF-8 become U+FFFD: one for each longest run of bytes that could have started a valid sequence, and one for each byte that could not.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                               | pins                                                                                      |
        | decode/utf8-above-max.md            | F4 90 80 80 is four U+FFFD.                                                               |
        | decode/utf8-encoded-surrogate.md    | ED A0 80 is three U+FFFD.                                                                 |
        | decode/utf8-overlong.md             | C0 AF is two U+FFFD.                                                                      |
        | decode/utf8-stray-continuations.md  | 80 80 is two U+FFFD, not one for the run.                                                 |
        | decode/utf8-truncated-three-byte.md | E2 82 is one U+FFFD, not one for each byte.                                               |
        | decode/utf8-truncated-four-byte.md  | A four-byte sequence cut anywhere is one U+FFFD, and the byte that cuts it is read again. |
        | decode/utf8-truncated-at-end.md     | A sequence cut by the end of the body is one U+FFFD.                                      |
        | decode/utf8-second-byte-ranges.md   | Overlong forms and leads above F4 give one U+FFFD for each byte.                          |
        | decode/utf8-surrogate-pair.md       | A surrogate pair in CESU-8 is six U+FFFD, not an emoji.                                   |
        | decode/utf8-invalid-in-html.html    | HTML is repaired before parsing, in text and attributes, and no markup is swallowed.      |

  Rule: decode.markdown
    A Markdown source skips extraction and conversion: its decoded text goes straight to normalization. It is never parsed, so HTML, entities, front matter, relative links and fence languages stay as written.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                              | pins                                                                                                |
        | decode/html-in-markdown.md         | HTML in a Markdown source is untouched.                                                             |
        | decode/markdown-not-rewritten.md   | Front matter, list markers, entities, comments, relative links and fence languages stay as written. |
        | decode/markdown-looks-like-html.md | A whole HTML document given as Markdown is not sniffed or parsed.                                   |

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>" fetched from "<url>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                | url                                | pins                                                             |
        | decode/html-looks-like-markdown.html | https://example.org/docs/readme.md | Markdown given as HTML is parsed as HTML, whatever the URL says. |

  Rule: decode.markdown-url
    The URL plays no part in the result for a Markdown source, and need not be valid.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>" fetched from "<url>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                          | url                                      | pins                                                           |
        | decode/markdown-invalid-url.md | not a url                                | An invalid URL is no error for a Markdown source.              |
        | decode/markdown-html-url.md    | https://example.com/a/index.html?x=1#top | A URL that ends in .html does not make a Markdown source HTML. |

  Rule: normalize.nfc
    The text is put into Unicode Normalization Form C. For an HTML source this happens after conversion, so it sees the Markdown with its escapes and resolved URLs.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                         | pins                                                                             |
        | normalize/nfc-after-turndown.html             | NFC runs on the Markdown, so marks join across elements.                         |
        | normalize/nfc-after-url-encoding.html         | A decomposed href is percent-encoded before NFC could compose it.                |
        | normalize/nfc-creates-unescaped-backtick.html | U+1FEF becomes a backtick after escaping has run.                                |
        | normalize/nfc-hangul.md                       | Leading, vowel and trailing jamo compose.                                        |
        | normalize/nfc-singletons.md                   | U+212B, U+2126 and U+2000 are mapped, and U+FB01 is not.                         |
        | normalize/nfc-unicode-15-mark.md              | U+10EFD, a mark of Unicode 15.0, is reordered.                                   |
        | normalize/nfc-composes.md                     | Decomposed letters compose, and composed ones stay.                              |
        | normalize/nfc-reorders.md                     | Marks are sorted by combining class, and one blocks the next of its class.       |
        | normalize/nfc-exclusions.md                   | Composition exclusions and compatibility ideographs come out decomposed.         |
        | normalize/nfc-not-compatibility.md            | Full-width forms, superscripts and no-break spaces are not folded as NFKC would. |
        | normalize/nfc-astral-no-false-pair.md         | Characters above U+FFFF do not compose as their low 16 bits would.               |

  Rule: normalize.long-runs
    A run of combining marks is ordered and composed as a whole, however long it is. No U+034F is inserted, and one that the source has is kept.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                  | pins                                                                                      |
        | normalize/nfc-30-marks.md              | A run of 30 marks is the longest that a stream-safe normalizer gets right.                |
        | normalize/nfc-31-compat-jamo.md        | A run of 31 U+3160 gets no U+034F.                                                        |
        | normalize/nfc-31-marks.md              | A run of 31 marks gets no U+034F, and its first mark composes.                            |
        | normalize/nfc-long-run-reorders.md     | Marks are sorted and composed across a whole run of over 30.                              |
        | normalize/nfc-long-run-at-edges.md     | Long runs are ordered at the very start of the text, without a base, and at its very end. |
        | normalize/nfc-long-run-among-others.md | The rest of a text that has a long run is normalized as usual.                            |
        | normalize/nfc-joiner-kept.md           | A U+034F in the source is kept, and stops composition and reordering.                     |

  Rule: normalize.newlines
    Each CR LF pair becomes one LF, and then each remaining CR becomes LF. No other character is changed into LF.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                             | pins                                                                  |
        | normalize/newlines-mixed.md       | CR LF is one newline, and a lone CR is one too, also next to another. |
        | normalize/newlines-others-kept.md | Other line separators do not become LF.                               |

  Rule: normalize.trailing-spaces
    Spaces and tabs are removed from the end of every line. A line ends at LF, U+2028, U+2029 or the end of the text.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                  | pins                                                                                |
        | normalize/eol-nbsp-kept.md             | A no-break space at the end of an interior line is kept.                            |
        | normalize/eol-not-vt-ff-nel.md         | U+000B, U+000C and U+0085 do not end a line.                                        |
        | normalize/eol-u2029-strips.md          | Spaces and tabs before U+2029 are removed.                                          |
        | normalize/eol-u2028-strips.md          | Spaces and tabs before U+2028 are removed, and those after it are kept.             |
        | normalize/hard-break-destroyed.md      | The two spaces of a hard line break are removed.                                    |
        | normalize/eol-spaces-and-tabs.md       | Any mix of trailing spaces and tabs goes, while indentation and interior runs stay. |
        | normalize/eol-other-whitespace-kept.md | Other whitespace at the end of a line stays, and shields the space before it.       |
        | normalize/eol-before-cr.md             | Spaces before CR and CR LF go too, after the line endings are converted.            |

  Rule: normalize.blank-lines
    Each run of three or more LF becomes two LF. This follows the removal of trailing spaces, so lines of only spaces and tabs count as empty.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                             | pins                                                                                     |
        | normalize/collapse-after-strip.md | Lines of only spaces count as empty when blank lines collapse.                           |
        | normalize/collapse-not-u2028.md   | Runs of U+2028 are not collapsed.                                                        |
        | normalize/fence-not-protected.md  | Blank lines and trailing spaces inside a fence are normalized, and its language is kept. |
        | normalize/blank-line-runs.md      | Runs of one and two newlines stay, and every longer run becomes two.                     |
        | normalize/blank-lines-after-cr.md | Runs of CR and CR LF collapse, because they are converted first.                         |
        | normalize/blank-line-nbsp-kept.md | A line that holds a no-break space or a form feed is not empty.                          |

  Rule: normalize.trim
    Whitespace, as ECMAScript defines it, is removed from both ends of the whole text. That includes U+FEFF and the indentation of the first line, and excludes U+0085 and U+001C to U+001F.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                      | pins                                                                                 |
        | normalize/bom-after-whitespace.md          | A U+FEFF after leading whitespace is trimmed.                                        |
        | normalize/bom-double.md                    | Every leading U+FEFF is trimmed.                                                     |
        | normalize/trim-full-set.md                 | All 25 ECMAScript whitespace characters are trimmed at both ends.                    |
        | normalize/trim-keeps-nel.md                | U+0085 is not trimmed.                                                               |
        | normalize/trim-keeps-zero-width.md         | U+180E and U+200B are not trimmed.                                                   |
        | normalize/trim-keeps-fs.md                 | U+001C is not trimmed.                                                               |
        | normalize/trim-keeps-gs.md                 | U+001D is not trimmed.                                                               |
        | normalize/trim-keeps-rs.md                 | U+001E is not trimmed.                                                               |
        | normalize/trim-keeps-us.md                 | U+001F is not trimmed.                                                               |
        | normalize/trim-keeps-nul.md                | U+0000 is not trimmed.                                                               |
        | normalize/trim-keeps-control-neighbours.md | U+0008 and U+000E, on either side of the ASCII whitespace controls, are not trimmed. |
        | normalize/trim-keeps-space-neighbours.md   | U+1FFF and U+200B, on either side of the typographic spaces, are not trimmed.        |
        | normalize/trim-first-line-indent.md        | The first line loses its indentation.                                                |

  Rule: normalize.final-newline
    One LF is appended to the trimmed text. The result is the canonical Markdown.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                             | pins                                          |
        | normalize/final-newline-added.md  | A text without a final newline gets one.      |
        | normalize/final-newline-single.md | A text with several final newlines keeps one. |

  Rule: normalize.idempotent
    Canonical Markdown, given again as a Markdown source, comes back byte for byte. So a contentHash can be recomputed from published canonical Markdown alone.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes
      And canonicalizing its Markdown again changes nothing

      Examples:
        | input                               | pins                                                                     |
        | normalize/idempotent-markdown.md    | A text that every pass changes is stable after one run.                  |
        | normalize/idempotent-html.html      | The canonical Markdown of an HTML page is stable as a Markdown source.   |
        | normalize/idempotent-replacement.md | Replacement characters and a long run of marks are stable after one run. |

  Rule: normalize.line-endings
    The same document with LF, CR LF or CR line endings has one contentHash and three different rawHashes. This holds for both formats.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                       | pins                                          |
        | normalize/endings-cr.html   | A lone CR in pre and in attributes equals LF. |
        | normalize/endings-crlf.html | CR LF in pre and in attributes equals LF.     |

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes
      And other line endings change only the rawHash

      Examples:
        | input                              | pins                                                                                           |
        | normalize/line-endings-markdown.md | A Markdown source has one contentHash under every line ending.                                 |
        | normalize/line-endings-html.html   | An HTML source has one contentHash under every line ending, in text, tags, attributes and pre. |

  Rule: thin.length
    A page is thin if its canonical Markdown, without the final newline, is shorter than 80 UTF-16 code units. A thin page has no contentHash and is not attested.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                        | pins                                                            |
        | thin/thin-80.md              | A text of 80 units is not thin.                                 |
        | thin/thin-astral-40.md       | 40 astral characters are 80 units, and not thin.                |
        | thin/thin-80-first-astral.md | U+10000 is the first character that counts as two units.        |
        | thin/thin-80-with-marks.md   | 40 graphemes of two characters each are 80 units, and not thin. |
        | thin/thin-html-80.html       | An HTML page that gives 80 units is not thin.                   |

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it finds the page thin

      Examples: Thin
        | input                           | pins                                                          |
        | thin/thin-79.md                 | A text of 79 units is thin: the final newline does not count. |
        | thin/thin-astral-39-plus-one.md | 39 astral characters and one letter are 79 units, and thin.   |
        | thin/thin-79-multibyte.md       | 79 units are thin, although they take 236 bytes.              |
        | thin/thin-html-79.html          | An HTML page that gives 79 units is thin.                     |

  Rule: thin.measured
    The length is that of the canonical Markdown, not of the source or its visible text. Markup, escapes, link destinations and interior whitespace count; what normalization removes does not.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                            | pins                                                                               |
        | thin/thin-after-nfc-grows.md     | 40 U+0958 become 80 units under NFC, and are not thin.                             |
        | thin/thin-interior-whitespace.md | Interior spaces and newlines count.                                                |
        | thin/thin-markup-counts.html     | Five characters of text reach 80 units with their markup, escape and resolved URL. |
        | thin/thin-nel-counts.md          | A U+0085 at either end counts, since it is not trimmed.                            |

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it finds the page thin

      Examples: Thin
        | input                          | pins                                                  |
        | thin/thin-after-nfc-shrinks.md | 158 units that compose to 79 are thin.                |
        | thin/thin-after-whitespace.md  | Whitespace that normalization removes does not count. |

  Rule: thin.empty
    A page can be reduced to nothing. Its canonical Markdown is then a single newline, and it is thin, which is not an error.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it finds the page thin

      Examples: Thin
        | input                        | pins                                                         |
        | thin/thin-empty.md           | An empty Markdown source is thin.                            |
        | thin/thin-empty-html.html    | An empty HTML source is thin.                                |
        | thin/thin-only-whitespace.md | A long source of only whitespace is thin.                    |
        | thin/thin-only-markup.html   | A page without text in its body is thin, whatever its title. |

  Rule: hash.raw
    The rawHash is the SHA-256 of the body exactly as received, before decoding: with its byte order mark, invalid bytes, line endings and whitespace. A thin page has one too.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                      | pins                                                                                 |
        | hash/raw-markdown-bytes.md | The rawHash covers the byte order mark, CR LF, invalid bytes and outer whitespace.   |
        | hash/raw-html-bytes.html   | The rawHash of HTML covers the bytes as served, not the stripped or serialized tree. |

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it finds the page thin

      Examples: Thin
        | input               | pins                                      |
        | hash/raw-of-thin.md | A thin page has a rawHash like any other. |

  Rule: hash.content
    The contentHash is the SHA-256 of the canonical Markdown in UTF-8, with its final newline and without a byte order mark. Nothing else is hashed: no title, URL or version.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                         | pins                                                                                  |
        | hash/content-equals-raw.md    | A source that is already canonical has equal hashes, final newline included.          |
        | hash/content-utf8.md          | The Markdown is hashed as UTF-8, with one four-byte sequence for an astral character. |
        | hash/content-leading-zeros.md | A hash keeps its leading zeros.                                                       |

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>" fetched from "<url>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                           | url                                    | pins                                                |
        | hash/content-without-title.html | https://example.com/other/place?page=2 | The title, the metadata and the URL are not hashed. |
