Feature: Snapshots
  A verifier captures, stores and reads responses without changing a byte. This feature is optional.
  docs/snapshots.md defines its ops, and each row is a vector under vectors/snapshot.

  Rule: snapshot.binary
    A PDF, PNG or JPEG keeps its bytes and an empty body, and its bodyHash covers the bytes. The presence of
    the bytes marks it as binary.

    Scenario Outline: <input>
      When the verifier runs "snapshot.capture" on "<input>"
      Then it gives the expected reply

      Examples:
        | input                       | pins                                               |
        | capture-pdf.json            | A PDF keeps bytes that are not UTF-8.              |
        | capture-png.json            | A PNG keeps its line endings.                      |
        | capture-jpeg.json           | A JPEG is binary.                                  |
        | capture-every-byte.json     | All 256 byte values survive.                       |
        | capture-empty-file.json     | An empty file is still marked as binary.           |
        | capture-binary-charset.json | Neither a charset nor ASCII bytes make a PDF text. |

  Rule: snapshot.kind
    A caller's hint gives the kind. Otherwise the first of html, pdf, image/png, image/jpeg and image/jpg that
    occurs in the lowercased Content-Type does, and otherwise it is text. /robots.txt is text wherever it
    would be binary.

    Scenario Outline: <input>
      When the verifier runs "snapshot.capture" on "<input>"
      Then it gives the expected reply

      Examples:
        | input                     | pins                                                        |
        | kind-any-case.json        | A marker is found anywhere in the header, in any case.      |
        | kind-jpg.json             | image/jpg is a JPEG.                                        |
        | kind-xhtml.json           | XHTML is html.                                              |
        | kind-html-before-pdf.json | html is looked for first, so HTML is never binary.          |
        | kind-other-image.json     | Another image is text, and keeps its bytes all the same.    |
        | kind-not-sniffed.json     | Without a header the kind is text, whatever the body holds. |
        | kind-hint-wins.json       | A hint overrides the header.                                |
        | kind-transcript.json      | A hint can name a transcript, which is text.                |
        | kind-robots.json          | robots.txt is never binary.                                 |

  Rule: snapshot.text
    Any other response keeps its bytes and its declared charset, and its bodyHash covers the bytes. Its body
    is decoded from them for reading, by the WHATWG label or else as UTF-8, less a BOM of that encoding.

    Scenario Outline: <input>
      When the verifier runs "snapshot.capture" on "<input>"
      Then it gives the expected reply

      Examples:
        | input                   | pins                                                                            |
        | capture-bom-crlf.json   | A BOM and CRLF are kept and hashed.                                             |
        | capture-latin1.json     | The label is stored unquoted and in lowercase, and the bytes are not converted. |
        | capture-empty-text.json | Empty text still has its bytes.                                                 |

    Scenario Outline: <input>
      When the verifier runs "snapshot.load" on "<input>"
      Then it gives the expected reply

      Examples:
        | input                   | pins                                           |
        | read-latin1.json        | iso-8859-1 is a label of windows-1252.         |
        | read-utf8-bom.json      | One BOM is removed.                            |
        | read-utf16-bom.json     | The BOM of a declared UTF-16 is removed.       |
        | read-other-bom.json     | The BOM of another encoding is text.           |
        | read-unknown-label.json | An unknown label means UTF-8.                  |
        | read-bad-utf8.json      | Bad UTF-8 reads as U+FFFD, and the bytes stay. |

  Rule: snapshot.lossy
    A response that offers only text is stored as text without bytes, with a bodyHash over its UTF-8, and the
    caller is warned.

    Scenario Outline: <input>
      When the verifier runs "snapshot.capture" on "<input>"
      Then it gives the expected reply

      Examples:
        | input           | pins                                                        |
        | lossy-pdf.json  | A PDF offered as text gets a warning, and no made-up bytes. |
        | lossy-html.json | HTML offered as text gets a warning, and no charset.        |

  Rule: snapshot.load
    A record loads if it has the required fields, has exactly one of the three shapes, and hashes to its
    bodyHash. Records from before bytes were kept load unchanged.

    Scenario Outline: <input>
      When the verifier runs "snapshot.load" on "<input>"
      Then it gives the expected reply

      Examples:
        | input                       | pins                                                                |
        | load-binary.json            | A binary record gives its bytes and an empty body.                  |
        | load-empty-binary.json      | Empty bytes are still bytes.                                        |
        | load-old-text.json          | An old record is hashed by the UTF-8 of its body.                   |
        | load-old-empty.json         | An empty body is not a marker of anything.                          |
        | load-old-pdf.json           | A PDF without bytes loads, and is not binary.                       |
        | corrupt-binary.json         | Changed binary bytes are noticed.                                   |
        | corrupt-old-text.json       | A changed body is noticed.                                          |
        | binary-hashed-as-text.json  | The hash of the bytes read as text does not do for a binary record. |
        | text-hashed-as-decoded.json | The hash of the decoded body does not do for text with bytes.       |
        | binary-with-body.json       | Only one of body and bytes is populated.                            |
        | binary-with-charset.json    | A binary record has no declaredCharset, not even null.              |
        | both-bytes.json             | A record has one field of bytes.                                    |
        | binary-html.json            | HTML is never binary.                                               |
        | old-with-charset.json       | A charset needs bytes.                                              |
        | bytes-without-charset.json  | Text with bytes states its charset, if only as null.                |
        | no-body-at-all.json         | A missing body is not an empty one.                                 |
        | bad-base64.json             | A character that is not base64 is refused, not skipped.             |
        | url-missing.json            | A record without a url does not load.                               |
        | status-as-string.json       | A field must have its type.                                         |

  Rule: snapshot.save
    A record that is loaded and saved keeps every field. Its path comes from its source ID, time and hash, and
    never leaves the store.

    Scenario Outline: <input>
      When the verifier runs "snapshot.save" on "<input>"
      Then it gives the expected reply

      Examples:
        | input                    | pins                                                             |
        | save-binary.json         | Binary bytes are written as base64, beside an empty body.        |
        | save-empty-binary.json   | Empty bytes are not left out.                                    |
        | save-text.json           | Text with bytes is written without a body.                       |
        | save-old.json            | An old record does not gain bytes.                               |
        | save-unknown-fields.json | Unknown fields are kept.                                         |
        | path-unsafe-runs.json    | Each unsafe run becomes one dash, and dashes are trimmed.        |
        | path-long-id.json        | The ID is cut to 80 characters after trimming, and hashed whole. |
        | path-empty-id.json       | An ID with nothing safe in it is called source.                  |
        | path-climbing-id.json    | An ID cannot climb out of the store.                             |
        | path-climbing-time.json  | A time that would climb out is refused.                          |

  Rule: snapshot.replay
    A store lists the snapshots of one source, newest first, and by the greater bodyHash among equals. It
    shares no bytes with its callers.

    Scenario Outline: <input>
      When the verifier runs "snapshot.replay" on "<input>"
      Then it gives the expected reply

      Examples:
        | input                     | pins                                                                |
        | replay-binary-copied.json | Binary bytes are copied on the way in and out.                      |
        | replay-text-copied.json   | Text bytes are copied on the way in and out.                        |
        | replay-order.json         | The order is by time and then hash, and other sources are left out. |

  Rule: snapshot.extract
    The caller's extractor for PDFs or for images gets the exact bytes of a binary snapshot. Without the
    extractor, or without the bytes, there is an error and no text.

    Scenario Outline: <input>
      When the verifier runs "snapshot.extract" on "<input>"
      Then it gives the expected reply

      Examples:
        | input                           | pins                                                   |
        | extract-pdf.json                | The PDF extractor gets all 256 byte values.            |
        | extract-png.json                | A PNG goes to the image extractor.                     |
        | extract-jpeg.json               | A JPEG goes to the image extractor.                    |
        | extract-empty-file.json         | An empty file is handed over too.                      |
        | extract-text.json               | Text goes to no extractor.                             |
        | extract-no-pdf-extractor.json   | A missing PDF extractor is an error, not empty text.   |
        | extract-no-image-extractor.json | A missing image extractor is an error, not empty text. |
        | extract-lossy-pdf.json          | Lossy text is not passed off as the file.              |
