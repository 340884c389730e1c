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

      @core
      Examples:
        | input                             | pins                                                                  |
        | everyday/wrong-charset-label.html | A page that is labelled Latin-1 and served as UTF-8 is read as UTF-8. |

  Rule: decode.bom
    One UTF-8 byte order mark, the bytes EF BB BF, is removed from the very start of the body. Any other stays in the text as U+FEFF.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                        | pins                                                                             |
        | decode/bom-html-single.html  | One byte order mark is removed before parsing.                                   |
        | decode/bom-before-title.html | With the byte order mark gone, the title stays in the head and out of the text.  |
        | decode/bom-html-double.html  | A second byte order mark is text, which opens the body and puts the title in it. |
        | decode/bom-interior.md       | An interior U+FEFF is kept, and shields the spaces before it.                    |

      @core
      Examples:
        | input                                    | pins                                             |
        | everyday/saved-with-byte-order-mark.html | A byte order mark before the doctype is dropped. |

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
        | decode/bom-truncated.md             | Two bytes of a byte order mark are one U+FFFD.                                            |

      @core
      Examples:
        | input                      | pins                                                 |
        | everyday/latin-1-page.html | Each accented byte of a Latin-1 page becomes U+FFFD. |

  Rule: decode.markdown
    A Markdown source skips extraction and conversion: its decoded text goes straight to normalization. It is never parsed, so HTML, entities, front matter, relative links and fence languages stay as written.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                         | pins                                                                                                |
        | decode/html-in-markdown.md                    | HTML in a Markdown source is untouched.                                                             |
        | decode/markdown-not-rewritten.md              | Front matter, list markers, entities, comments, relative links and fence languages stay as written. |
        | decode/markdown-looks-like-html.md            | A whole HTML document given as Markdown is not sniffed or parsed.                                   |
        | decode/markdown-keeps-invisible-characters.md | Control, invisible and typographic characters pass through a Markdown source unchanged.             |
        | decode/markdown-keeps-tabs.md                 | Tabs at the start of a line and within it are not expanded.                                         |

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>" fetched from "<url>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                | url                                | pins                                                             |
        | decode/html-looks-like-markdown.html | https://example.org/docs/readme.md | Markdown given as HTML is parsed as HTML, whatever the URL says. |

      @core
      Examples:
        | input                                   | url                                                   | pins                                                                      |
        | address/page-about-a-markdown-file.html | https://example.org/harbour/guide/blob/main/README.md | An address that ends in .md does not make an HTML page a Markdown source. |

  Rule: decode.markdown-url
    The URL plays no part in the result for a Markdown source, and need not be valid.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>" fetched from "<url>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                          | url                                      | pins                                                           |
        | decode/markdown-invalid-url.md | not a url                                | An invalid URL is no error for a Markdown source.              |
        | decode/markdown-html-url.md    | https://example.com/a/index.html?x=1#top | A URL that ends in .html does not make a Markdown source HTML. |

  Rule: parse.document
    The page is parsed as a whole HTML document with scripting off, so noscript holds elements. No script runs, and there is no limit on nesting.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                  | pins                                                                                                |
        | jsdom/xhtml-is-parsed-as-html.html     | A page that declares itself XHTML is parsed as HTML all the same.                                   |
        | jsdom/directives-are-not-followed.html | Nothing is loaded or obeyed: not noindex, a refresh, or a frame's srcdoc.                           |
        | jsdom/xnet-noscript-raw-text.html      | A noscript element holds elements, because scripting is off.                                        |
        | jsdom/depth-500-emphasis.html          | Markup below 500 nested elements is intact.                                                         |
        | jsdom/depth-520-emphasis.html          | Markup below 520 nested elements is intact, where browsers and later versions of domino flatten it. |
        | jsdom/shadow-root-is-a-template.html   | A declarative shadow root is an ordinary template.                                                  |

      @core
      Examples:
        | input                              | pins                                                                               |
        | ports/notice-only-in-noscript.html | The page is parsed with scripting off, so the markup in a noscript makes elements. |

  Rule: parse.quirks
    The doctype decides quirks mode as in the standard. In quirks mode a table start tag leaves an open p open, and otherwise closes it.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                                                | pins                                                                                                                                   |
        | doctype/doctype-missing.html                                         | A page without a doctype is in quirks mode.                                                                                            |
        | doctype/doctype-plain.html                                           | The plain doctype counts in any case, after whitespace and comments.                                                                   |
        | doctype/doctype-late.html                                            | A doctype after a tag is ignored.                                                                                                      |
        | doctype/doctype-second.html                                          | A second doctype is ignored.                                                                                                           |
        | doctype/doctype-other-name.html                                      | Another name means quirks mode.                                                                                                        |
        | doctype/doctype-junk.html                                            | Anything but an identifier after the name means quirks mode.                                                                           |
        | doctype/doctype-public-missing.html                                  | PUBLIC without an identifier means quirks mode.                                                                                        |
        | doctype/doctype-public-unquoted.html                                 | An unquoted identifier means quirks mode.                                                                                              |
        | doctype/doctype-public-unclosed.html                                 | An unclosed identifier means quirks mode.                                                                                              |
        | doctype/doctype-public-junk.html                                     | Anything but a system identifier after the public one means quirks mode.                                                               |
        | doctype/doctype-public-only.html                                     | An unlisted public identifier alone is not quirks mode.                                                                                |
        | doctype/doctype-system-missing.html                                  | SYSTEM without an identifier means quirks mode.                                                                                        |
        | doctype/doctype-system-junk.html                                     | What follows a system identifier is ignored.                                                                                           |
        | doctype/doctype-ibm-system.html                                      | The one listed system identifier means quirks mode.                                                                                    |
        | doctype/doctype-ibm-after-public.html                                | The listed system identifier counts after a public one too.                                                                            |
        | doctype/doctype-xhtml-transitional.html                              | Limited-quirks mode counts as no-quirks.                                                                                               |
        | doctype/doctype-401-transitional.html                                | HTML 4.01 Transitional without a system identifier is quirks mode.                                                                     |
        | doctype/doctype-401-frameset.html                                    | HTML 4.01 Frameset without a system identifier is quirks mode.                                                                         |
        | doctype/doctype-401-with-system.html                                 | With a system identifier, even an empty one, HTML 4.01 Transitional is not quirks mode.                                                |
        | doctype/doctype-whole-value-only.html                                | A listed whole value does not count as a prefix.                                                                                       |
        | doctype/quirks-exact-w3o-w3-html-strict-3-0-en.html                  | The public identifier -//W3O//DTD W3 HTML STRICT 3.0//EN// means quirks mode.                                                          |
        | doctype/quirks-exact-w3c-html-4-0-transitional-en.html               | The public identifier -/W3C/DTD HTML 4.0 TRANSITIONAL/EN means quirks mode.                                                            |
        | doctype/quirks-exact-html.html                                       | The public identifier HTML means quirks mode.                                                                                          |
        | doctype/quirks-silmaril-html-pro-v0r11-19970101.html                 | A public identifier that starts with +//SILMARIL//DTD HTML PRO V0R11 19970101// means quirks mode.                                     |
        | doctype/quirks-advasoft-ltd-html-3-0-aswedit-extensions.html         | A public identifier that starts with -//ADVASOFT LTD//DTD HTML 3.0 ASWEDIT + EXTENSIONS// means quirks mode.                           |
        | doctype/quirks-as-html-3-0-aswedit-extensions.html                   | A public identifier that starts with -//AS//DTD HTML 3.0 ASWEDIT + EXTENSIONS// means quirks mode.                                     |
        | doctype/quirks-ietf-html-2-0-level-1.html                            | A public identifier that starts with -//IETF//DTD HTML 2.0 LEVEL 1// means quirks mode.                                                |
        | doctype/quirks-ietf-html-2-0-level-2.html                            | A public identifier that starts with -//IETF//DTD HTML 2.0 LEVEL 2// means quirks mode.                                                |
        | doctype/quirks-ietf-html-2-0-strict-level-1.html                     | A public identifier that starts with -//IETF//DTD HTML 2.0 STRICT LEVEL 1// means quirks mode.                                         |
        | doctype/quirks-ietf-html-2-0-strict-level-2.html                     | A public identifier that starts with -//IETF//DTD HTML 2.0 STRICT LEVEL 2// means quirks mode.                                         |
        | doctype/quirks-ietf-html-2-0-strict.html                             | A public identifier that starts with -//IETF//DTD HTML 2.0 STRICT// means quirks mode.                                                 |
        | doctype/quirks-ietf-html-2-0.html                                    | A public identifier that starts with -//IETF//DTD HTML 2.0// means quirks mode.                                                        |
        | doctype/quirks-ietf-html-2-1e.html                                   | A public identifier that starts with -//IETF//DTD HTML 2.1E// means quirks mode.                                                       |
        | doctype/quirks-ietf-html-3-0.html                                    | A public identifier that starts with -//IETF//DTD HTML 3.0// means quirks mode.                                                        |
        | doctype/quirks-ietf-html-3-2-final.html                              | A public identifier that starts with -//IETF//DTD HTML 3.2 FINAL// means quirks mode.                                                  |
        | doctype/quirks-ietf-html-3-2.html                                    | A public identifier that starts with -//IETF//DTD HTML 3.2// means quirks mode.                                                        |
        | doctype/quirks-ietf-html-3.html                                      | A public identifier that starts with -//IETF//DTD HTML 3// means quirks mode.                                                          |
        | doctype/quirks-ietf-html-level-0.html                                | A public identifier that starts with -//IETF//DTD HTML LEVEL 0// means quirks mode.                                                    |
        | doctype/quirks-ietf-html-level-1.html                                | A public identifier that starts with -//IETF//DTD HTML LEVEL 1// means quirks mode.                                                    |
        | doctype/quirks-ietf-html-level-2.html                                | A public identifier that starts with -//IETF//DTD HTML LEVEL 2// means quirks mode.                                                    |
        | doctype/quirks-ietf-html-level-3.html                                | A public identifier that starts with -//IETF//DTD HTML LEVEL 3// means quirks mode.                                                    |
        | doctype/quirks-ietf-html-strict-level-0.html                         | A public identifier that starts with -//IETF//DTD HTML STRICT LEVEL 0// means quirks mode.                                             |
        | doctype/quirks-ietf-html-strict-level-1.html                         | A public identifier that starts with -//IETF//DTD HTML STRICT LEVEL 1// means quirks mode.                                             |
        | doctype/quirks-ietf-html-strict-level-2.html                         | A public identifier that starts with -//IETF//DTD HTML STRICT LEVEL 2// means quirks mode.                                             |
        | doctype/quirks-ietf-html-strict-level-3.html                         | A public identifier that starts with -//IETF//DTD HTML STRICT LEVEL 3// means quirks mode.                                             |
        | doctype/quirks-ietf-html-strict.html                                 | A public identifier that starts with -//IETF//DTD HTML STRICT// means quirks mode.                                                     |
        | doctype/quirks-ietf-html.html                                        | A public identifier that starts with -//IETF//DTD HTML// means quirks mode.                                                            |
        | doctype/quirks-metrius-metrius-presentational.html                   | A public identifier that starts with -//METRIUS//DTD METRIUS PRESENTATIONAL// means quirks mode.                                       |
        | doctype/quirks-microsoft-internet-explorer-2-0-html-strict.html      | A public identifier that starts with -//MICROSOFT//DTD INTERNET EXPLORER 2.0 HTML STRICT// means quirks mode.                          |
        | doctype/quirks-microsoft-internet-explorer-2-0-html.html             | A public identifier that starts with -//MICROSOFT//DTD INTERNET EXPLORER 2.0 HTML// means quirks mode.                                 |
        | doctype/quirks-microsoft-internet-explorer-2-0-tables.html           | A public identifier that starts with -//MICROSOFT//DTD INTERNET EXPLORER 2.0 TABLES// means quirks mode.                               |
        | doctype/quirks-microsoft-internet-explorer-3-0-html-strict.html      | A public identifier that starts with -//MICROSOFT//DTD INTERNET EXPLORER 3.0 HTML STRICT// means quirks mode.                          |
        | doctype/quirks-microsoft-internet-explorer-3-0-html.html             | A public identifier that starts with -//MICROSOFT//DTD INTERNET EXPLORER 3.0 HTML// means quirks mode.                                 |
        | doctype/quirks-microsoft-internet-explorer-3-0-tables.html           | A public identifier that starts with -//MICROSOFT//DTD INTERNET EXPLORER 3.0 TABLES// means quirks mode.                               |
        | doctype/quirks-netscape-comm-corp-html.html                          | A public identifier that starts with -//NETSCAPE COMM. CORP.//DTD HTML// means quirks mode.                                            |
        | doctype/quirks-netscape-comm-corp-strict-html.html                   | A public identifier that starts with -//NETSCAPE COMM. CORP.//DTD STRICT HTML// means quirks mode.                                     |
        | doctype/quirks-oreilly-and-associates-html-2-0.html                  | A public identifier that starts with -//O'REILLY AND ASSOCIATES//DTD HTML 2.0// means quirks mode.                                     |
        | doctype/quirks-oreilly-and-associates-html-extended-1-0.html         | A public identifier that starts with -//O'REILLY AND ASSOCIATES//DTD HTML EXTENDED 1.0// means quirks mode.                            |
        | doctype/quirks-oreilly-and-associates-html-extended-relaxed-1-0.html | A public identifier that starts with -//O'REILLY AND ASSOCIATES//DTD HTML EXTENDED RELAXED 1.0// means quirks mode.                    |
        | doctype/quirks-softquad-software-hotmetal-pro-6-0.html               | A public identifier that starts with -//SOFTQUAD SOFTWARE//DTD HOTMETAL PRO 6.0::19990601::EXTENSIONS TO HTML 4.0// means quirks mode. |
        | doctype/quirks-softquad-hotmetal-pro-4-0.html                        | A public identifier that starts with -//SOFTQUAD//DTD HOTMETAL PRO 4.0::19971010::EXTENSIONS TO HTML 4.0// means quirks mode.          |
        | doctype/quirks-spyglass-html-2-0-extended.html                       | A public identifier that starts with -//SPYGLASS//DTD HTML 2.0 EXTENDED// means quirks mode.                                           |
        | doctype/quirks-sq-html-2-0-hotmetal-extensions.html                  | A public identifier that starts with -//SQ//DTD HTML 2.0 HOTMETAL + EXTENSIONS// means quirks mode.                                    |
        | doctype/quirks-sun-microsystems-corp-hotjava-html.html               | A public identifier that starts with -//SUN MICROSYSTEMS CORP.//DTD HOTJAVA HTML// means quirks mode.                                  |
        | doctype/quirks-sun-microsystems-corp-hotjava-strict-html.html        | A public identifier that starts with -//SUN MICROSYSTEMS CORP.//DTD HOTJAVA STRICT HTML// means quirks mode.                           |
        | doctype/quirks-w3c-html-3-1995-03-24.html                            | A public identifier that starts with -//W3C//DTD HTML 3 1995-03-24// means quirks mode.                                                |
        | doctype/quirks-w3c-html-3-2-draft.html                               | A public identifier that starts with -//W3C//DTD HTML 3.2 DRAFT// means quirks mode.                                                   |
        | doctype/quirks-w3c-html-3-2-final.html                               | A public identifier that starts with -//W3C//DTD HTML 3.2 FINAL// means quirks mode.                                                   |
        | doctype/quirks-w3c-html-3-2.html                                     | A public identifier that starts with -//W3C//DTD HTML 3.2// means quirks mode.                                                         |
        | doctype/quirks-w3c-html-3-2s-draft.html                              | A public identifier that starts with -//W3C//DTD HTML 3.2S DRAFT// means quirks mode.                                                  |
        | doctype/quirks-w3c-html-4-0-frameset.html                            | A public identifier that starts with -//W3C//DTD HTML 4.0 FRAMESET// means quirks mode.                                                |
        | doctype/quirks-w3c-html-4-0-transitional.html                        | A public identifier that starts with -//W3C//DTD HTML 4.0 TRANSITIONAL// means quirks mode.                                            |
        | doctype/quirks-w3c-html-experimental-19960712.html                   | A public identifier that starts with -//W3C//DTD HTML EXPERIMENTAL 19960712// means quirks mode.                                       |
        | doctype/quirks-w3c-html-experimental-970421.html                     | A public identifier that starts with -//W3C//DTD HTML EXPERIMENTAL 970421// means quirks mode.                                         |
        | doctype/quirks-w3c-w3-html.html                                      | A public identifier that starts with -//W3C//DTD W3 HTML// means quirks mode.                                                          |
        | doctype/quirks-w3o-w3-html-3-0.html                                  | A public identifier that starts with -//W3O//DTD W3 HTML 3.0// means quirks mode.                                                      |
        | doctype/quirks-webtechs-mozilla-html-2-0.html                        | A public identifier that starts with -//WEBTECHS//DTD MOZILLA HTML 2.0// means quirks mode.                                            |
        | doctype/quirks-webtechs-mozilla-html.html                            | A public identifier that starts with -//WEBTECHS//DTD MOZILLA HTML// means quirks mode.                                                |
        | doctype/doctype-401-transitional-near-miss.html                      | Another HTML 4.01 identifier is not quirks mode.                                                                                       |
        | doctype/public-with-tabs.html                                        | One or more tabs may separate the parts of a public doctype.                                                                           |
        | doctype/system-with-tabs.html                                        | One or more tabs may separate the parts of a system doctype.                                                                           |
        | doctype/public-with-line-feeds.html                                  | One or more line feeds may separate the parts of a public doctype.                                                                     |
        | doctype/system-with-line-feeds.html                                  | One or more line feeds may separate the parts of a system doctype.                                                                     |
        | doctype/public-with-form-feeds.html                                  | One or more form feeds may separate the parts of a public doctype.                                                                     |
        | doctype/system-with-form-feeds.html                                  | One or more form feeds may separate the parts of a system doctype.                                                                     |
        | doctype/public-with-spaces.html                                      | One or more spaces may separate the parts of a public doctype.                                                                         |
        | doctype/system-with-spaces.html                                      | One or more spaces may separate the parts of a system doctype.                                                                         |
        | doctype/spaced-single-quotes.html                                    | Both identifiers may be in single quotes, after whitespace.                                                                            |
        | doctype/spaced-single-system.html                                    | A lone system identifier may be in single quotes, after whitespace.                                                                    |
        | doctype/unspaced-double-public.html                                  | No space is needed before a public or a system identifier in double quotes.                                                            |
        | doctype/unspaced-double-system.html                                  | No space is needed between SYSTEM and an identifier in double quotes.                                                                  |
        | doctype/nul-in-double-quoted-ids.html                                | U+0000 in double quotes is not dropped, so neither identifier is a quirky one.                                                         |
        | doctype/unspaced-single-public.html                                  | No space is needed before a public or a system identifier in single quotes.                                                            |
        | doctype/unspaced-single-system.html                                  | No space is needed between SYSTEM and an identifier in single quotes.                                                                  |
        | doctype/nul-in-single-quoted-ids.html                                | U+0000 in single quotes is not dropped, so neither identifier is a quirky one.                                                         |
        | doctype/public-id-then-letter.html                                   | A letter right after the public identifier gives quirks mode.                                                                          |
        | doctype/nul-before-name.html                                         | U+0000 before the name gives quirks mode.                                                                                              |
        | doctype/nul-in-name.html                                             | U+0000 in the name gives quirks mode.                                                                                                  |
        | doctype/nul-after-system-id.html                                     | U+0000 after the system identifier is ignored like anything else there.                                                                |

      @core
      Examples:
        | input                              | pins                                                                                 |
        | gaps/table-closes-paragraph.html   | With the usual doctype, even after blank lines, a table closes an open paragraph.    |
        | gaps/xhtml-strict-doctype.html     | After an XML declaration and the doctype of XHTML, a table closes an open paragraph. |
        | gaps/html-4-doctype.html           | HTML 4.01 Transitional with its system identifier is not quirks mode.                |
        | gaps/html-4-doctype-alone.html     | HTML 4.01 Transitional without a system identifier is quirks mode.                   |
        | gaps/html-3-doctype.html           | HTML 3.2 is quirks mode.                                                             |
        | everyday/page-without-doctype.html | Without a doctype, a table stays inside its paragraph.                               |

  Rule: parse.fragment
    When extraction parses markup again, it parses a fragment with scripting on and quirks mode off, whatever the page's mode was.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                      | pins                                                                                        |
        | jsdom/retry-is-not-quirks.html             | A retry parses without quirks, so its table closes the hidden paragraph of a quirks page.   |
        | jsdom/retry-has-scripting.html             | A retry reads noscript as raw text.                                                         |
        | jsdom/retry-drops-body-tags.html           | A fragment drops the tags of body and frameset.                                             |
        | jsdom/retry-foreign-end-tag.html           | In a fragment with no HTML element open, an end tag that matches nothing in SVG is dropped. |
        | jsdom/retry-finds-svg-html.html            | In a fragment, an SVG html element leads a reset to before the head.                        |
        | jsdom/retry-noscript-in-article.html       | In a retry, nothing inside a noscript stays open.                                           |
        | jsdom/retry-body-tag-sets-nothing.html     | In a fragment, a body tag sets no attributes on the outermost element.                      |
        | jsdom/retry-frameset-replaces-nothing.html | In a fragment, a frameset tag is dropped even before any content.                           |
        | jsdom/retry-noscript-in-head.html          | A noscript is raw text in the head of a fragment too.                                       |
        | jsdom/retry-fosters-without-table.html     | Without a table, stray text goes to the end of the fragment.                                |
        | jsdom/retry-frameset-end-at-root.html      | A frameset end tag does not close the root of a fragment.                                   |
        | jsdom/retry-optgroup-end-at-root.html      | An optgroup end tag is dropped when nothing is open.                                        |

      @core
      Examples:
        | input                                | pins                                                                                    |
        | gaps/tables-on-a-second-attempt.html | A later attempt parses the body again, and a table within a cell leaves that cell open. |

  Rule: parse.stray-text
    Text that must leave a table joins the text node just before the table. If there is none, it goes to the end of the table's parent, after the table.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                    | pins                                                                                                  |
        | jsdom/table-stray-text.html              | Stray text lands after a table that no text precedes.                                                 |
        | jsdom/stray-text-joins-earlier-text.html | Stray text joins a text node before the table, even one of whitespace.                                |
        | jsdom/stray-text-after-element.html      | Once an element has been moved before the table, later text lands after it.                           |
        | jsdom/stray-text-after-comment.html      | A comment before the table keeps stray text from joining the text before it.                          |
        | jsdom/stray-text-word-nodes.html         | Stray text after a table is one node for each word and each space, which extraction wraps one by one. |
        | jsdom/stray-text-drops-nul.html          | U+0000 in stray text is dropped, and adds nothing to the length of the article.                       |

  Rule: parse.repeated-root
    A second html or body start tag sets all its attributes on the first element, and replaces the values of those that it already has.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                               | pins                                                                       |
        | jsdom/second-body-overwrites.html   | A second body tag overwrites an attribute.                                 |
        | jsdom/second-html-overwrites.html   | A second html tag overwrites an attribute.                                 |
        | jsdom/html-tag-in-select.html       | An html tag in a select sets attributes.                                   |
        | jsdom/html-tag-in-column-group.html | An html tag in a column group sets attributes.                             |
        | jsdom/html-tag-in-template.html     | An html tag in a template is dropped, and so is a body tag.                |
        | jsdom/html-tag-in-frameset.html     | An html tag in a frameset sets attributes.                                 |
        | jsdom/third-html-overwrites.html    | A third html tag replaces what the second added, with its own first value. |

      @core
      Examples:
        | input                     | pins                                                                                |
        | gaps/second-body-tag.html | A second doctype, html or body tag, as an included file brings them, opens nothing. |

  Rule: parse.select
    A select holds only text, option, optgroup, hr, script and template. Other tags inside it are dropped and their text is kept.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                          | pins                                                                                                                 |
        | jsdom/select-modern-content.html               | Markup inside a select is dropped in the page.                                                                       |
        | jsdom/select-modern-content-fallback.html      | Markup inside a select is dropped and its text kept, in both parses.                                                 |
        | jsdom/select-closers.html                      | Only input, keygen, textarea and the tags of select close a select outside a table.                                  |
        | jsdom/select-in-cell-start-tags.html           | In a table, eight start tags close a select.                                                                         |
        | jsdom/select-in-cell-end-tags.html             | In a table, the end tag of an open table part closes a select.                                                       |
        | jsdom/select-in-table-modes.html               | A select in any part of a table gives way to a cell, also after a template inside it.                                |
        | jsdom/select-option-structure.html             | Options and groups close each other, as shown by the forms that ten visible commas save from cleaning.               |
        | jsdom/select-not-in-scope.html                 | The mode that a foreign select has set outlasts that element, and still drops HTML tags.                             |
        | reparse/second-start-tags-in-table-select.html | In the second parse, the start tag of a table or of most of its parts closes a select in a cell.                     |
        | jsdom/end-tags-in-table-select.html            | The end tag of a table or of a part closes a select in a cell if that element is open.                               |
        | reparse/second-end-tags-in-table-select.html   | In the second parse, the end tag of a table or of a part closes a select in a cell if that element is open.          |
        | jsdom/select-closed-from-group.html            | A select, input, keygen or textarea tag closes a select, also from within an option in a group.                      |
        | reparse/second-select-closers.html             | In the second parse, a select, input, keygen or textarea tag closes a select, also from within an option in a group. |
        | jsdom/options-and-groups.html                  | Options and groups close each other, and their end tags close nothing else.                                          |
        | reparse/second-options-and-groups.html         | In the second parse, options and groups close each other, and their end tags close nothing else.                     |
        | reparse/second-markup-in-select.html           | In the second parse, a select keeps comments, scripts and templates, and is still open after them.                   |
        | reparse/second-select-mode-outside-table.html  | In the second parse, after a template, a select outside a table still drops table tags.                              |
        | jsdom/group-end-keeps-outer-group.html         | The end tag of optgroup in a select does not close the select, even if an optgroup is around it.                     |
        | reparse/second-select-reset-outside-table.html | In the second parse, when a template ends in a select that is outside any table, table tags stay dropped.            |
        | jsdom/select-scope-skips-foreign.html          | A foreign select is not in select scope, so select, input and textarea tags close nothing and are dropped.           |
        | tree/input-ends-in-table-select.html           | The input may end in a select in a cell.                                                                             |
        | reparse/second-input-ends-in-select.html       | In the second parse, the input may end in a select.                                                                  |

      @strip
      Examples:
        | input                                 | pins                                                                          |
        | jsdom/select-drops-raw-text-tags.html | In a select, script and template work, and the tags of style are dropped.     |
        | jsdom/markup-in-select.html           | A select keeps comments, scripts and templates, and is still open after them. |

      @core
      Examples:
        | input                           | pins                                                                                      |
        | gaps/options-count-as-text.html | The text of a select counts while its block is scored, although cleaning then removes it. |

  Rule: parse.section-end
    In a row, the end tag of tbody, thead or tfoot closes the row even if no section of that name is open.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                              | pins                                                                        |
        | jsdom/section-end-closes-row.html  | The end tag of a section that is not open closes the row.                   |
        | jsdom/section-end-without-row.html | In a template, a section end tag closes the template as if it were the row. |

  Rule: parse.table-scope
    Table scope ends only at table and html, so a table tag inside a template can close the template and elements outside it.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                     | pins                                                                                              |
        | jsdom/table-end-inside-template.html      | A table end tag inside a template closes the table outside it.                                    |
        | jsdom/template-content-modes.html         | The first tag in a template decides which table end tags can close it.                            |
        | jsdom/template-closed-by-table-parts.html | Whether a table tag gets out of a template depends on the section or row that is open outside it. |
        | jsdom/section-scope-skips-foreign.html    | An SVG or MathML element named html does not end table scope.                                     |

  Rule: parse.adoption
    The end tag of a formatting element always acts on the last element of that name in the list of active formatting elements, even if the current node has that name and is not in the list.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                  | pins                                                                                         |
        | jsdom/adoption-skips-current-node.html | The end tag for a current node that has left the list closes the listed element further out. |
        | jsdom/adoption-scope-by-name.html      | A listed element out of scope is adopted when another of its name is in scope.               |
        | jsdom/form-scope-by-name.html          | A form end tag generates implied end tags when any form is in scope.                         |

  Rule: parse.foreign-names
    An open SVG or MathML element counts as the HTML element of the same name for implied end tags, and for an end tag that has no rule of its own.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                        | pins                                                                                   |
        | jsdom/end-tag-matches-integration-point.html | An end tag closes an integration point with HTML open inside it, except foreignObject. |
        | jsdom/implied-end-of-svg-option.html         | Implied end tags close an SVG element named option.                                    |

  Rule: parse.foreign-reset
    Resetting the insertion mode ignores namespaces, so an open SVG or MathML element named like a table part, select, template, frameset or html selects that element's mode.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                       | pins                                                                                             |
        | jsdom/reset-finds-svg-row.html              | After a table inside an SVG tr, the parser is in a row.                                          |
        | jsdom/reset-finds-svg-select.html           | After a table inside an SVG select, the parser drops tags as in a select.                        |
        | jsdom/reset-finds-svg-template.html         | After a table inside an SVG template, the parser drops the rest of the page.                     |
        | jsdom/reset-empties-the-stack.html          | A select that is closed without being open empties the stack, and the tree stands.               |
        | jsdom/reset-finds-svg-html.html             | After a table inside an SVG html element, a body tag opens a second body.                        |
        | jsdom/reset-finds-svg-html-on-retry.html    | In the fragment of a retry, an SVG html element lets a body tag open a body too.                 |
        | jsdom/reset-finds-svg-frameset.html         | After a table inside an SVG frameset, text is dropped and a frameset end tag closes any element. |
        | jsdom/reset-cell-ignores-end-tags.html      | After a reset to an SVG cell, the end tags of a caption and of cells are dropped.                |
        | jsdom/reset-caption-not-open.html           | After a reset to an SVG caption that has ended, table tags are dropped.                          |
        | jsdom/reset-row-not-open.html               | After a reset to an SVG row that has ended, the tags that would close it are dropped.            |
        | jsdom/reset-select-behind-svg-template.html | An SVG template hides a table from the reset of a select.                                        |
        | jsdom/reset-table-inside-formatting.html    | A table can be the block that leaves a formatting element in another table.                      |
        | jsdom/reset-in-template-then-end.html       | A template end tag still works after a reset to an SVG html element.                             |
        | jsdom/reset-frameset-ends-once.html         | After a reset to an SVG frameset, only the first frameset end tag closes anything.               |
        | jsdom/reset-frameset-then-html-end.html     | Whitespace after a frameset reopens formatting only after the html end tag.                      |
        | jsdom/reset-second-body-is-special.html     | A second body stops the search for an end tag.                                                   |
        | jsdom/reset-finds-svg-colgroup.html         | After a reset to an SVG colgroup that has ended, text keeps only its whitespace.                 |
        | jsdom/html-tag-after-empty-stack.html       | An html tag sets attributes even after the stack was emptied.                                    |
        | jsdom/foreign-cell-drops-row.html           | When a foreign td has set the mode, a tr start tag finds no cell to close and is dropped.        |

  Rule: parse.carriage-return
    A carriage return, which only a character reference can give, is not whitespace to tree construction.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                   | pins                                                                        |
        | jsdom/carriage-return-leaves-table.html | A carriage return from a reference is moved out of a table like other text. |
        | jsdom/carriage-return-opens-body.html   | A carriage return from a reference opens the body.                          |

  Rule: token.newlines
    Before tokenizing, each CR LF pair and each other CR becomes one LF. One LF right after a pre, listing or textarea start tag is dropped.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                           | pins                                                                                             |
        | tokens/cr-charref-in-pre.html                   | A carriage return from a reference survives the first parse and becomes a newline in the second. |
        | tokens/newline-forms-in-pre.html                | CR LF and a lone CR each become one newline before the newline after pre is dropped.             |
        | tokens/first-newline-dropped.html               | Only a newline that is the next token after pre, listing or textarea is dropped.                 |
        | reparse/second-carriage-return-in-raw-text.html | In the second parse, a CR becomes LF in raw text and in CDATA too.                               |
        | attempts/pre-leading-newlines-first-try.html    | Without a retry, two parses eat two newlines after pre, which leaves a fence.                    |
        | attempts/pre-three-newlines-first-try.html      | Without a retry, a third newline after pre prevents the fence.                                   |
        | normalize/endings-cr.html                       | A lone CR in pre and in attributes equals LF.                                                    |
        | normalize/endings-crlf.html                     | CR LF in pre and in attributes equals LF.                                                        |

      @core
      Examples:
        | input                              | pins                                                  |
        | gaps/lone-carriage-return.html     | A CR without LF is a newline, and so parts two words. |
        | everyday/windows-line-endings.html | CR LF is one newline, also in code.                   |

  Rule: token.nul
    U+0000 is dropped from ordinary text, and becomes U+FFFD in names, attribute values and raw text. In foreign content each run of them becomes one U+FFFD.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                    | pins                                                                                   |
        | tokens/nul-in-html.html                  | U+0000 is dropped from text, and is U+FFFD in an attribute or as a reference.          |
        | tokens/nul-in-unquoted-value.html        | U+0000 is U+FFFD in a value without quotes too.                                        |
        | tokens/nul-in-unquoted-link.html         | U+0000 in a value without quotes is replaced before a link is resolved.                |
        | tokens/nul-in-raw-text-and-names.html    | U+0000 is replaced in raw text, names and values, and dropped in a select and a table. |
        | tokens/nul-run-in-svg.html               | A run of U+0000 in SVG becomes one U+FFFD, and is dropped at an integration point.     |
        | tokens/nul-reopens-nothing.html          | Text that is only U+0000 does not reopen a formatting element.                         |
        | tokens/nul-in-tag-name-matches.html      | U+0000 in a tag name matches U+FFFD in the end tag.                                    |
        | tokens/nul-with-whitespace-in-table.html | Whitespace with U+0000 is still whitespace in a table.                                 |
        | tokens/nul-in-single-quotes.html         | U+0000 in a single-quoted value becomes U+FFFD.                                        |
        | tokens/nul-in-table-parts.html           | U+0000 is dropped in a table section, and closes a column group.                       |

      @strip
      Examples:
        | input                     | pins                          |
        | tokens/nul-in-script.html | U+0000 does not end a script. |

  Rule: token.references
    In text, the longest known name after an ampersand is decoded, and so is a number. The semicolon is optional for numbers and for the legacy names.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                          | pins                                                                                                                           |
        | tokens/tokenizer-odd-references.html           | References that older Go tokenizers misread.                                                                                   |
        | tokens/named-references.html                   | The longest known name is decoded once, and only a legacy name may lack its semicolon.                                         |
        | tokens/numeric-references.html                 | Numbers are decoded with or without a semicolon, with the replacements for bad values and for 0x80 to 0x9F.                    |
        | tokens/reference-split-by-empty-tag.html       | A reference does not continue across an empty end tag.                                                                         |
        | tokens/references-in-textarea-and-title.html   | In textarea and title, references are decoded as in text and not as in attributes.                                             |
        | reparse/second-every-digit.html                | In the second parse, every decimal and hexadecimal digit can start a number and continue it.                                   |
        | reparse/second-numbers-out-of-range.html       | In the second parse, zero, a surrogate and a number above 0x10FFFF give U+FFFD, and 0x80 is read as windows-1252.              |
        | reparse/second-ampersand-alone.html            | In the second parse, an ampersand stays text unless a known name or a number follows, and a name can stand for two characters. |
        | tokens/references-longer-than-their-names.html | The two names that stand for more bytes than they have, nGt and nLt, are decoded.                                              |
        | reparse/second-every-reference.html            | In the second parse, each of the 2,231 names is decoded.                                                                       |

      @core
      Examples:
        | input                                     | pins                                                                                 |
        | everyday/character-references.html        | Named and numbered references are decoded, also those from Windows.                  |
        | gaps/no-break-space-in-an-icon.html       | A reference is decoded in SVG too.                                                   |
        | entries/references-of-latin-1.html        | Each name that HTML 4 has for a character of Latin-1 is decoded.                     |
        | entries/references-of-html-4.html         | Each other name of HTML 4 is decoded: typography, Greek, arrows and mathematics.     |
        | entries/references-to-punctuation.html    | Each name that HTML5 added for punctuation, a space or a sign of Latin-1 is decoded. |
        | entries/references-to-letters.html        | Each name that HTML5 added for a letter or an accent is decoded.                     |
        | entries/references-to-symbols.html        | Each name that HTML5 added for an arrow, a shape or another symbol is decoded.       |
        | entries/references-to-operators.html      | The names that HTML5 added for mathematical operators are decoded.                   |
        | entries/references-without-semicolon.html | Each legacy name is decoded without its semicolon, also before a letter.             |
        | entries/numbers-of-windows-1252.html      | Each number from 128 to 159 is read as windows-1252, in decimal and in hexadecimal.  |

  Rule: token.attribute-references
    In an attribute value, a name without its semicolon stays as written if an equals sign, an ASCII letter or a digit follows it.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                                | pins                                                                                                                |
        | tokens/references-in-attributes.html                 | A name without a semicolon is kept before an equals sign, a letter or a digit, and a number is always decoded.      |
        | reparse/second-legacy-reference-in-each-quoting.html | In the second parse, a name without its semicolon is kept before a letter or an equals sign, in each kind of value. |

      @core
      Examples:
        | input                                | pins                                                                                                     |
        | everyday/query-with-ampersands.html  | In a URL, an ampersand before a parameter name stays.                                                    |
        | entries/legacy-names-in-queries.html | In a URL, each legacy name stays before an equals sign or a letter, and is decoded before anything else. |

  Rule: token.names
    A tag starts with a less-than sign and an ASCII letter, and its name runs to whitespace, a slash or a greater-than sign. Only A to Z are lowered in names.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                          | pins                                                                                                  |
        | tokens/tag-name-forms.html                     | Names fold ASCII case only, and end at HTML whitespace, a slash or a bracket.                         |
        | tokens/unfinished-tag-dropped.html             | A tag that the end of the input cuts short is dropped with all its text.                              |
        | tokens/unfinished-tag-reopens-nothing.html     | A tag that the end of the input cuts short is not text, so it reopens no formatting element.          |
        | tokens/unfinished-end-tag-opener.html          | An end tag opener at the end of the input is text.                                                    |
        | tokens/every-letter-opens-tag.html             | Every ASCII letter starts the name of a start tag and of an end tag.                                  |
        | reparse/second-every-letter-opens-tag.html     | In the second parse, every ASCII letter starts the name of a start tag and of an end tag.             |
        | reparse/second-attribute-capitals-lowered.html | In the second parse, every capital in an attribute name is lowered, so these four elements are twins. |
        | reparse/second-not-a-tag.html                  | In the second parse, a less-than sign opens a comment or stays text if no letter follows it.          |
        | tokens/ends-before-attribute.html              | A tag that the input cuts short before an attribute is dropped.                                       |
        | tokens/ends-in-attribute-name.html             | A tag that the input cuts short in an attribute name is dropped.                                      |
        | tokens/ends-in-single-quotes.html              | A tag that the input cuts short in a single-quoted value is dropped.                                  |
        | tokens/ends-in-unquoted-value.html             | A tag that the input cuts short in an unquoted value is dropped.                                      |
        | tokens/ends-after-quotes.html                  | A tag that the input cuts short after a quoted value is dropped.                                      |
        | tokens/ends-after-slash.html                   | A tag that the input cuts short after its slash is dropped.                                           |
        | reparse/second-unclosed-double-quotes.html     | In the second parse, a double-quoted value that is never closed swallows the rest of the markup.      |
        | reparse/second-unclosed-single-quotes.html     | In the second parse, a single-quoted value that is never closed swallows the rest of the markup.      |
        | tokens/uffff-is-a-character.html               | U+FFFF is an ordinary character in text, tags, comments and references.                               |

      @core
      Examples:
        | input                          | pins                                                                         |
        | gaps/bare-less-than-sign.html  | A < that starts no tag is text, as is an ampersand that starts no reference. |
        | everyday/tags-in-capitals.html | Tags and attributes may be in capitals.                                      |

  Rule: token.attributes
    Of attributes with the same name the first counts. A slash before the closing bracket makes a tag self-closing unless it ends an unquoted value.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                         | pins                                                                                                                                 |
        | tokens/attribute-forms.html                   | Attributes are split as in the standard, whatever their quotes and separators.                                                       |
        | tokens/first-attribute-wins.html              | The first attribute of a name counts, in any case and even without a value.                                                          |
        | tokens/self-closing-slash.html                | A slash that ends an unquoted value, even of a repeated attribute, does not close an element, nor does any slash on an HTML element. |
        | tokens/whitespace-in-tag.html                 | Tab, line feed, form feed and space each separate the parts of a tag.                                                                |
        | reparse/second-whitespace-in-tag.html         | In the second parse, tab, line feed, form feed and space each separate the parts of a tag.                                           |
        | tokens/odd-attribute-characters.html          | Quotes, less-than signs and equals signs are ordinary characters in attribute names and unquoted values.                             |
        | reparse/second-odd-attribute-characters.html  | In the second parse, quotes, less-than signs and equals signs are ordinary characters in attribute names and unquoted values.        |
        | reparse/second-repeated-attribute.html        | In the second parse, the first of two attributes with one name counts, however each is written.                                      |
        | tokens/single-quoted-value.html               | A value in single quotes can hold references, line feeds and double quotes.                                                          |
        | reparse/second-single-quoted-value.html       | In the second parse, a value in single quotes can hold references, line feeds and double quotes.                                     |
        | reparse/second-end-tag-with-slash.html        | In the second parse, an end tag may have attributes and a closing slash, and is still an end tag.                                    |
        | reparse/second-whitespace-around-equals.html  | In the second parse, whitespace may stand on both sides of the equals sign of an attribute with a name in capitals.                  |
        | reparse/second-unquoted-value-characters.html | In the second parse, an unquoted value ends at any whitespace, and keeps quotes, backticks and less-than signs.                      |

      @core
      Examples:
        | input                                  | pins                                                                                                          |
        | gaps/title-without-a-value.html        | An attribute without a value is empty.                                                                        |
        | everyday/unquoted-attributes.html      | A value may be unquoted or in single quotes, and the first of two wins.                                       |
        | everyday/xhtml-empty-tags.html         | A slash before the end of a tag is no part of its name or of a quoted value.                                  |
        | gaps/space-around-the-equals-sign.html | Whitespace may stand on both sides of the equals sign of an attribute, and an attribute without one is empty. |

  Rule: token.comments
    A comment runs to the first two dashes and a greater-than sign, with or without an exclamation mark between. Other markup that opens no tag runs to the first greater-than sign as a comment.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                         | pins                                                                                                                        |
        | tokens/comment-ends.html                      | A comment ends at its own closers and nowhere else.                                                                         |
        | tokens/bogus-comments.html                    | Markup that opens no tag is dropped up to the first closing bracket.                                                        |
        | tokens/late-doctype-dropped.html              | A late doctype changes no insertion mode.                                                                                   |
        | tokens/comment-in-svg-splits-text.html        | A comment is a node inside SVG too.                                                                                         |
        | tokens/comment-states.html                    | Dashes, exclamation marks and a nested opener end a comment only as part of its closer.                                     |
        | reparse/second-comment-states.html            | In the second parse, dashes, exclamation marks and a nested opener end a comment only as part of its closer.                |
        | tokens/late-doctype-ends.html                 | A doctype in the body ends at the first greater-than sign, even inside quotes.                                              |
        | reparse/second-late-doctype-ends.html         | In the second parse, a doctype in the body ends at the first greater-than sign, even inside quotes.                         |
        | tokens/ends-in-comment-start.html             | The end of the input ends a comment that stops at <!---, and none of it becomes text.                                       |
        | tokens/ends-in-comment-dash.html              | The end of the input ends a comment that stops at <!--b-, and none of it becomes text.                                      |
        | tokens/ends-in-comment-dashes.html            | The end of the input ends a comment that stops at <!--b--, and none of it becomes text.                                     |
        | tokens/ends-in-comment-bang.html              | The end of the input ends a comment that stops at <!--b--!, and none of it becomes text.                                    |
        | tokens/ends-in-nested-opener.html             | The end of the input ends a comment that stops at <!--b<!--, and none of it becomes text.                                   |
        | tokens/ends-in-doctype-keyword.html           | The end of the input ends a doctype that stops at <!doctype, and none of it becomes text.                                   |
        | tokens/ends-in-doctype-space.html             | The end of the input ends a doctype that stops at <!doctype and a space, and none of it becomes text.                       |
        | tokens/ends-in-doctype-name.html              | The end of the input ends a doctype that stops at <!doctype a, and none of it becomes text.                                 |
        | tokens/ends-in-doctype-after-name.html        | The end of the input ends a doctype that stops at <!doctype a and a space, and none of it becomes text.                     |
        | tokens/ends-in-doctype-bogus.html             | The end of the input ends a doctype that stops at <!doctype a b, and none of it becomes text.                               |
        | tokens/ends-in-doctype-public.html            | The end of the input ends a doctype that stops at <!doctype a public, and none of it becomes text.                          |
        | tokens/ends-in-doctype-before-public-id.html  | The end of the input ends a doctype that stops at <!doctype a public and a space, and none of it becomes text.              |
        | tokens/ends-in-doctype-public-id.html         | The end of the input ends a doctype that stops at <!doctype a public "b, and none of it becomes text.                       |
        | tokens/ends-in-doctype-single-public-id.html  | The end of the input ends a doctype that stops at <!doctype a public 'b, and none of it becomes text.                       |
        | tokens/ends-in-doctype-after-public-id.html   | The end of the input ends a doctype that stops at <!doctype a public "", and none of it becomes text.                       |
        | tokens/ends-in-doctype-between-ids.html       | The end of the input ends a doctype that stops at <!doctype a public "" and a space, and none of it becomes text.           |
        | tokens/ends-in-doctype-system.html            | The end of the input ends a doctype that stops at <!doctype a system, and none of it becomes text.                          |
        | tokens/ends-in-doctype-before-system-id.html  | The end of the input ends a doctype that stops at <!doctype a system and a space, and none of it becomes text.              |
        | tokens/ends-in-doctype-system-id.html         | The end of the input ends a doctype that stops at <!doctype a system "b, and none of it becomes text.                       |
        | tokens/ends-in-doctype-single-system-id.html  | The end of the input ends a doctype that stops at <!doctype a system 'b, and none of it becomes text.                       |
        | tokens/ends-in-doctype-after-system-id.html   | The end of the input ends a doctype that stops at <!doctype a system "", and none of it becomes text.                       |
        | reparse/second-short-comment-forms.html       | In the second parse, markup that only starts like a comment or a CDATA section ends at the first greater-than sign.         |
        | reparse/second-one-dash-opens-no-comment.html | In the second parse, markup with one dash after its exclamation mark ends at the first greater-than sign.                   |
        | attempts/retry-comment-closers.html           | Each kind of comment keeps its text without its opener and closer, as the text after plaintext shows.                       |
        | attempts/retry-comment-cut-at-bang.html       | A comment that the input cuts short after two dashes and an exclamation mark loses them, as the text after plaintext shows. |
        | attempts/retry-comment-cut-at-dashes.html     | A comment that the input cuts short after two dashes loses them, as the text after plaintext shows.                         |
        | attempts/retry-comment-cut-at-dash.html       | A comment that the input cuts short after one dash loses it, as the text after plaintext shows.                             |
        | attempts/retry-empty-comments.html            | A comment that closes at once is empty, and one after a pre tag keeps its newline, as the text after plaintext shows.       |

      @core
      Examples:
        | input                              | pins                                                              |
        | everyday/conditional-comments.html | A conditional comment is a comment, and so is an XML declaration. |

  Rule: token.cdata
    A CDATA section is literal text when the current node is an SVG or MathML element that is not an integration point. Elsewhere it is a comment up to the first greater-than sign.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                  | pins                                                                                                |
        | tokens/cdata-foreign-only.html         | A CDATA section is text in SVG and a comment in HTML.                                               |
        | tokens/cdata-is-literal.html           | A CDATA section decodes nothing, needs its capitals, and may end with the input.                    |
        | tokens/cdata-at-integration-point.html | At an integration point jsdom reads a CDATA section as a comment.                                   |
        | tokens/cdata-within-nul-run.html       | A run of U+0000 goes on into a CDATA section and out of it.                                         |
        | tokens/cdata-brackets.html             | Only two closing brackets and a greater-than sign end a CDATA section.                              |
        | reparse/second-cdata-brackets.html     | In the second parse, only two closing brackets and a greater-than sign end a CDATA section.         |
        | reparse/second-unclosed-cdata.html     | In the second parse, a CDATA section that is never closed takes the rest of the markup as its text. |

      @core
      Examples:
        | input                       | pins                                                                                                   |
        | gaps/cdata-in-the-body.html | Outside an svg, a CDATA section is a comment that ends at the first >. A < that opens nothing is text. |

  Rule: token.raw-text
    The content of iframe, noembed, noframes, script, style, xmp, textarea and title is text up to the element's own end tag, and that of plaintext runs to the end of the input.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                      | pins                                                                                                                                       |
        | tokens/raw-text-elements.html              | Six elements keep markup as text, and only textarea and title decode references.                                                           |
        | tokens/plaintext-runs-to-the-end.html      | Nothing ends plaintext, so the end tags that serializing adds become text too.                                                             |
        | tokens/raw-text-names-in-svg.html          | A foreign or dropped start tag starts no raw text.                                                                                         |
        | tokens/raw-text-consumes-its-end-tag.html  | The end tag of raw text closes nothing else.                                                                                               |
        | tokens/title-end-tag-forms.html            | The end tag of title matches in any case before whitespace, a slash or a greater-than sign, and nothing else does.                         |
        | reparse/second-title-end-tag-forms.html    | In the second parse, the end tag of title matches in any case before whitespace, a slash or a greater-than sign, and nothing else does.    |
        | reparse/second-textarea-end-tag-forms.html | In the second parse, the end tag of textarea matches in any case before whitespace, a slash or a greater-than sign, and nothing else does. |
        | reparse/second-style-end-tag-forms.html    | In the second parse, the end tag of style matches in any case before whitespace, a slash or a greater-than sign, and nothing else does.    |
        | reparse/second-script-end-tag-forms.html   | In the second parse, the end tag of script matches in any case before whitespace, a slash or a greater-than sign, and nothing else does.   |
        | reparse/second-xmp-end-tag-forms.html      | In the second parse, the end tag of xmp matches in any case before whitespace, a slash or a greater-than sign.                             |
        | reparse/second-unclosed-title.html         | In the second parse, a title that is never closed takes the rest of the markup as its text.                                                |
        | reparse/second-unclosed-style.html         | In the second parse, a style that is never closed takes the rest of the markup as its text.                                                |

      @core
      Examples:
        | input                            | pins                                                                            |
        | gaps/frame-with-fallback.html    | What an iframe holds is text up to its own end tag, and is serialized as it is. |
        | everyday/markup-in-textarea.html | Tags in a textarea are its text, and go with it.                                |
        | everyday/markup-in-script.html   | Tags in a script are its text.                                                  |

      @strip
      Examples:
        | input                               | pins                                                                                                                |
        | tokens/raw-text-end-tags.html       | Raw text ends only at its own complete end tag, in any case.                                                        |
        | tokens/raw-text-has-no-escapes.html | Only a script heeds a comment opener.                                                                               |
        | tokens/script-end-tag-forms.html    | The end tag of script matches in any case before whitespace, a slash or a greater-than sign, and nothing else does. |

  Rule: token.script
    In a script, a script start tag between a comment opener and its closer takes the next script end tag for itself.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      @strip
      Examples:
        | input                                        | pins                                                                                                    |
        | tokens/script-escapes.html                   | A script tag inside a comment opener hides the next end tag, until the comment closes.                  |
        | tokens/script-escape-survives-less-than.html | A less-than sign that opens no tag does not end the escaped part of a script.                           |
        | tokens/script-end-tag-in-comment.html        | After a comment opener, the end tag of a script still matches in any case before whitespace or a slash. |
        | tokens/script-comment-opener.html            | Only a whole comment opener lets a script start tag take the next end tag.                              |
        | tokens/script-comment-closer.html            | Two or more dashes and a greater-than sign close the comment in a script, and one dash does not.        |
        | tokens/inner-script-end.html                 | The inner end tag is script in any case, before whitespace, a slash or a greater-than sign.             |
        | tokens/inner-script-dashes.html              | In the inner script, only two or more dashes and a greater-than sign close the comment.                 |
        | tokens/ends-in-script-dash.html              | The end of the input ends a script that stops at <!--a-, and none of it becomes text.                   |
        | tokens/ends-in-script-dashes.html            | The end of the input ends a script that stops at <!--a--, and none of it becomes text.                  |
        | tokens/ends-in-inner-script-dash.html        | The end of the input ends a script that stops at <!--<script>-, and none of it becomes text.            |
        | tokens/ends-in-inner-script-dashes.html      | The end of the input ends a script that stops at <!--<script>--, and none of it becomes text.           |

      Examples:
        | input                                         | pins                                                                                                                         |
        | reparse/second-script-end-tag-in-comment.html | In the second parse, after a comment opener, the end tag of a script still matches in any case before whitespace or a slash. |
        | reparse/second-script-comment-opener.html     | In the second parse, only a whole comment opener lets a script start tag take the next end tag.                              |
        | reparse/second-script-comment-closer.html     | In the second parse, two or more dashes and a greater-than sign close the comment in a script, and one dash does not.        |
        | reparse/second-inner-script-start.html        | In the second parse, the inner start tag is script in any case, before whitespace, a slash or a greater-than sign.           |
        | reparse/second-inner-script-end.html          | In the second parse, the inner end tag is script in any case, before whitespace, a slash or a greater-than sign.             |
        | reparse/second-inner-script-dashes.html       | In the second parse, in the inner script, only two or more dashes and a greater-than sign close the comment.                 |
        | reparse/second-unclosed-script.html           | In the second parse, a script that is never closed takes the rest of the markup as its text.                                 |
        | reparse/second-unclosed-script-comment.html   | In the second parse, the comment of a script that is never closed takes the rest of the markup as its text.                  |
        | reparse/second-unclosed-inner-script.html     | In the second parse, an inner script that is never closed takes the rest of the markup as its text.                          |

      @core
      Examples:
        | input                             | pins                                                                     |
        | gaps/script-in-comment-marks.html | A script between <!-- and --> may write another script, end tag and all. |

  Rule: tree.implied-structure
    The html, head and body elements exist whether or not the page has their tags. The first content that cannot stand in the head opens the body.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                    | pins                                                                   |
        | tree/linkedom-implied-body.html          | A page without html, head and body tags has a body.                    |
        | tree/body-opened-by-body-end.html        | An early body end tag opens the body.                                  |
        | tree/body-opened-by-html-end.html        | An early html end tag opens the body.                                  |
        | tree/body-opened-by-br-end.html          | An early br end tag opens the body.                                    |
        | tree/body-opened-by-unknown-element.html | An unknown element in the head opens the body.                         |
        | tree/body-opened-by-no-break-space.html  | A no-break space in the head opens the body.                           |
        | tree/body-opened-by-nul.html             | A U+0000 in the head opens the body.                                   |
        | tree/early-end-tags-dropped.html         | Whitespace, stray end tags and repeated tags do not open the body.     |
        | tree/nul-before-doctype.html             | U+0000 before the doctype opens the body, so a later title is content. |
        | tree/nul-before-head.html                | U+0000 before the head opens the body, so a later title is content.    |

      @core
      Examples:
        | input                                    | pins                                                           |
        | gaps/content-before-body-tag.html        | Text and markup before the body tag start the body.            |
        | everyday/omitted-head-and-body-ends.html | The end tags of head and body may be left out.                 |
        | gaps/page-of-one-link.html               | The body is no child of the head, so the head is no candidate. |

  Rule: tree.head
    Until the body opens, base, basefont, bgsound, link, meta, noframes, script, style, template and title go into the head, even after its end tag.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                        | pins                                                                                      |
        | tree/head-content-after-head.html            | The elements of the head stay out of the body, before and after the end tag of the head.  |
        | tree/noscript-in-head-content.html           | A noscript in the head holds six elements and drops stray tags, without opening the body. |
        | tree/noscript-in-head-closed-by-image.html   | An image closes a noscript in the head, and lands in the body outside it.                 |
        | tree/noscript-in-head-ends.html              | What follows a noscript in the head is outside it.                                        |
        | tree/head-tag-attributes.html                | A head tag keeps its attributes after whitespace, stray end tags and html tags.           |
        | tree/body-follows-late-head-content.html     | An element that goes back into the head does not leave the head open.                     |
        | tree/noscript-in-head-keeps-mode.html        | After a noscript, the head goes on.                                                       |
        | tree/text-closes-head-noscript.html          | Text closes a noscript in the head, and opens the body.                                   |
        | tree/comment-after-head.html                 | A comment or a doctype after the head does not open the body.                             |
        | tree/body-opened-by-noscript-after-head.html | A noscript after the end of the head opens the body.                                      |
        | tree/body-opened-by-br-end-in-noscript.html  | A br end tag in a noscript of the head opens the body.                                    |
        | tree/nul-in-head-noscript.html               | U+0000 in a noscript in the head opens the body, so a later title is content.             |

      @core
      Examples:
        | input                               | pins                                                                                                 |
        | gaps/noscript-in-head.html          | A noscript in the head holds links and styles, and ends at an image, which starts the body.          |
        | gaps/meta-after-the-head.html       | A meta between the head and the body still counts.                                                   |
        | gaps/noscript-text-in-the-head.html | Text in a noscript of the head opens the body, and the body tag that follows gives it its class.     |
        | gaps/style-before-the-title.html    | A style stays in the head, as does the title after it, and one that is never closed runs to the end. |

  Rule: tree.after-body
    The end tags of body and html close nothing, and later content continues in the elements that were open.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                  | pins                                                                                                                          |
        | tree/content-after-body.html           | Content after the end tags of body and html continues in the open elements.                                                   |
        | tree/comment-after-body.html           | A comment after the end of the body does not separate the text in it from a later table.                                      |
        | tree/tags-after-body.html              | Any tag but html returns to the body, and a body end tag out of scope is dropped.                                             |
        | tree/repeated-html-end-tag.html        | A second html end tag returns to the body if the body is out of scope.                                                        |
        | reparse/second-content-after-body.html | In the second parse, content after the end tag of body or html goes on in the open element, and a comment there goes outside. |
        | reparse/second-ends-after-body.html    | In the second parse, the input may end after the end tag of body.                                                             |
        | reparse/second-ends-after-html.html    | In the second parse, the input may end after the end tag of html.                                                             |
        | tree/input-ends-in-after-body.html     | The input may end in the mode after the body.                                                                                 |

      @core
      Examples:
        | input                                   | pins                                                                                                |
        | everyday/text-after-the-body.html       | What follows the end of the body is still in it.                                                    |
        | gaps/pasted-document-in-an-article.html | End tags of body and html within the page close nothing, so the text after them stays in its block. |

      @strip
      Examples:
        | input                       | pins                                                                                                     |
        | tree/tokens-after-body.html | Content after the end tag of body or html goes on in the open element, and a comment there goes outside. |

  Rule: tree.frameset
    A frameset start tag replaces a body that has no tag of its own and no content yet, and is otherwise dropped. A frameset keeps only frames, framesets, noframes and whitespace.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                      | pins                                                                                           |
        | tree/frameset-noframes.html                | A frameset is the body, and the markup of its noframes is text.                                |
        | tree/frameset-replaces-empty-body.html     | A frameset replaces a body that has only whitespace and elements that do not count as content. |
        | tree/frameset-content.html                 | A frameset keeps whitespace and noframes, and ends at its end tag.                             |
        | frameset/frameset-after-applet.html        | A frameset is dropped after the start tag applet.                                              |
        | frameset/frameset-after-area.html          | A frameset is dropped after the start tag area.                                                |
        | frameset/frameset-after-br.html            | A frameset is dropped after the start tag br.                                                  |
        | frameset/frameset-after-button.html        | A frameset is dropped after the start tag button.                                              |
        | frameset/frameset-after-dd.html            | A frameset is dropped after the start tag dd.                                                  |
        | frameset/frameset-after-dt.html            | A frameset is dropped after the start tag dt.                                                  |
        | frameset/frameset-after-embed.html         | A frameset is dropped after the start tag embed.                                               |
        | frameset/frameset-after-hr.html            | A frameset is dropped after the start tag hr.                                                  |
        | frameset/frameset-after-iframe.html        | A frameset is dropped after the start tag iframe.                                              |
        | frameset/frameset-after-image.html         | A frameset is dropped after the start tag image.                                               |
        | frameset/frameset-after-img.html           | A frameset is dropped after the start tag img.                                                 |
        | frameset/frameset-after-input.html         | A frameset is dropped after the start tag input.                                               |
        | frameset/frameset-after-keygen.html        | A frameset is dropped after the start tag keygen.                                              |
        | frameset/frameset-after-li.html            | A frameset is dropped after the start tag li.                                                  |
        | frameset/frameset-after-listing.html       | A frameset is dropped after the start tag listing.                                             |
        | frameset/frameset-after-marquee.html       | A frameset is dropped after the start tag marquee.                                             |
        | frameset/frameset-after-object.html        | A frameset is dropped after the start tag object.                                              |
        | frameset/frameset-after-pre.html           | A frameset is dropped after the start tag pre.                                                 |
        | frameset/frameset-after-select.html        | A frameset is dropped after the start tag select.                                              |
        | frameset/frameset-after-table.html         | A frameset is dropped after the start tag table.                                               |
        | frameset/frameset-after-template.html      | A frameset is dropped after the start tag template.                                            |
        | frameset/frameset-after-textarea.html      | A frameset is dropped after the start tag textarea.                                            |
        | frameset/frameset-after-wbr.html           | A frameset is dropped after the start tag wbr.                                                 |
        | frameset/frameset-after-xmp.html           | A frameset is dropped after the start tag xmp.                                                 |
        | frameset/frameset-after-body.html          | A frameset is dropped after the start tag body.                                                |
        | frameset/frameset-after-text.html          | A frameset is dropped after text.                                                              |
        | frameset/frameset-after-svg-text.html      | A frameset is dropped after text in SVG.                                                       |
        | frameset/frameset-after-body-tag.html      | A frameset is dropped after a body that has its own tag.                                       |
        | tree/frameset-nested.html                  | Framesets nest, in the page and in a retry.                                                    |
        | tree/frameset-whitespace-counts.html       | The whitespace of a frameset counts towards the 500 characters of an article.                  |
        | tree/frameset-after-template-in-head.html  | Before the body opens, a template does not rule out a frameset.                                |
        | tree/frameset-after-svg-whitespace.html    | Whitespace in SVG does not make room for a frameset again.                                     |
        | tree/frameset-drops-body-content.html      | A frameset that replaces the body drops what belongs in a body.                                |
        | tree/frameset-text-does-not-count.html     | The other text of a frameset does not count towards the 500 characters of an article.          |
        | frameset/markup-in-and-after-frameset.html | In and after a frameset, comments and stray tags change nothing.                               |
        | tree/br-end-tag-rules-out-frameset.html    | A br end tag counts as content before a frameset.                                              |
        | reparse/hidden-input-allows-frameset.html  | A hidden input does not stop a frameset from replacing the body of the second parse.           |

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it finds the page thin

      Examples: Thin
        | input                    | pins                                 |
        | tree/frameset-empty.html | A frameset without noframes is thin. |

  Rule: tree.sets
    A search for an open element stops at a scope marker. For an end tag without a rule of its own, it stops at any special element.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                   | pins                                                                                                              |
        | tree/special-elements.html              | An ordinary end tag is dropped when a special element is open inside its element.                                 |
        | tree/scope-markers.html                 | The end tag of a block is dropped when a scope marker is open inside it.                                          |
        | tree/foreign-scope-markers.html         | Nine foreign elements are scope markers, each in its own namespace.                                               |
        | tree/markers-of-applet-and-marquee.html | Inside applet, marquee and object an outer formatting element is not found, and a stray end tag clears no marker. |
        | tree/annotation-is-a-scope-marker.html  | An annotation-xml that holds HTML is a scope marker too.                                                          |

  Rule: tree.paragraphs
    An open p is closed by the start tag of a plain block, a heading, dd, dt, form, hr, li, listing, plaintext, pre or xmp, unless a scope marker or button lies between.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                         | pins                                                                                       |
        | tree/paragraph-closers.html                   | Each of these start tags closes an open p.                                                 |
        | tree/paragraph-non-closers.html               | Other start tags leave a p open, and so does a block behind a button or scope marker.      |
        | tree/stray-paragraph-end.html                 | A p end tag without an open p makes an empty paragraph.                                    |
        | tree/heading-closes-heading.html              | A heading closes another only if that is the current node.                                 |
        | reparse/second-more-tags-close-paragraph.html | In the second parse, the start tags of a heading, form, xmp and plaintext close an open p. |

      @core
      Examples:
        | input                               | pins                                                                            |
        | gaps/blocks-close-paragraphs.html   | A div, list, quotation, rule or pre closes a paragraph that has no end tag.     |
        | gaps/sections-close-paragraphs.html | A section, an aside or another landmark closes a paragraph that has no end tag. |
        | everyday/unclosed-paragraphs.html   | A paragraph ends where the next block starts.                                   |

  Rule: tree.void
    The elements area, base, basefont, bgsound, br, embed, hr, img, input, keygen, link, meta, param, source, track and wbr never have content.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                    | pins                                                                                                |
        | tree/void-elements.html                  | Void elements have no content, and the obsolete command, isindex and menuitem are not void.         |
        | tree/misplaced-tags-dropped.html         | The start tags of table parts, frames and head are dropped in the body.                             |
        | tree/image-and-br-end-tags.html          | An image tag is an img, a br end tag is a br, and other void end tags are dropped.                  |
        | tree/br-end-tag-has-no-attributes.html   | The br that an end tag makes has no attributes.                                                     |
        | reparse/second-misplaced-start-tags.html | In the second parse, table parts, frame, frameset, head, html and body make no element in the body. |

      @core
      Examples:
        | input                           | pins                                                                             |
        | gaps/break-as-end-tag.html      | An end tag br is a line break.                                                   |
        | gaps/rows-without-a-table.html  | Row and cell tags outside a table are ignored.                                   |
        | entries/every-void-element.html | No void element of the body takes in the text that follows it.                   |
        | gaps/void-tags-in-text.html     | An embed and a link take no content, and a stray end tag in the head is ignored. |

  Rule: tree.end-tags
    An end tag closes its element and everything open inside it, if the search for that element succeeds, and is otherwise dropped.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                     | pins                                                                                                  |
        | tree/block-end-tags.html                  | The end tag of a block closes a special element open inside it.                                       |
        | tree/end-tags-out-of-scope.html           | No end tag closes an element outside a scope marker.                                                  |
        | tree/any-heading-end-tag.html             | The end tag of any heading closes an open heading.                                                    |
        | tree/item-end-stops-at-list.html          | An li end tag does not reach past ol or ul.                                                           |
        | tree/button-closes-button.html            | A button start tag closes a button in scope.                                                          |
        | tree/option-closes-option.html            | Outside a select, option and optgroup close only a current option.                                    |
        | tree/ordinary-end-tags.html               | An ordinary end tag closes the elements inside that are not special.                                  |
        | tree/stray-marker-end-tag.html            | An object end tag without an object leaves formatting active.                                         |
        | tree/heading-end-in-foreign.html          | The end tag of a heading closes it through plain SVG or MathML, and not through an integration point. |
        | reparse/second-end-tags-out-of-scope.html | In the second parse, an end tag is dropped if its element is not in scope.                            |
        | reparse/second-option-closes-option.html  | In the second parse, outside a select, an option closes a current option.                             |

      @core
      Examples:
        | input                                  | pins                                                                                               |
        | gaps/item-ends-with-open-children.html | The end tag of an item or a heading closes what is still open in it, and any heading ends another. |
        | everyday/stray-end-tags.html           | An end tag that closes nothing is ignored.                                                         |
        | gaps/end-tag-stops-at-a-section.html   | A stray end tag of an inline element does not close a nav, a section or an article.                |

  Rule: tree.list-items
    An li start tag closes an open li, and dd or dt closes an open dd or dt, unless a special element other than address, div or p lies between.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                  | pins                                                                                   |
        | tree/item-closes-item.html             | An li closes an earlier one through address, div, p and elements that are not special. |
        | tree/definition-closes-definition.html | A dd or dt closes an earlier dd or dt, and never an li.                                |
        | reparse/second-items-close-items.html  | In the second parse, an li closes an open li, and a dd or dt closes an open dd or dt.  |

      @core
      Examples:
        | input                            | pins                                                                           |
        | gaps/terms-without-end-tags.html | A dt or dd closes the one before it in the same list, and a paragraph in that. |
        | gaps/definition-closes-term.html | A dd closes the dt before it.                                                  |
        | everyday/unclosed-items.html     | An item ends where the next starts.                                            |

  Rule: tree.forms
    A form start tag is dropped until the previous form has had its end tag. That end tag takes only the form off the stack, so elements open inside it stay open.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                     | pins                                                                                         |
        | tree/nested-form-dropped.html             | A form start tag is dropped until the last form has had its end tag.                         |
        | tree/form-end-leaves-elements-open.html   | A form end tag leaves the elements inside it open, and does nothing out of scope.            |
        | tree/implied-end-tags.html                | A form end tag first closes the elements whose end tags are implied.                         |
        | tree/form-in-template.html                | Forms inside a template do not affect those outside it.                                      |
        | tree/implied-end-of-paragraph.html        | A form end tag closes a current p.                                                           |
        | reparse/second-forms-in-template.html     | In the second parse, a form in a template neither needs nor clears the open form outside it. |
        | reparse/second-form-closes-paragraph.html | In the second parse, a form closes an open p, so the end tag of that p makes an empty one.   |

      @core
      Examples:
        | input                             | pins                                                    |
        | gaps/form-ends-after-its-box.html | The end tag of a form that a div has closed is ignored. |
        | everyday/page-inside-a-form.html  | A form around the whole page holds its content.         |

  Rule: tree.ruby
    With a ruby in scope, the start tags rb, rtc, rp and rt generate implied end tags, except that rp and rt leave an rtc open.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                | pins                                                                         |
        | tree/ruby-parts.html | A ruby part closes the one before it, except that rp and rt stay inside rtc. |

  Rule: tree.template
    A template ends at its own end tag, whatever is open inside it, and formatting elements cross its edges in neither direction.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                               | pins                                                                                                                      |
        | tree/template-end-closes-all.html                   | A template ends at its own end tag, whatever is open inside it.                                                           |
        | tree/template-hides-formatting.html                 | Formatting elements do not cross the edges of a template.                                                                 |
        | tree/mode-after-template.html                       | After a template, parsing goes on in the mode of the element around it.                                                   |
        | tree/template-column-mode.html                      | After a col, a template drops the start tags of raw text, also when an inner template has ended.                          |
        | tree/template-in-head.html                          | After a template the head is still open.                                                                                  |
        | tree/template-in-head-keeps-quirks-off.html         | The end of a template in the head returns to the head, and leaves quirks mode off.                                        |
        | tree/template-keeps-content-in.html                 | Nothing is moved out of a template in a table, and a form in its tables blocks no later one.                              |
        | tree/template-content-decides-raw-text.html         | Forms and cells in a template decide whether SVG is still open, and so whether an xmp hides the end of the template.      |
        | tree/head-tags-choose-no-mode.html                  | A tag that belongs in the head does not choose the mode of a template.                                                    |
        | reparse/second-head-tags-choose-no-mode.html        | In the second parse, a tag that belongs in the head does not choose the mode of a template.                               |
        | tree/table-tags-choose-mode.html                    | A table part that comes first puts a template in a table mode.                                                            |
        | reparse/second-table-tags-choose-mode.html          | In the second parse, a table part that comes first puts a template in a table mode.                                       |
        | tree/table-tags-stay-in-template.html               | In a template, a table tag with nothing to close is dropped, and content that is moved stays inside.                      |
        | reparse/second-table-tags-stay-in-template.html     | In the second parse, in a template, a table tag with nothing to close is dropped, and content that is moved stays inside. |
        | reparse/second-template-in-table-keeps-content.html | In the second parse, content that leaves a table section in a template does not reach the table around the template.      |
        | reparse/second-input-ends-in-template.html          | In the second parse, the input may end in a template.                                                                     |
        | reparse/second-input-ends-in-template-body.html     | In the second parse, the input may end in a template that has content.                                                    |
        | reparse/second-mode-after-template.html             | In the second parse, after a template, the parser is back in the part of the table that holds it.                         |

      @core
      Examples:
        | input                               | pins                                                                                                      |
        | gaps/templates-with-a-table.html    | A template ends at its own end tag, also around a table or another template, and what follows is content. |
        | gaps/template-inside-open-bold.html | Formatting that is open around a template goes on after it.                                               |
        | gaps/nested-templates.html          | A template within a template closes only itself.                                                          |

  Rule: tree.reopen
    A formatting element that was closed without its end tag is opened again, with its attributes, before the next text or inline element.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                | pins                                                                                                          |
        | tree/formatting-elements-reopen.html | Fourteen elements are reopened after a block closes them, with their attributes.                              |
        | tree/reopen-order.html               | Several elements are reopened in their order, until each has had its end tag.                                 |
        | tree/what-reopens-formatting.html    | Inline start tags and whitespace reopen formatting, and blocks, most raw text and three void elements do not. |
        | tree/markers-stop-reopening.html     | Formatting is not reopened into a cell or caption, or out of one or of an applet, marquee or object.          |
        | reparse/second-reopen-stops.html     | In the second parse, reopening stops at an element that is still open, and at the edge of a cell or caption.  |

      @core
      Examples:
        | input                               | pins                                                                                        |
        | gaps/formatting-across-a-table.html | Formatting that is left open goes on after a block, but neither into a cell nor out of one. |
        | gaps/image-after-an-open-link.html  | An image reopens a link that its paragraph left open.                                       |
        | everyday/bold-left-open.html        | Formatting that is left open goes on in the next paragraph.                                 |

  Rule: tree.twins
    Of formatting elements with the same name and the same attributes, in any order, only the last three can be reopened.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                      | pins                                                                                     |
        | tree/fourth-twin-displaces-first.html      | Only three identical elements are reopened.                                              |
        | tree/twins-compare-attributes.html         | Twins have the same name and the same attributes in any order.                           |
        | tree/twins-stop-at-marker.html             | Twins are counted only since the last marker, and only while they are listed.            |
        | tree/twins-ignore-repeated-attributes.html | A repeated attribute does not tell twins apart, and attributes without values can match. |
        | tree/twins-around-other-elements.html      | Twins need not be neighbours.                                                            |

  Rule: tree.adoption
    The end tag of a formatting element with a special element open inside it moves that element out, and wraps its content in a copy of the formatting element.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                      | pins                                                                                                                                            |
        | tree/misnested-inline.html                 | Overlapping inline elements are split.                                                                                                          |
        | tree/misnested-block.html                  | A block moves out of the formatting element, and its earlier content stays formatted.                                                           |
        | tree/adoption-copies-three.html            | Only formatting elements among the three nearest the block are copied.                                                                          |
        | tree/adoption-eight-rounds.html            | After eight rounds a copy of the formatting element is still open.                                                                              |
        | tree/adoption-bookmark.html                | The copy that outlasts eight rounds is reopened inside the elements that were copied with it.                                                   |
        | tree/adoption-out-of-scope.html            | An end tag is dropped for an element out of scope, and unlists one that is closed.                                                              |
        | tree/adoption-in-table.html                | A block that leaves a formatting element in a table goes before the table.                                                                      |
        | tree/unlisted-formatting-end-tag.html      | An end tag with no listed element is treated as an ordinary one.                                                                                |
        | tree/adoption-drops-other-elements.html    | Elements that are not formatting elements are left behind when the block moves out.                                                             |
        | tree/adoption-bookmark-innermost.html      | The bookmark follows the innermost of the copied elements.                                                                                      |
        | tree/adoption-twice-over-eight-blocks.html | Two formatting elements can both outlast eight rounds.                                                                                          |
        | reparse/second-adoption-reach.html         | In the second parse, of the elements between a formatting element and the block, only formatting elements among the innermost three are copied. |
        | reparse/second-adoption-in-table.html      | In the second parse, a block that leaves a formatting element in a table is moved before the table.                                             |

      @core
      Examples:
        | input                             | pins                                                                                             |
        | gaps/link-inside-a-card-link.html | A link inside a block in another link ends the outer one, and a span between them is not copied. |
        | everyday/crossed-formatting.html  | Formatting tags that cross are untangled.                                                        |

  Rule: tree.nested-links
    An a start tag first ends the a that is still active, and a nobr start tag ends a nobr in scope.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                           | pins                                                                               |
        | tree/link-closes-link.html                      | A second link closes the first.                                                    |
        | tree/link-ends-link-out-of-scope.html           | A link in a table takes an outer link off the stack, unless a cell lies between.   |
        | tree/nobr-closes-nobr.html                      | A nobr closes an earlier one in scope, even one that had to be reopened.           |
        | tree/link-survives-eight-rounds.html            | A link that outlasts eight rounds stays active after the next link starts.         |
        | tree/link-leaves-the-stack.html                 | A link that is out of scope is taken off the stack all the same.                   |
        | reparse/second-button-and-nobr-do-not-nest.html | In the second parse, a button closes an open button, and a nobr ends an open nobr. |

      @core
      Examples:
        | input                                   | pins                                                                      |
        | gaps/anchors-that-close-themselves.html | Anchors written as in XHTML stay open until the next a, and make no link. |
        | gaps/link-around-a-table.html           | A link inside a cell does not end a link around the table.                |
        | everyday/link-left-open.html            | A new link closes the one before.                                         |

  Rule: tree.table-structure
    A missing tbody, tr or colgroup is supplied, and the start tag of a table part closes whatever is open at its own level and below.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                        | pins                                                                                                     |
        | tree/table-parts-close-cell.html             | The start tag of any table part closes a cell.                                                           |
        | tree/table-parts-close-row.html              | The start tag of any table part but a cell closes a row.                                                 |
        | tree/table-parts-close-section.html          | The start tag of a caption, column or section closes a section.                                          |
        | tree/table-parts-close-caption.html          | The start tag of any table part closes a caption.                                                        |
        | tree/table-parts-close-moved-content.html    | A table part closes the elements that were moved out of the table.                                       |
        | tree/table-closes-table.html                 | A table start tag outside a cell closes the table.                                                       |
        | tree/column-group-content.html               | A column group keeps whitespace and columns, and any other content closes it.                            |
        | tree/form-in-table-is-empty.html             | A form directly in a table is left empty, and still blocks the next one.                                 |
        | tree/implied-section-after-close.html        | The end tag of a row or section closes the elements that were moved out of it.                           |
        | tree/form-in-table-holds-nothing.html        | What follows a form in a table is not inside it.                                                         |
        | tree/column-group-whitespace.html            | Whitespace in a column group is kept.                                                                    |
        | tree/html-tag-keeps-column-group.html        | An html tag does not close a column group.                                                               |
        | reparse/second-start-tags-in-table.html      | In the second parse, the start tag of each table part, and of a table, closes what it must in a table.   |
        | reparse/second-start-tags-in-caption.html    | In the second parse, the start tag of each table part, and of a table, closes what it must in a caption. |
        | reparse/second-start-tags-in-tbody.html      | In the second parse, the start tag of each table part, and of a table, closes what it must in a tbody.   |
        | reparse/second-start-tags-in-thead.html      | In the second parse, the start tag of each table part, and of a table, closes what it must in a thead.   |
        | reparse/second-start-tags-in-tfoot.html      | In the second parse, the start tag of each table part, and of a table, closes what it must in a tfoot.   |
        | reparse/second-start-tags-in-row.html        | In the second parse, the start tag of each table part, and of a table, closes what it must in a row.     |
        | reparse/second-start-tags-in-td.html         | In the second parse, the start tag of each table part, and of a table, closes what it must in a td.      |
        | reparse/second-start-tags-in-th.html         | In the second parse, the start tag of each table part, and of a table, closes what it must in a th.      |
        | tree/comments-in-tables.html                 | A comment or a doctype changes no mode in a table, and ends a run of text there.                         |
        | reparse/second-comments-in-tables.html       | In the second parse, a comment or a doctype changes no mode in a table, and ends a run of text there.    |
        | tree/column-group-members.html               | A column group keeps whitespace, col and template, and anything else closes it.                          |
        | reparse/second-column-group-content.html     | In the second parse, a column group keeps whitespace, col and template, and anything else closes it.     |
        | reparse/second-html-tag-in-column-group.html | In the second parse, an html start tag does not close a column group.                                    |

      @core
      Examples:
        | input                                | pins                                                                                                                                    |
        | gaps/cells-without-a-row.html        | A cell outside a row starts one.                                                                                                        |
        | gaps/columns-without-a-group.html    | A col outside a colgroup starts one.                                                                                                    |
        | everyday/table-without-sections.html | Rows need no tbody, and cells no end tags.                                                                                              |
        | gaps/sections-and-nested-tables.html | After a nested table or a select the outer cell goes on, the end tag of a section closes it, and stray end tags in a table are ignored. |

  Rule: tree.table-ends
    The end tag of a table or one of its parts closes that element if it is in table scope, and is otherwise dropped. The end tags of body and html are dropped in a table.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                          | pins                                                                                                                                     |
        | tree/end-tags-in-cell.html                     | In a cell, only the end tags of the open table parts count.                                                                              |
        | tree/end-tags-in-row.html                      | In a row, the end tags of the row, its section and the table count.                                                                      |
        | tree/end-tags-in-section.html                  | In a section, only its own end tag and that of the table count.                                                                          |
        | tree/end-tags-in-caption.html                  | In a caption, only its own end tag and that of the table count.                                                                          |
        | tree/end-tags-stop-at-inner-table.html         | An end tag does not reach a part of an outer table.                                                                                      |
        | tree/other-cell-end-tag-clears-nothing.html    | The end tag of the other kind of cell is dropped whole.                                                                                  |
        | tree/end-tags-in-table.html                    | In a table, the end tag of a table part closes that part if it is open, and other such end tags are dropped.                             |
        | reparse/second-end-tags-in-table.html          | In the second parse, in a table, the end tag of a table part closes that part if it is open, and other such end tags are dropped.        |
        | tree/every-end-tag-in-caption.html             | In a caption, the end tag of a table part closes that part if it is open, and other such end tags are dropped.                           |
        | reparse/second-end-tags-in-caption.html        | In the second parse, in a caption, the end tag of a table part closes that part if it is open, and other such end tags are dropped.      |
        | reparse/second-end-tags-in-colgroup.html       | In the second parse, in a column group, the end tag of a table part closes that part if it is open, and other such end tags are dropped. |
        | tree/end-tags-in-tbody.html                    | In a tbody, the end tag of a table part closes that part if it is open, and other such end tags are dropped.                             |
        | reparse/second-end-tags-in-tbody.html          | In the second parse, in a tbody, the end tag of a table part closes that part if it is open, and other such end tags are dropped.        |
        | tree/every-end-tag-in-row.html                 | In a row, the end tag of a table part closes that part if it is open, and other such end tags are dropped.                               |
        | reparse/second-end-tags-in-row.html            | In the second parse, in a row, the end tag of a table part closes that part if it is open, and other such end tags are dropped.          |
        | reparse/second-end-tags-in-td.html             | In the second parse, in a td, the end tag of a table part closes that part if it is open, and other such end tags are dropped.           |
        | tree/input-ends-in-caption.html                | The input may end in a caption.                                                                                                          |
        | tree/input-ends-in-column-group.html           | The input may end in a column group.                                                                                                     |
        | reparse/second-input-ends-in-table.html        | In the second parse, the input may end in a table.                                                                                       |
        | reparse/second-input-ends-in-column-group.html | In the second parse, the input may end in a column group.                                                                                |

      @core
      Examples:
        | input                                 | pins                                                         |
        | gaps/table-ends-inside-a-cell.html    | The end tag of a row or a table closes a cell that has none. |
        | gaps/cell-with-the-wrong-end-tag.html | The end tag th does not close a td.                          |

  Rule: tree.foster
    Content of a table that is outside its cells and caption is moved before the table, except whitespace, script, style, template, form and hidden inputs.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                         | pins                                                                                                                    |
        | tree/elements-leave-table.html                | An element outside the cells goes before the table.                                                                     |
        | tree/whitespace-stays-in-table.html           | Whitespace stays in a table unless other text comes with it.                                                            |
        | tree/formatting-reopens-before-table.html     | Stray text in a table is formatted, and then goes before the table.                                                     |
        | tree/whitespace-in-moved-element-reopens.html | Whitespace in an element that was moved out of a table is ordinary text.                                                |
        | tree/hidden-input-stays-and-counts.html       | A hidden input in a table is an element of the tree.                                                                    |
        | reparse/second-unfostered-elements.html       | In the second parse, style, script, template, form and a hidden input stay in the table, and other inputs leave it.     |
        | tree/ends-in-table-text.html                  | Text in a table is moved out even if the input ends there.                                                              |
        | reparse/second-fostered-text-joins.html       | In the second parse, runs of text that leave a table join into one node, and content of a fostered element stays in it. |
        | reparse/second-comment-stays-in-table.html    | In the second parse, a comment stays in the table, so the text on both sides of it joins outside.                       |

      @core
      Examples:
        | input                                | pins                                             |
        | everyday/paragraph-between-rows.html | A paragraph between rows moves before the table. |

      @strip
      Examples:
        | input                         | pins                                                                                                                  |
        | tree/what-stays-in-table.html | Script, style, template, form and hidden inputs stay in the table, and so do not separate it from the text before it. |

  Rule: tree.foreign
    Inside svg and math every tag makes an element of that namespace, except the start tags that break out, which close the foreign elements first.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                         | pins                                                                                                                                        |
        | tree/xnet-void-in-svg.html                    | An SVG element with the name of a void element can have children.                                                                           |
        | tree/breakout-tags.html                       | Each of these start tags closes the open SVG elements.                                                                                      |
        | tree/non-breakout-tags.html                   | Other start tags stay foreign, and font does unless it has color, face or size.                                                             |
        | tree/breakout-stops-at-integration-point.html | Breaking out closes foreign elements only as far as an integration point.                                                                   |
        | tree/foreign-end-tags.html                    | An end tag closes a foreign element in any case, or else is processed as HTML.                                                              |
        | reparse/second-every-breakout-tag.html        | In the second parse, each of the 44 start tags that break out of SVG does so, and makes the next link an HTML link.                         |
        | reparse/second-font-breaks-out.html           | In the second parse, a font breaks out of SVG only with a color, face or size.                                                              |
        | reparse/second-markup-in-svg.html             | In the second parse, in SVG a script holds markup and may be self-closing, and a doctype is dropped.                                        |
        | reparse/second-self-closing-roots.html        | In the second parse, a self-closing svg or math tag opens nothing.                                                                          |
        | reparse/second-stray-script-end-in-svg.html   | In the second parse, in SVG, a script end tag closes nothing but a script.                                                                  |
        | tree/svg-element-capitals.html                | Each listed SVG element gets its capitals back, but not in MathML or HTML, as the text after plaintext shows.                               |
        | tree/foreign-attribute-capitals.html          | Each listed attribute gets its capitals back, in its own namespace only, as the text after plaintext shows.                                 |
        | tree/foreign-end-tag-every-capital.html       | Each capital of Unicode 15.0 in the name of an SVG element matches its small letter in an end tag.                                          |
        | tree/foreign-end-tag-final-sigma.html         | In the name of an SVG element, a sigma is lowered to the final one after each kind of cased letter, and across each kind of ignorable mark. |
        | tree/foreign-end-tag-title-case.html          | A digraph in title case in the name of an SVG element matches its small letter in an end tag.                                               |

      @core
      Examples:
        | input                                      | pins                                                                                                 |
        | gaps/icon-with-empty-tags.html             | In SVG, a tag that closes itself has no children.                                                    |
        | gaps/svg-with-links-and-a-description.html | An svg keeps its links. What is in its desc, in a div within it, or after its end tag is HTML again. |

      @strip
      Examples:
        | input                   | pins                                                                            |
        | tree/markup-in-svg.html | In SVG a script holds markup and may be self-closing, and a doctype is dropped. |

  Rule: tree.integration-points
    Tags are HTML again inside SVG desc, foreignObject and title, inside MathML mi, mn, mo, ms and mtext, and inside an annotation-xml whose encoding is HTML.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                | pins                                                                                                                |
        | tree/html-at-integration-points.html | A link is an HTML link only inside an integration point of the right namespace.                                     |
        | tree/annotation-encodings.html       | An annotation-xml holds HTML by its encoding, and can always hold SVG.                                              |
        | tree/glyphs-stay-mathml.html         | In a MathML text element, mglyph and malignmark stay MathML.                                                        |
        | tree/svg-in-foreign-annotation.html  | An annotation-xml lets svg start SVG only if it is a MathML element, and other attributes do not make it hold HTML. |
        | tree/svg-annotation-is-foreign.html  | An SVG element named annotation-xml is no integration point, even for an svg start tag.                             |

  Rule: reparse.root
    The article is wrapped in an x-turndown element and parsed as a whole document without a doctype. Only the content of that element is converted.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                 | pins                                                                                                        |
        | reparse/root-closed-early.html        | A stray x-turndown end tag closes the root, and the rest is lost.                                           |
        | reparse/root-id-in-article.html       | An element of the article with the name or id of the root changes nothing.                                  |
        | reparse/root-id-on-body.html          | The root is the first element with its id.                                                                  |
        | reparse/reparse-is-quirks.html        | The second parse is in quirks mode.                                                                         |
        | reparse/frameset-under-html-root.html | If the html element is the root, a frameset can replace the body, and only its noframes elements have text. |
        | reparse/frameset-left-open.html       | If the html element is the root, a frameset may stay open to the end.                                       |
        | reparse/frameset-closed.html          | If the html element is the root, the input may end after a frameset.                                        |

  Rule: reparse.restructure
    Extraction can build a tree that no markup gives. The second parse rearranges such a tree by the usual rules of tree construction.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                           | pins                                                                 |
        | reparse/reparse-p-in-p.html     | A paragraph that extraction put around a heading is split.           |
        | reparse/nested-links-split.html | A link that jsdom left inside another closes it in the second parse. |

      @core
      Examples:
        | input                                   | pins                                                                                    |
        | gaps/card-link-in-a-span.html           | A div inside a span and a link ends the paragraph that extraction put around them.      |
        | everyday/heading-in-a-span-wrapper.html | A div that became a paragraph is closed early in the second parse by the heading in it. |

      @strip
      Examples:
        | input                                 | pins                                                                     |
        | escapes/escape-start-after-strip.html | Text on the two sides of a stripped node is one node after the re-parse. |

  Rule: reparse.raw-text
    Raw text is serialized without escapes. If the second parse does not take its element for a raw-text element, it reads that text as markup.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                | pins                                                                              |
        | reparse/raw-text-becomes-markup.html | Raw text of an element that becomes MathML in the second parse is read as markup. |

  Rule: reparse.standard
    Where jsdom departs from the standard, the second parse follows the standard. The one exception is select, which both parsers treat in the older way.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                           | pins                                                                                                                   |
        | reparse/reparse-stray-text-before-table.html    | The second parse puts stray text before the table.                                                                     |
        | reparse/reparse-keeps-first-attribute.html      | In the second parse a repeated body tag replaces no value.                                                             |
        | reparse/reparse-cdata-at-integration-point.html | In the second parse an integration point can hold a CDATA section.                                                     |
        | reparse/reparse-section-end.html                | In the second parse the end tag of a section that is not open is dropped.                                              |
        | reparse/reparse-table-scope.html                | In the second parse a template bounds table scope.                                                                     |
        | reparse/reparse-adoption-current-node.html      | The second parse has the first step of the adoption agency algorithm, and asks for the listed element itself in scope. |
        | reparse/reparse-foreign-names.html              | In the second parse a foreign element never counts as an HTML one.                                                     |
        | reparse/reparse-carriage-return-in-table.html   | Carriage returns between cells stay where they are in the second parse.                                                |
        | reparse/reparse-form-out-of-scope.html          | In the second parse a form end tag asks for its own form in scope.                                                     |

  Rule: reparse.cdata
    The second parse inserts the text before a CDATA section first, and only then decides whether a section may start. If that text reopened a formatting element, the section is a comment.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                       | pins                                                                                         |
        | reparse/reparse-cdata-after-text.html       | Text that reopens a formatting element makes the next CDATA section a comment.               |
        | reparse/reparse-cdata-after-references.html | Character references alone are not yet inserted, so the section after them is one.           |
        | reparse/reparse-cdata-after-section.html    | The content of one CDATA section makes the next a comment, and an empty one changes nothing. |

  Rule: reparse.search
    The second parse does not know the search element. Its start tag leaves an open p open, and its end tag is handled like that of any unknown element.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                         | pins                                                                                   |
        | reparse/search-is-inline.html | A search element does not close a paragraph, and its end tag does not close a heading. |

  Rule: reparse.menuitem
    In the second parse, the start tags menuitem, menu and hr close a menuitem that is the current node. Generating implied end tags closes it too.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                    | pins                                                                     |
        | reparse/menuitem-closes.html             | A current menuitem is closed by menuitem, hr, menu and implied end tags. |
        | reparse/menuitem-stays-open-in-page.html | In the page, nothing closes a menuitem early.                            |

  Rule: reparse.select-rule
    In the second parse, an hr start tag inside a select is dropped.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                            | pins                                          |
        | reparse/domino-hr-in-select.html | The second parse drops an hr inside a select. |

  Rule: reparse.foreign-end-tags
    In the second parse, the end tags of p and br do not break out of SVG or MathML, and are treated like any other end tag there.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                               | pins                                                      |
        | reparse/p-end-tag-stays-in-svg.html | After a p or br end tag the second parse is still in SVG. |

  Rule: reparse.adoption
    In the second parse, the adoption agency algorithm differs in two ways: it puts its bookmark one place earlier, and it can leave the wrong node current.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                        | pins                                                                                              |
        | reparse/reparse-bookmark.html                | The copy that outlasts eight rounds is reopened outside the last element that was copied with it. |
        | reparse/reparse-overdue-block.html           | After the eighth round the block still receives text, until the stack changes.                    |
        | reparse/void-element-ends-overdue-block.html | A void element lands in the block, and what follows it in the copy of the formatting element.     |

  Rule: reparse.self-closing-raw-text
    In the second parse, a raw-text element whose start tag is self-closing does not end at its own end tag. It ends at the end tag of the last start tag that was not self-closing.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                               | pins                                                                                                                           |
        | reparse/self-closing-textarea-ends-late.html        | A self-closing textarea ends at the end tag of the start tag before it.                                                        |
        | reparse/self-closing-textarea-ignores-end-tags.html | An end tag before a self-closing textarea does not change what ends it.                                                        |
        | reparse/second-title-closer-letters.html            | In the second parse, the end tag that closes a self-closing title can have any letter, in either case.                         |
        | reparse/second-style-closer-letters.html            | In the second parse, the end tag that closes a self-closing style can have any letter, in either case.                         |
        | reparse/second-script-closer-letters.html           | In the second parse, the end tag that closes a self-closing script can have any letter, in either case.                        |
        | reparse/second-script-comment-closer-letters.html   | In the second parse, the end tag that closes a self-closing script after a comment opener can have any letter, in either case. |

  Rule: reparse.bare-attributes
    In the second parse, a formatting element that has an attribute without an equals sign is never counted as the twin of a later one.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                             | pins                                                                                      |
        | reparse/bare-attribute-twins.html | Elements with a bare attribute are all reopened, and one still displaces an earlier twin. |

  Rule: strip.elements
    Every script, style and template element, in any namespace, is removed with its content right after parsing; noscript is not.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      @strip
      Examples:
        | input                            | pins                                                                            |
        | strip/strip-jsonld-author.html   | A JSON-LD author does not protect the byline.                                   |
        | strip/strip-jsonld-title.html    | A JSON-LD headline does not become the title.                                   |
        | strip/strip-svg-style.html       | Style and script are stripped in SVG too.                                       |
        | strip/strip-template-in-div.html | A template does not split the phrasing content of a div.                        |
        | strip/strip-before-fallback.html | The fallback sees no script, style, template or comment, and does see noscript. |

      @core
      Examples:
        | input                                      | pins                                                                   |
        | everyday/scripts-styles-and-templates.html | Scripts, styles and templates count for nothing, not even as children. |

      @strip @core
      Examples:
        | input                             | pins                                              |
        | everyday/json-ld-is-stripped.html | JSON-LD in a script gives no title and no author. |

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it finds the page thin

      @strip
      Examples: Thin
        | input                       | pins                                     |
        | strip/script-only-body.html | A body that holds only a script is thin. |

  Rule: strip.comments
    Every comment is removed right after parsing, and the text nodes that this leaves side by side are not joined.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                         | pins                                                                              |
        | strip/text-is-not-joined.html | Text on both sides of a comment stays two nodes, so a script link becomes a span. |

      @strip
      Examples:
        | input                                 | pins                                                     |
        | strip/strip-comment-before-code.html  | A comment between pre and code does not prevent a fence. |
        | strip/comment-does-not-split-div.html | A comment does not end a run of phrasing content.        |

      @strip @core
      Examples:
        | input                                | pins                                                                            |
        | everyday/comments-between-words.html | A comment leaves nothing, and the texts around it are one again for conversion. |

  Rule: prepare.placeholder
    An img is removed unless it has a src, srcset, data-src or data-srcset attribute, even an empty one, or some attribute whose value names an image file.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                           | pins                                                                                                                 |
        | prepare/placeholder-images.html                 | An img with none of the four source attributes is removed, which leaves its heading empty.                           |
        | prepare/other-placeholders.html                 | An image whose only source is another format, or another data attribute, is removed, and leaves its paragraph empty. |
        | prepare/placeholder-extensions-in-capitals.html | An attribute that names a JPEG or a WEBP in capitals keeps an img without a source.                                  |

      @core
      Examples:
        | input                                           | pins                                                                                                                 |
        | gaps/image-of-one-pixel.html                    | An img of one pixel stays, if it has a source.                                                                       |

      @core
      Examples:
        | input                                   | pins                                                              |
        | gaps/image-with-only-a-lazy-source.html | An image without src stays if some attribute names an image file. |
        | everyday/image-without-a-source.html    | An img that names no image is removed.                            |

  Rule: prepare.noscript-image
    If a noscript holds a lone image, and the element before it is or holds one too, the content of the noscript replaces that element.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                           | pins                                                                                             |
        | prepare/noscript-image-unwrap.html              | The image in a noscript replaces the placeholder before it.                                      |
        | prepare/noscript-lone-images.html               | Both sides may wrap their image in only children, but neither may have text or a second element. |
        | prepare/noscript-after-placeholder-removal.html | A placeholder without a source is removed first, so the noscript replaces the image before that. |
        | prepare/noscript-in-noscript.html               | A noscript within the noscript is parsed again as text, so both images are lost.                 |
        | prepare/noscript-in-noscript-is-raw.html        | The text of a noscript inside the noscript is serialized without escapes.                        |
        | prepare/noscript-after-wrapped-image.html       | The attributes come from the img inside the element before, and a noscript in SVG works too.     |

      @core
      Examples:
        | input                                  | pins                                                        |
        | everyday/lazy-image-with-noscript.html | The image in a noscript replaces the placeholder before it. |

  Rule: prepare.noscript-attributes
    The new image inherits each non-empty attribute of the old one that is src or srcset or names an image file, under a data-old- prefix if it has that attribute with another value.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                      | pins                                                                                                           |
        | prepare/noscript-inherited-attributes.html | An inherited attribute that looks like a source wins once the new image is found lazy.                         |
        | prepare/noscript-empty-attribute.html      | An empty src is not inherited, as the text after plaintext shows.                                              |
        | prepare/noscript-copies-image-files.html   | An attribute is copied if it names any kind of image file, in any case, and as it is written.                  |
        | prepare/noscript-compares-exactly.html     | Values that differ in case or by a space are different, a space is a value, and an empty attribute is present. |

      @core
      Examples:
        | input                                   | pins                                                                                                                |
        | everyday/noscript-image-inherits.html   | The new image inherits what names an image file.                                                                    |
        | gaps/noscript-image-takes-no-style.html | A noscript that holds only an image replaces the placeholder, and takes only those attributes that may name a file. |

  Rule: prepare.unstripped
    The replacement is not stripped. A comment or template that its parse makes stays in the document, and a script or style stays until the noscript elements are removed.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                                | pins                                                                                                            |
        | prepare/noscript-reparse-keeps-comment.html          | A comment that the re-parse of a noscript makes stays, and splits a run of phrasing content.                    |
        | prepare/noscript-reparse-comment-between-breaks.html | A blank comment from a noscript is passed over between two br, and any other comment is not.                    |
        | prepare/noscript-reparse-keeps-template.html         | A template from a noscript stays and is not phrasing, and its content is not prepared.                          |
        | prepare/noscript-reparse-drops-scripts.html          | A script, style or noscript from a noscript is removed, in any namespace, before line breaks become paragraphs. |
        | prepare/noscript-reparse-keeps-bare-image.html       | An img without a source that the re-parse of a noscript makes is not removed as a placeholder.                  |
        | prepare/noscript-reparse-comment-on-retry.html       | A comment from a noscript is in the body that a retry restores.                                                 |
        | prepare/breaks-around-unstripped-comment.html        | An empty comment between two br, or before a paragraph, is whitespace.                                          |

  Rule: prepare.noscript
    Every noscript element, in any namespace, is then removed with its content.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                               | pins                                        |
        | prepare/noscript-removed.html       | A noscript is dropped from an article.      |
        | prepare/noscript-before-breaks.html | A noscript is removed before br are paired. |

      @core
      Examples:
        | input                                    | pins                                                          |
        | everyday/noscript-notice.html            | The text of a noscript is removed.                            |
        | everyday/tracking-pixel-in-noscript.html | A noscript is removed with the paragraph and the image in it. |
        | ports/image-only-in-noscript.html        | A noscript with no image before it is removed with its image. |

  Rule: prepare.breaks
    In the body, a br followed by more br elements is replaced, with them, by a p that takes in the phrasing siblings after it.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                       | pins                                                                                        |
        | prepare/br-double.html                      | Two br become a paragraph break, and one stays a line break.                                |
        | prepare/break-runs.html                     | A run of any length makes one paragraph, which ends at the next run or at a block.          |
        | prepare/breaks-trim-paragraph.html          | Blank text and a br at the end of the new paragraph are removed.                            |
        | prepare/breaks-retag-parent.html            | A p that gains a paragraph becomes a div, which conditional cleaning may then remove.       |
        | prepare/breaks-make-sibling-paragraphs.html | Paragraphs made from successive runs are siblings, as the text after plaintext shows.       |
        | prepare/removed-breaks-start-nothing.html   | A br that an earlier one absorbed starts no paragraph of its own.                           |
        | prepare/breaks-in-pre.html                  | Line breaks in a row start a paragraph inside pre too.                                      |
        | prepare/breaks-around-indented-text.html    | Text on a line of its own between two br is no whitespace, and indentation between them is. |

      @core
      Examples:
        | input                                     | pins                                                                                                                          |
        | everyday/double-breaks.html               | Two line breaks start a paragraph.                                                                                            |
        | ports/double-break-within-bold.html       | Two breaks make a paragraph inside an element that an earlier pair has moved, and inside a pre.                               |
        | ports/spacer-between-two-breaks.html      | A no-break space between two breaks does not keep them from making a paragraph.                                               |
        | gaps/two-breaks-in-a-paragraph.html       | Two line breaks start a paragraph, also with whitespace between them. A p that holds them becomes a div, and a cell does not. |
        | gaps/text-between-breaks-in-the-body.html | A paragraph that two line breaks start ends at the next two.                                                                  |

      @strip
      Examples:
        | input                                  | pins                                                                            |
        | prepare/breaks-and-kinds-of-space.html | A no-break space between two br is whitespace, and text after a comment is not. |

  Rule: prepare.font
    Every font element, in any namespace, is then retagged as a span.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                          | pins                                                                   |
        | prepare/font-becomes-span.html | A font is phrasing and counts as a span, but only after br are paired. |

      @core
      Examples:
        | input                   | pins              |
        | everyday/font-tags.html | A font is a span. |

  Rule: title.meta-keys
    Each meta element with a non-empty content stores it, trimmed, under a key taken from its property or else its name, and a later element overwrites an earlier one.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                     | pins                                                                                                 |
        | title/meta-name-with-dot.html             | A name may use a dot, capitals and whitespace.                                                       |
        | title/meta-name-dcterm.html               | A name may have the prefix dcterm.                                                                   |
        | title/meta-name-og.html                   | The key og:title may come from a name.                                                               |
        | title/meta-property-twitter.html          | The key twitter:title may come from a property.                                                      |
        | title/meta-property-substring.html        | A property matches anywhere, in any case, with whitespace around its colon.                          |
        | title/meta-near-misses.html               | Keys that look like titles but are not read.                                                         |
        | title/meta-first-match-only.html          | Only the leftmost match in a property counts, and it hides the name.                                 |
        | title/meta-name-after-other-property.html | A property that does not match leaves the name to be read.                                           |
        | title/meta-last-wins.html                 | A later element overwrites an earlier one, unless its content is empty.                              |
        | title/meta-blank-overwrites.html          | A blank content erases the earlier value, so the next key is used.                                   |
        | title/meta-in-body.html                   | A meta in the body counts, and one in a noscript does not.                                           |
        | title/property-blocks-name.html           | A property that matches, in any case and with any whitespace at its colon, hides the name beside it. |
        | title/name-dcterm-in-capitals.html        | The name of a dcterm title matches in capitals, and so does that of an author.                       |
        | title/name-og-in-capitals.html            | The name of a og title matches in capitals, and so does that of an author.                           |
        | title/name-twitter-in-capitals.html       | The name of a twitter title matches in capitals.                                                     |
        | title/name-parsely-in-capitals.html       | The name of a parsely title matches in capitals.                                                     |
        | title/name-weibo-article-in-capitals.html | The name of a weibo article title matches in capitals.                                               |
        | title/name-weibo-webpage-in-capitals.html | The name of a weibo webpage title matches in capitals.                                               |
        | title/blank-name-content-erases.html      | A later name whose content is only whitespace erases the earlier value.                              |

      @core
      Examples:
        | input                                     | pins                                                                                                 |
        | gaps/second-social-title.html             | Of two meta elements with one key, the later counts. An itemprop gives no key.                       |

      @core
      Examples:
        | input                               | pins                                                                                     |
        | gaps/author-as-a-bare-property.html | The property "author" without a prefix gives no author, so the byline is removed.        |
        | gaps/meta-title-with-a-capital.html | A meta named "Title" gives the title.                                                    |
        | everyday/meta-without-content.html  | A meta element without content is passed over.                                           |
        | ports/article-author-as-a-name.html | The key article:author counts as a property and not as a name, so the byline is removed. |

  Rule: title.meta
    The title is the first non-empty value among the keys dc:title, dcterm:title, og:title, weibo:article:title, weibo:webpage:title, title, twitter:title and parsely-title.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                   | pins                                                                         |
        | title/meta-dc-title.html                | The key dc:title wins over every later key and the title element.            |
        | title/meta-dcterm-title.html            | The key dcterm:title wins over every later key and the title element.        |
        | title/meta-og-title.html                | The key og:title wins over every later key and the title element.            |
        | title/meta-weibo-article-title.html     | The key weibo:article:title wins over every later key and the title element. |
        | title/meta-weibo-webpage-title.html     | The key weibo:webpage:title wins over every later key and the title element. |
        | title/meta-title.html                   | The key title wins over every later key and the title element.               |
        | title/meta-twitter-title.html           | The key twitter:title wins over every later key and the title element.       |
        | title/meta-parsely-title.html           | The key parsely-title wins over every later key and the title element.       |
        | title/h1-og-title-wins.html             | The og:title replaces the title element in the comparison.                   |
        | title/meta-title-is-not-cut.html        | A title from a meta element keeps its site name.                             |
        | title/other-title-keys.html             | The title comes from no other meta name, and from no itemprop.               |

      @core
      Examples:
        | input                                   | pins                                                                         |
        | gaps/social-title-with-a-separator.html | A title from a meta element is not cut at its separator.                     |

      @core
      Examples:
        | input                             | pins                                                                     |
        | everyday/several-meta-titles.html | A Dublin Core title comes before those for social sites.                 |
        | everyday/open-graph-title.html    | An og:title is the title, so the heading that repeats it goes.           |
        | entries/title-for-twitter.html    | A twitter:title alone is the title, so the heading that repeats it goes. |

  Rule: title.meta-author
    The page has an author if dc:creator, dcterm:creator, author or parsely-author has a non-empty value, or article:author has one that is not an absolute URL.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                 | pins                                                                  |
        | title/author-dc-creator.html          | The key dc:creator gives the page an author, so the byline stays.     |
        | title/author-dcterm-creator.html      | The key dcterm:creator gives the page an author, so the byline stays. |
        | title/author-parsely-author.html      | The key parsely-author gives the page an author, so the byline stays. |
        | title/author-article-author.html      | The key article:author gives the page an author, so the byline stays. |
        | title/byline-meta-protects.html       | A meta author keeps the byline element.                               |
        | title/author-url-ignored.html         | An article:author that is an absolute URL is no author.               |
        | title/author-url-under-other-key.html | A URL is an author under any other key.                               |
        | title/author-near-misses.html         | Keys that look like authors but are not read.                         |
        | title/other-author-keys.html          | No other meta name, and no itemprop, saves the byline from removal.   |

      @core
      Examples:
        | input                                | pins                                                                         |
        | gaps/creator-in-dublin-core.html     | A meta named DC.Creator gives the author, so the byline stays.               |
        | gaps/author-for-parsely.html         | A meta named parsely-author gives the author, so the byline stays.           |
        | everyday/author-in-meta.html         | With an author in a meta element, the byline stays.                          |
        | entries/author-of-article.html       | An article:author that is a name gives the author, so the byline stays.      |
        | ports/byline-beside-author-path.html | An article:author that is a relative path is an author, so the byline stays. |

  Rule: title.linked-data
    The first script, in any namespace, whose type is exactly application/ld+json and whose text describes an article can give the title and the author.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                              | pins                                                                                                 |
        | title/linked-data-first-wins.html                  | The first JSON-LD script that describes an article gives the title, ahead of a meta element.         |
        | title/linked-data-without-title.html               | A JSON-LD article without a title ends the search, and the title comes from elsewhere.               |
        | title/linked-data-not-json.html                    | A script of another type, or with text that is not JSON, is passed over, and a huge number is JSON.  |
        | title/linked-data-in-cdata.html                    | CDATA markers around the JSON are dropped, with the whitespace outside them.                         |
        | title/linked-data-context.html                     | The context must be exactly the URL of schema.org, with http or https and an optional slash.         |
        | title/linked-data-vocabulary.html                  | The context may be an object whose vocabulary is schema.org.                                         |
        | title/linked-data-other-types.html                 | A type in another case, in a list, or with Article or APIReference at the wrong end is passed over.  |
        | title/linked-type-api-reference.html               | A type that ends with APIReference is an article.                                                    |
        | title/linked-type-advertiser-content-article.html  | A type that contains AdvertiserContentArticle is an article.                                         |
        | title/linked-type-blog-posting.html                | A type that contains BlogPosting is an article.                                                      |
        | title/linked-type-discussion-forum-posting.html    | A type that contains DiscussionForumPosting is an article.                                           |
        | title/linked-type-news-article.html                | A type that contains NewsArticle is an article.                                                      |
        | title/linked-type-report.html                      | A type that contains Report is an article.                                                           |
        | title/linked-type-satirical-article.html           | A type that contains SatiricalArticle is an article.                                                 |
        | title/linked-type-scholarly-article.html           | A type that contains ScholarlyArticle is an article.                                                 |
        | title/linked-type-social-media-posting.html        | A type that contains SocialMediaPosting is an article.                                               |
        | title/linked-type-tech-article.html                | A type that contains TechArticle is an article.                                                      |
        | title/linked-data-list.html                        | Of a list, the first article counts, unless a null or a type that is no string comes before it.      |
        | title/linked-data-graph.html                       | The graph is searched for an article only if the object around it has no type.                       |
        | title/linked-data-not-trimmed.html                 | A no-break space after the JSON is not trimmed, so the script is passed over.                        |
        | title/linked-types-match-exactly.html              | No type matches in lowercase, Article only at the very start, and APIReference only at the very end. |
        | title/linked-list-skips-near-types.html            | The search of a list passes over the types that nearly match.                                        |
        | title/linked-list-advertiser-content-article.html  | The search of a list finds the type AdvertiserContentArticle.                                        |
        | title/linked-list-news-article.html                | The search of a list finds the type NewsArticle.                                                     |
        | title/linked-list-report.html                      | The search of a list finds the type Report.                                                          |
        | title/linked-list-satirical-article.html           | The search of a list finds the type SatiricalArticle.                                                |
        | title/linked-list-scholarly-article.html           | The search of a list finds the type ScholarlyArticle.                                                |
        | title/linked-list-social-media-posting.html        | The search of a list finds the type SocialMediaPosting.                                              |
        | title/linked-list-blog-posting.html                | The search of a list finds the type BlogPosting.                                                     |
        | title/linked-list-discussion-forum-posting.html    | The search of a list finds the type DiscussionForumPosting.                                          |
        | title/linked-list-tech-article.html                | The search of a list finds the type TechArticle.                                                     |
        | title/linked-list-api-reference.html               | The search of a list finds the type APIReference.                                                    |
        | title/linked-graph-skips-near-types.html           | The search of a graph passes over the types that nearly match.                                       |
        | title/linked-graph-advertiser-content-article.html | The search of a graph finds the type AdvertiserContentArticle.                                       |
        | title/linked-graph-news-article.html               | The search of a graph finds the type NewsArticle.                                                    |
        | title/linked-graph-report.html                     | The search of a graph finds the type Report.                                                         |
        | title/linked-graph-satirical-article.html          | The search of a graph finds the type SatiricalArticle.                                               |
        | title/linked-graph-scholarly-article.html          | The search of a graph finds the type ScholarlyArticle.                                               |
        | title/linked-graph-social-media-posting.html       | The search of a graph finds the type SocialMediaPosting.                                             |
        | title/linked-graph-blog-posting.html               | The search of a graph finds the type BlogPosting.                                                    |
        | title/linked-graph-discussion-forum-posting.html   | The search of a graph finds the type DiscussionForumPosting.                                         |
        | title/linked-graph-tech-article.html               | The search of a graph finds the type TechArticle.                                                    |
        | title/linked-graph-api-reference.html              | The search of a graph finds the type APIReference.                                                   |
        | title/linked-context-and-cdata-exactly.html        | The context matches only in lowercase and whole, and CDATA marks go only at the two ends.            |
        | title/linked-type-attribute-untrimmed.html         | A script whose type ends in an em space holds no linked data.                                        |

  Rule: title.linked-title
    The article's name, or else its headline, is trimmed and, unless it is then empty, is the title ahead of any meta element.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                          | pins                                                                                    |
        | title/linked-headline-alone.html               | Without a name, the headline is the title.                                              |
        | title/linked-name-over-headline.html           | The name is the title if neither it nor the headline is like the title of the document. |
        | title/linked-headline-like-title.html          | The headline is the title if it alone has the words of the title of the document.       |
        | title/linked-both-like-title.html              | The name is the title if both have the words of the title of the document.              |
        | title/linked-title-before-removal.html         | The title that name and headline are compared with can come from an h1 in a noscript.   |
        | title/linked-blank-name.html                   | A blank name alone is trimmed to nothing, so the title comes from elsewhere.            |
        | title/linked-blank-headline.html               | A blank headline alone is trimmed to nothing, so the title comes from elsewhere.        |
        | title/linked-blank-equal.html                  | A blank name that equals the headline is trimmed to nothing.                            |
        | title/linked-blank-untrimmed.html              | A blank name beside another headline is not trimmed, and is the title.                  |
        | title/linked-name-three-quarters.html          | A name that has three quarters of the title is not like it.                             |
        | title/linked-headline-three-quarters.html      | A headline that has three quarters of the title is not like it.                         |
        | title/linked-name-over-three-quarters.html     | A name that has over three quarters of the title is like it.                            |
        | title/linked-headline-over-three-quarters.html | A headline that has over three quarters of the title is like it.                        |

  Rule: title.linked-author
    The page has an author if the article's author is an object whose name is a string that is not blank, or is a list that starts with such an object.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                   | pins                                                     |
        | title/linked-author-object.html         | An author with a name keeps the byline in the article.   |
        | title/linked-author-list.html           | A list that starts with a named author keeps the byline. |
        | title/linked-author-string.html         | An author that is only a string does not count.          |
        | title/linked-author-blank.html          | One author with a blank name does not count.             |
        | title/linked-author-two-blank.html      | Two authors with blank names count.                      |
        | title/linked-author-first-unnamed.html  | A list whose first author has no name does not count.    |
        | title/linked-author-empty-list.html     | An empty list of authors does not count.                 |
        | title/linked-author-of-em-space.html    | An author whose name is an em space is no author.        |
        | title/linked-author-named-second.html   | A list counts only if its first entry has a name.        |
        | title/linked-author-list-with-gaps.html | Later entries without a name do not spoil a list.        |

  Rule: title.document
    The whole title is the text of the first HTML title element, with each run of ASCII whitespace made one space, and trimmed.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                 | pins                                                                      |
        | title/first-html-title.html           | The first HTML title counts, even in the body, and an SVG title does not. |
        | title/title-whitespace-collapsed.html | ASCII whitespace around a separator is collapsed before the title is cut. |
        | title/title-form-feed-and-return.html | A form feed and a carriage return count as spaces in the title.           |
        | title/title-nbsp-is-no-space.html     | A no-break space does not make a separator spaced.                        |
        | title/no-title-resembles-nothing.html | Without a title element, or a lone h1, no heading is removed.             |
        | title/title-spaces-collapsed.html     | A run of spaces counts once towards the length of the title.              |

      @core
      Examples:
        | input                               | pins                                                                        |
        | gaps/page-without-title.html        | A page without a title element has an empty title.                          |
        | ports/title-wrapped-before-bar.html | A single newline in the title becomes a space, which completes a separator. |

  Rule: title.separator
    If the whole title has a separator between two spaces, the candidate is what comes before the last such separator. If that has fewer than three words, the candidate is what comes after the first separator of any kind.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                      | pins                                                                                  |
        | title/separator-bar.html                   | The site name after a spaced bar is cut off.                                          |
        | title/first-separator-bar.html             | After a short first part, the title starts behind the first bar, spaced or not.       |
        | title/separator-hyphen.html                | The site name after a spaced hyphen is cut off.                                       |
        | title/first-separator-hyphen.html          | After a short first part, the title starts behind the first hyphen, spaced or not.    |
        | title/separator-backslash.html             | The site name after a spaced backslash is cut off.                                    |
        | title/first-separator-backslash.html       | After a short first part, the title starts behind the first backslash, spaced or not. |
        | title/separator-slash.html                 | The site name after a spaced slash is cut off.                                        |
        | title/first-separator-slash.html           | After a short first part, the title starts behind the first slash, spaced or not.     |
        | title/separator-angle.html                 | The site name after a spaced angle is cut off.                                        |
        | title/first-separator-angle.html           | After a short first part, the title starts behind the first angle, spaced or not.     |
        | title/separator-guillemet.html             | The site name after a spaced guillemet is cut off.                                    |
        | title/first-separator-guillemet.html       | After a short first part, the title starts behind the first guillemet, spaced or not. |
        | title/separator-near-misses.html           | Dashes, dots, colons in pairs and unspaced separators do not cut a title.             |
        | title/last-separator.html                  | The cut is at the last spaced separator.                                              |
        | title/overlapping-separators.html          | Two separators that share a space are one match, the first.                           |
        | title/separator-three-words-before.html    | Three words before the separator are enough, so the title falls back to the whole.    |
        | title/separator-two-words-before.html      | With two words before the separator, the part after it is the title.                  |
        | title/separator-before-colon.html          | A spaced separator is tried before a colon.                                           |
        | title/four-words-after-separator.html      | The separator is no word of the candidate, so four words after it are too few.        |
        | title/separator-after-no-break-space.html  | A sign after a no-break space is no spaced separator.                                 |
        | title/words-across-no-break-spaces.html    | A run of no-break spaces is one gap between words.                                    |
        | title/separator-before-no-break-space.html | A sign before a no-break space is no spaced separator.                                |
        | title/first-separator-only-once.html       | The cut at the first separator is not made again after U+2028.                        |
        | title/title-with-two-separators.html       | A title is cut at its last separator, and not at its first.                           |

      @core
      Examples:
        | input                                 | pins                                                                                                                   |
        | gaps/double-dash-in-title.html        | Two hyphens are no separator, so the title keeps the name of the site.                                                 |
        | gaps/one-word-before-a-dash.html      | With too few words before a dash, the title is what follows it, so a heading with the first word stays.                |
        | gaps/one-word-before-a-bar.html       | With too few words before a bar, the title is what follows it, so a heading with the first word stays.                 |
        | gaps/one-word-before-a-guillemet.html | With too few words before a guillemet, the title is what follows it, so a heading with the first word stays.           |
        | everyday/site-name-in-title.html      | The site's name after a bar is no part of the title.                                                                   |
        | entries/dashes-and-dots-in-title.html | An en dash, an em dash, a middle dot, a bullet and a tilde are no separators, so the title keeps the name of the site. |
        | entries/slash-in-title.html           | The name of the site after a spaced slash is no part of the title.                                                     |
        | entries/angle-in-title.html           | The name of the site after a spaced greater-than sign is no part of the title.                                         |
        | ports/en-dash-in-a-title.html         | An en dash is no separator, so the name of the site stays in the title.                                                |
        | gaps/words-before-the-separator.html  | The number of words in a part of the title decides whether that part is taken.                                         |

  Rule: title.colon
    If the whole title has a colon and then a space, and is not the trimmed text of any h1 or h2, the candidate is what comes after its last colon.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                         | pins                                                                                                             |
        | title/title-colon-heading-of-same-length.html | A heading must have the text of the title, not only its length, to keep the part before the colon.               |
        | title/title-colon-heading-in-heading.html     | A heading with the text of the title counts also inside a longer heading.                                        |
        | title/colon-cuts-prefix.html                  | The title is what follows the last colon.                                                                        |
        | title/colon-needs-space.html                  | Without a space after any colon, nothing is cut.                                                                 |
        | title/colon-short-tail.html                   | With one word after the last colon, the title is what follows the first.                                         |
        | title/colon-space-counts-as-word.html         | Two words and the space before them make three, so the tail is taken and found too short.                        |
        | title/colon-five-words-before.html            | Five words before the first colon are cut off.                                                                   |
        | title/colon-six-words-before.html             | Six words before the first colon are kept.                                                                       |
        | title/colon-long-head-short-tail.html         | A short tail is tested before a long head.                                                                       |
        | title/colon-equal-h1.html                     | An h1 equal to the whole title, once trimmed, prevents the cut.                                                  |
        | title/colon-equal-h2.html                     | An h2 equal to the whole title, once trimmed, prevents the cut.                                                  |
        | title/colon-unequal-headings.html             | An equal h3, or an h2 with other whitespace, does not prevent the cut.                                           |
        | title/four-words-after-colon.html             | The colon is no word of the candidate, so four words after it are too few.                                       |
        | title/colon-falls-back-to-first.html          | Two words after the last colon, with a run of whitespace between them, make the cut right after the first colon. |
        | title/five-words-across-runs.html             | A run of whitespace is one gap among the words before the colon.                                                 |
        | title/heading-in-no-break-spaces.html         | A heading equals the title once its no-break spaces are trimmed.                                                 |
        | title/last-words-across-no-break-space.html   | A no-break space separates the words after the last colon.                                                       |
        | title/words-before-first-colon.html           | The five words are counted before the first colon, not the last.                                                 |
        | title/first-words-across-no-break-space.html  | A no-break space separates the words before the first colon.                                                     |

      @core
      Examples:
        | input                                     | pins                                                                                                              |
        | gaps/heading-equals-title-with-colon.html | A title with a colon stays whole if an h2 has the same text.                                                      |
        | gaps/time-of-day-in-title.html            | A colon without a space after it does not cut the title.                                                          |
        | gaps/h1-equals-title-with-colon.html      | One h1 with the text of the title keeps it whole, whatever whitespace and other headings there are.               |
        | everyday/section-name-in-title.html       | What comes before a colon is no part of the title.                                                                |
        | ports/two-words-after-last-colon.html     | The space after a colon counts as a word, so a title with two words after its last colon is not cut at its first. |

  Rule: title.lone-h1
    If the whole title is shorter than 15 or longer than 150, and the document has exactly one h1, the candidate is the text of that h1.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                              | pins                                                                       |
        | title/title-length-14.html         | A title of length 14 gives way to a lone h1.                               |
        | title/title-length-15.html         | A title of length 15 stands against a lone h1.                             |
        | title/title-length-150.html        | A title of length 150 stands against a lone h1.                            |
        | title/title-length-151.html        | A title of length 151 gives way to a lone h1.                              |
        | title/two-h1.html                  | With two h1, even a hidden one, neither becomes the title.                 |
        | title/short-title-with-colon.html  | A short title with a colon never looks at the h1.                          |
        | title/title-unspaced-h1-words.html | The words of the h1 are counted across its elements and any whitespace.    |
        | title/h1-no-title-five-words.html  | Without a title, a lone h1 of five words becomes the title and is removed. |
        | title/h1-no-title.html             | Without a title, a short lone h1 stays.                                    |

      @core
      Examples:
        | input                                | pins                                                                                            |
        | gaps/short-title-without-h1.html     | A short title stays as it is on a page without an h1.                                           |
        | gaps/short-title-and-two-h1.html     | A short title stays as it is on a page with two h1.                                             |
        | gaps/long-title-in-cyrillic.html     | A title of over 150 bytes is not too long if it has fewer units, so the h1 does not replace it. |
        | everyday/short-title-and-one-h1.html | The only h1 stands in for a very short title.                                                   |

  Rule: title.too-few-words
    The squeezed candidate is the title if it has five words or more; otherwise the whole title is.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                     | pins                                                                                  |
        | title/short-after-bar.html                | A short candidate does not stand when one word was cut off at a bar.                  |
        | title/short-after-hyphen.html             | A short candidate does not stand when one word was cut off at a hyphen.               |
        | title/short-after-backslash.html          | A short candidate stands when one word was cut off at a backslash.                    |
        | title/short-after-slash.html              | A short candidate stands when one word was cut off at a slash.                        |
        | title/short-after-angle.html              | A short candidate stands when one word was cut off at a angle.                        |
        | title/short-after-guillemet.html          | A short candidate stands when one word was cut off at a guillemet.                    |
        | title/h1-of-four-words.html               | Four words, with whitespace around and between them, are too few.                     |
        | title/four-words-left.html                | A candidate of four words gives way to the whole title.                               |
        | title/short-after-two-words-cut.html      | A short candidate does not stand when two words were cut off.                         |
        | title/short-after-mixed-separators.html   | Separators are deleted, not spaced, before the whole title is counted.                |
        | title/exception-deletes-hyphens.html      | The exception counts the words once hyphens are deleted, and needs exactly one fewer. |
        | title/exception-deletes-bars.html         | The exception counts the words once bars are deleted.                                 |
        | title/candidate-loses-no-break-space.html | The candidate starts after the colon, and loses a no-break space there.               |

      @core
      Examples:
        | input                                     | pins                                                                                                    |
        | gaps/four-words-with-a-colon.html         | A title that a colon would cut to three words stays whole, so a heading with its first word is removed. |
        | everyday/short-title-keeps-site-name.html | A cut that leaves four words or fewer is undone.                                                        |

  Rule: title.unescape
    Character references left in the title are decoded once more: first the five named ones, quot, amp, apos, lt and gt, and then the numeric ones.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                 | pins                                                                                    |
        | title/title-named-references.html     | The five named references are decoded again, and others are not.                        |
        | title/title-uppercase-reference.html  | A named reference in capitals is not decoded.                                           |
        | title/title-numeric-references.html   | Decimal and hex references are decoded after the named ones.                            |
        | title/title-bad-references.html       | Zero and numbers out of range become U+FFFD, which parts tokens.                        |
        | title/unescape-capital-x.html         | A hexadecimal reference in the title may have a capital X.                              |
        | title/entities-separate-tokens.html   | A decoded lt, gt, quot or apos separates tokens, and so does a number of one hex digit. |
        | title/long-entities-in-capitals.html  | QUOT and APOS in capitals are not decoded.                                              |
        | title/short-entities-in-capitals.html | LT and GT in capitals are not decoded.                                                  |
        | title/numbers-without-digits.html     | A reference without digits stays, and one just over U+10FFFF is replaced.               |

      @core
      Examples:
        | input                              | pins                                                                                   |
        | gaps/number-too-large-in-meta.html | A doubly escaped reference beyond Unicode, in a description, does not stop extraction. |
        | everyday/doubly-escaped-title.html | References left in a meta title are decoded.                                           |

  Rule: title.tokens
    The tokens of a text are its runs of ASCII letters, digits and underscores, after Unicode lowercasing.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                      | pins                                                                                 |
        | title/token-characters.html                | Digits and underscores are part of a token, and other ASCII signs are not.           |
        | title/token-dotted-capital-i.html          | U+0130 lowercases to an i that ends its token.                                       |
        | title/token-non-ascii-letters.html         | A letter outside ASCII parts tokens, and a heading without tokens resembles nothing. |
        | title/h1-kelvin-lowercase.html             | U+212A lowercases to k before the text is split.                                     |
        | title/h1-non-latin-one-ascii-token.html    | One shared ASCII token removes an otherwise unrelated heading.                       |
        | title/heading-punctuation-is-no-token.html | Punctuation at the ends of a heading adds no token.                                  |

      @core
      Examples:
        | input                                  | pins                                                                                  |
        | gaps/numbered-heading-in-cyrillic.html | Only the number of a Cyrillic heading is compared with the title, so it is removed.   |
        | gaps/heading-with-another-number.html  | Every digit is part of a word, so a heading with another number than the title stays. |
        | everyday/cyrillic-heading-stays.html   | A heading without ASCII words never repeats the title.                                |
        | gaps/title-words-with-z-and-0.html     | The letter z and the digit 0 are part of a word, and a slash is not.                  |

  Rule: title.similarity
    A heading resembles the title if the tokens that the title lacks make up less than a quarter of the heading.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                     | pins                                                                                                   |
        | title/similarity-threshold.html           | A similarity of exactly 0.75 keeps a heading, and a little more removes it.                            |
        | title/similarity-just-above.html          | A heading with just under a quarter of its own is removed.                                             |
        | title/similarity-is-one-sided.html        | A heading that is a small part of the title resembles it.                                              |
        | title/similarity-by-length-not-count.html | Similarity weighs tokens by length: one long foreign token keeps a heading, and two short ones do not. |
        | title/inner-heading-between-words.html    | A heading within a heading is judged by its own words alone, and not by those that touch it.           |

      @core
      Examples:
        | input                                      | pins                                                                                               |
        | gaps/heading-with-similar-words.html       | Words are compared whole, so a heading that shares only parts of them with the title stays.        |
        | everyday/heading-nearly-the-title.html     | A heading with one short word more still repeats the title.                                        |
        | gaps/heading-at-the-edge-of-the-title.html | A heading repeats the title if less than a quarter of its length is in words that the title lacks. |

  Rule: style.hidden
    A style attribute hides its element when the display declaration that counts has the value none, or the visibility declaration that counts has the value hidden.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                               | pins                                                                                                         |
        | style/style-plain.html              | A paragraph with display:none is removed.                                                                    |
        | style/style-visibility-hidden.html  | Either property hides, whatever the other says.                                                              |
        | style/style-crossed-keywords.html   | Each property hides with its own keyword only.                                                               |
        | style/style-other-ways-to-hide.html | Opacity, clipping, zero sizes and content-visibility hide nothing.                                           |
        | style/style-longer-names.html       | A property whose name only contains display or visibility is another property.                               |
        | style/style-all-property.html       | The all property resets neither display nor visibility.                                                      |
        | style/style-among-others.html       | A hiding declaration works among other declarations, valid or not.                                           |
        | style/style-visible-child.html      | A child that sets visibility:visible goes with its hidden parent, and an inline element can be hidden alone. |
        | style/style-sheet-ignored.html      | A style sheet hides nothing.                                                                                 |

      @core
      Examples:
        | input                               | pins                                                          |
        | gaps/none-for-another-property.html | The value none hides an element only as that of display.      |
        | everyday/hidden-by-style.html       | An element with display none or visibility hidden is removed. |

  Rule: style.elements
    The style attribute is read on HTML and SVG elements, and is ignored on MathML elements.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                            | pins                                      |
        | style/style-on-svg.html          | An svg element is hidden by its style.    |
        | style/jsdom-mathml-no-style.html | A MathML element with display:none stays. |

  Rule: style.tokens
    The attribute is cut into CSS tokens, so that a semicolon, a bracket or a quote has no meaning inside a comment, a string, an unquoted URL or an escape.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                | pins                                                                                                                 |
        | style/style-in-string.html           | A declaration inside a string hides nothing.                                                                         |
        | style/style-comments.html            | A comment hides semicolons and declarations, ends at the first star and slash, and may stay open.                    |
        | style/style-strings.html             | A string ends at its own quote, and not at an escaped one.                                                           |
        | style/style-string-newlines.html     | A newline ends an open string, unless it follows a backslash or ends a hex escape.                                   |
        | style/style-escaped-punctuation.html | An escaped semicolon, quote or bracket is part of a word.                                                            |
        | style/style-byte-order-mark.html     | One U+FEFF or U+FFFE is skipped at the very start of the attribute only.                                             |
        | style/style-word-edges.html          | A word ends at an at sign, a bracket or a delete character, and a lone number sign or at sign takes nothing with it. |

      @core
      Examples:
        | input                                 | pins                                                                                       |
        | gaps/style-with-urls-and-strings.html | A display after a URL, a quoted string or a hack for old browsers still hides the element. |

  Rule: style.url
    An unquoted URL runs to the first closing parenthesis that is not part of an escape, whatever quotes, brackets and semicolons come before it.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                            | pins                                                                                      |
        | style/style-unquoted-url.html    | Semicolons, quotes, brackets and comments mean nothing inside an unquoted URL.            |
        | style/style-quoted-url.html      | A quote after url( and any spaces starts a string inside an ordinary block.               |
        | style/style-url-word.html        | Only the whole word url, directly before a parenthesis, starts a URL.                     |
        | style/style-malformed-url.html   | In a malformed URL the character after an escape is skipped, even a closing parenthesis.  |
        | style/style-url-parentheses.html | An unquoted URL owns its closing parenthesis, and any CSS space may precede a quoted one. |

      @core
      Examples:
        | input                                   | pins                                      |
        | everyday/background-image-in-style.html | A semicolon in a URL ends no declaration. |

  Rule: style.split
    Declarations end at semicolons outside all blocks. A block opens at a round, square or curly bracket, and closes only at its own partner or at the end of the attribute.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                           | pins                                                                   |
        | style/style-brace.html          | A stray closing brace spoils only its own declaration.                 |
        | style/style-blocks.html         | A semicolon inside brackets of any kind ends nothing.                  |
        | style/style-unclosed-block.html | A block that its partner never closes takes the rest of the attribute. |
        | style/style-separators.html     | Only a semicolon separates declarations, and extra ones are harmless.  |

  Rule: style.declaration
    A declaration is a name, a colon, a value and an optional priority, with any spaces and comments between them. Anything else is dropped as far as the next semicolon.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                              | pins                                                                              |
        | style/style-missing-semicolon.html | Without a semicolon, display:none is part of the value before it.                 |
        | style/style-spacing.html           | CSS spaces and comments may surround the name and the colon.                      |
        | style/style-malformed.html         | A malformed declaration is dropped up to its semicolon, and the next one is read. |
        | style/style-prefix-hacks.html      | A name with a star or another prefix neither hides nor overrides.                 |

      @core
      Examples:
        | input                           | pins                                     |
        | gaps/style-without-a-value.html | A display without a value hides nothing. |

  Rule: style.important
    A priority is an exclamation mark and any one identifier, and makes the declaration important. With anything else after the exclamation mark, the declaration is dropped.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                            | pins                                                                 |
        | style/style-important-forms.html | Any identifier after the exclamation mark is a priority.             |
        | style/style-bad-priority.html    | A priority that is not exactly one identifier drops the declaration. |

      @core
      Examples:
        | input                               | pins                                |
        | everyday/hidden-with-important.html | An important declaration hides too. |

  Rule: style.rules
    An at-rule is passed over. A nested rule, which starts with an ampersand, is passed over together with the declaration after it.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                            | pins                                                                                  |
        | style/style-at-rule.html         | An at-rule ends at a semicolon or after its block, and its declarations do not count. |
        | style/style-nested-rule.html     | A nested rule swallows the one declaration that follows it.                           |
        | style/style-stray-ampersand.html | An ampersand with no block after it takes the rest of the attribute.                  |

  Rule: style.cascade
    Of the valid declarations of a property, the first important one counts, or the last one if none is important. An invalid declaration changes nothing.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                  | pins                                                                             |
        | style/style-important-then-normal.html | An important none survives a later normal value.                                 |
        | style/style-invalid-later.html         | A later invalid value leaves none in force.                                      |
        | style/style-last-wins.html             | The last valid declaration counts.                                               |
        | style/style-first-important-wins.html  | The first important declaration beats all others, even a later important one.    |
        | style/style-invalid-ignored.html       | An empty or invalid value neither overrides nor blocks, even if it is important. |

      @core
      Examples:
        | input                           | pins                             |
        | everyday/last-display-wins.html | Of two displays the last counts. |

  Rule: style.name-case
    The names display and visibility must be written in lowercase and without escapes. Another letter case never hides an element.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                               | pins                                                                                                   |
        | style/style-upper-name.html         | DISPLAY:none does not hide.                                                                            |
        | style/style-name-spellings.html     | A name in another letter case or with an escape neither hides nor overrides.                           |
        | style/style-name-case-with-var.html | Another spelling with var( overrides, if it first appears after the first valid lowercase declaration. |

  Rule: style.value
    A value is trimmed of ECMAScript whitespace and read as keywords, in any ASCII letter case, with spaces and comments around them. It hides only if it is the one keyword, without escapes.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                             | pins                                                                  |
        | style/style-comment.html          | A comment before none does not matter.                                |
        | style/style-escaped-value.html    | An escape in none is not decoded, so the element stays.               |
        | style/style-nbsp.html             | A no-break space before none is trimmed.                              |
        | style/style-upper-value.html      | The value NONE hides.                                                 |
        | style/style-value-whole-word.html | The hiding keyword must be the whole value, in any ASCII letter case. |
        | style/style-value-trim.html       | A value is trimmed of ECMAScript whitespace at its ends only.         |

  Rule: style.display-values
    A display value is valid if it is one of a fixed list of keywords, or a permitted combination of up to three. Any valid value but none overrides an earlier none.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                    | pins                                                                      |
        | style/style-vendor-later.html            | A later -webkit-box overrides none.                                       |
        | style/style-display-keywords.html        | Every standard display keyword overrides an earlier none.                 |
        | style/style-display-vendor-keywords.html | Ten vendor keywords override none, and their look-alikes do not.          |
        | style/style-display-near-misses.html     | Obsolete and invented display keywords leave none in force.               |
        | style/style-display-combinations.html    | Two or three display keywords are valid in any order, one from each slot. |

      @core
      Examples:
        | input                               | pins                                                                                          |
        | entries/usual-display-keywords.html | Each usual display keyword overrides an earlier none, and a word that is no keyword does not. |

  Rule: style.visibility-values
    The valid visibility keywords are visible, hidden, collapse and force-hidden. Only hidden hides.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                | pins                                                         |
        | style/style-visibility-collapse.html | The value collapse does not hide.                            |
        | style/style-visibility-keywords.html | Three keywords override hidden, and display keywords do not. |

  Rule: style.global-values
    The keywords initial, inherit, unset, revert and revert-layer are valid alone for both properties, and do not hide.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                            | pins                                                                      |
        | style/style-global-keywords.html | The five CSS-wide keywords override both properties, and only when alone. |

  Rule: style.var
    A value that mentions var( is valid whatever else it holds, and does not hide. Custom properties are never substituted.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                | pins                                                                                                   |
        | style/style-var-not-substituted.html | A value with var( overrides none, and never hides.                                                     |
        | style/style-var-as-text.html         | The text var( counts in lowercase, at the start or after whitespace, a star, a slash or a parenthesis. |

  Rule: style.hacks
    A backslash and the digit 0 or 9, on the end of a keyword or as a last word, leave a value valid, but keep it from hiding.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                        | pins                                                                                            |
        | style/style-hack-suffix.html | A keyword that ends in a backslash and 0 or 9 is valid, and does not hide.                      |
        | style/style-hack-word.html   | A last word of a backslash and 0 or 9 is allowed after a valid value, and keeps it from hiding. |

  Rule: prune.order
    Each element meets the removal rules in the order of this page before any of its descendants does, and the first rule that applies removes it with its content.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                    | pins                                                                             |
        | prune/hidden-byline-does-not-count.html  | A hidden or modal byline is removed as such, and leaves the search open.         |
        | prune/unlikely-byline-counts.html        | An unlikely byline is removed as the byline, so the next one stays.              |
        | prune/byline-before-title-heading.html   | A heading that is also a byline is removed as the byline.                        |
        | prune/unlikely-title-heading-counts.html | An unlikely title heading is removed as the title, and a hidden one is not.      |
        | prune/unlikely-html-element.html         | An unlikely html element detaches the root, so nothing is pruned in any attempt. |
        | prune/hidden-body.html                   | A hidden body is detached and then taken whole, with its URLs resolved.          |

      @core
      Examples:
        | input                                    | pins                                                                             |
        | gaps/byline-with-an-unlikely-name.html   | A byline is taken before unlikely names are tested, so a second one stays.       |

  Rule: prune.hidden
    An element is removed if it has a hidden attribute with any value, an aria-hidden of exactly "true" without fallback-image in its class, or an inline style that hides it.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                     | pins                                                                                          |
        | prune/hidden-attributes.html              | Only an aria-hidden of exactly true hides, and fallback-image in the class undoes that alone. |
        | prune/hidden-any-value.html               | A hidden attribute hides whatever its value.                                                  |

      @core
      Examples:
        | input                                     | pins                                                                                          |
        | gaps/hidden-image-and-hiding-classes.html | An img with aria-hidden goes like any element. A class such as "sr-only" hides nothing.       |

      @core
      Examples:
        | input                                  | pins                                                                |
        | everyday/hidden-icons-and-notices.html | hidden and aria-hidden remove an element, but not a fallback image. |

  Rule: prune.modal
    An element is removed if its aria-modal is exactly "true" and its role is exactly "dialog".

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                           | pins                                                                           |
        | prune/modal-dialog.html         | A modal dialog is removed in every attempt, and needs both attributes exactly. |
        | prune/modal-is-not-trimmed.html | An aria-modal with a space is not true, so a retry keeps the dialog.           |

      @core
      Examples:
        | input                             | pins                                                    |
        | everyday/cookie-dialog.html       | A modal dialog is removed in every attempt.             |
        | gaps/modal-that-is-no-dialog.html | Only a dialog that is also modal goes in every attempt. |

  Rule: prune.byline
    While the page has no author, an element marked as a byline is removed if its trimmed text has a length from 1 to 99.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                     | pins                                                                                                                             |
        | prune/byline-rel.html                     | An element with rel author is a byline.                                                                                          |
        | prune/byline-itemprop.html                | An element with itemprop coauthors is a byline.                                                                                  |
        | prune/byline-class-author.html            | An element with class authority is a byline.                                                                                     |
        | prune/byline-class-byline.html            | An element with class byline is a byline.                                                                                        |
        | prune/byline-id-dateline.html             | An element with id dateline is a byline.                                                                                         |
        | prune/byline-class-writtenby.html         | An element with class writtenby is a byline.                                                                                     |
        | prune/byline-near-misses.html             | Marks that look like a byline but are none.                                                                                      |
        | prune/byline-99.html                      | A byline of 99 units is removed.                                                                                                 |
        | prune/byline-length.html                  | A blank byline, or one of 100 units with its inner whitespace, is passed over; outer whitespace does not count.                  |
        | prune/byline-of-one-character.html        | A byline of one character is removed.                                                                                            |
        | prune/byline-words-in-capitals.html       | Each byline word matches in capitals.                                                                                            |
        | prune/byline-of-99-in-cyrillic.html       | The 100 units of a byline are not bytes, and leave out no-break spaces at the ends.                                              |
        | prune/byline-ends-in-a-blank-element.html | Whitespace before and within a blank element at the end of a byline is trimmed, so one of 99 units is removed.                   |

      @core
      Examples:
        | input                                     | pins                                                                                                                             |
        | gaps/lines-that-are-no-byline.html        | Neither "date" nor "writer" marks a byline, and an indented one is too long. A link after them is one, whatever its other names. |

      @core
      Examples:
        | input                                 | pins                                                                                       |
        | gaps/deeply-indented-byline.html      | The whitespace around a byline does not count toward its length.                           |
        | everyday/byline-by-class.html         | A byline is known by its class, and removed.                                               |
        | everyday/byline-by-link.html          | A byline is known by its rel, and removed.                                                 |
        | everyday/byline-by-itemprop.html      | A byline is known by its itemprop, and removed.                                            |
        | everyday/byline-by-dateline.html      | A byline is known by its id, and removed.                                                  |
        | everyday/byline-by-camel-case.html    | A byline is known by its class, in any case, and removed.                                  |
        | ports/long-author-note-with-name.html | An author box with no text, or with 100 characters or more, stays even if it marks a name. |

  Rule: prune.byline-once
    Removing a byline gives the page an author at once, for the rest of this attempt and for all later ones, unless its first descendant whose itemprop contains "name" has blank text.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                    | pins                                                                              |
        | prune/byline-blank-name.html             | A byline whose first name element is blank does not end the search.               |
        | prune/byline-returns-on-retry.html       | The byline that the first attempt removed is back in the second.                  |
        | prune/byline-found-on-retry.html         | A byline that the first attempt never reached is removed by a later one.          |
        | prune/byline-once-within-attempt.html    | After one byline is removed, the next in the same attempt stays.                  |
        | prune/byline-name-of-no-break-space.html | A name that is only a no-break space is empty, so the next byline is removed too. |
        | prune/byline-name-only-inside.html       | A name after the byline is not its name.                                          |
        | prune/byline-first-only.html             | Only the first byline is removed.                                                 |

      @core
      Examples:
        | input                                  | pins                                                                                                          |
        | gaps/byline-with-portrait.html         | A byline that starts with a portrait has text, so the next author element stays.                              |
        | gaps/byline-with-other-properties.html | An empty element stands for the byline only if its itemprop has "name" in it.                                 |
        | everyday/second-byline-stays.html      | Only the first byline is removed.                                                                             |
        | everyday/byline-of-a-short-item.html   | A byline that the first attempt removed is back in the second.                                                |
        | ports/byline-with-name-in-meta.html    | A byline whose marked name has no text is removed, and the search for a byline goes on.                       |
        | gaps/byline-with-a-name-inside.html    | An article:author that is a URL names nobody, so a byline goes, and its name element ends the search for one. |

  Rule: prune.title-heading
    The first h1 or h2 that resembles the title is removed, once in each attempt.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                  | pins                                                            |
        | prune/title-heading-once.html          | Only the first resembling h1 or h2 is removed, and never an h3. |
        | prune/title-heading-every-attempt.html | The title heading is removed again in each attempt.             |
        | prune/h2-matching-title.html           | An h2 that resembles the title is removed too.                  |
        | prune/other-elements-repeat-title.html | Only h1 and h2 are compared with the title.                     |

      @core
      Examples:
        | input                               | pins                                                       |
        | everyday/title-three-times.html     | Only the first h1 or h2 that repeats the title is removed. |
        | everyday/heading-repeats-title.html | The heading that repeats the title element goes.           |

  Rule: prune.unlikely
    In the first attempt, an element is removed if one of its names contains an unlikely keyword, in any case.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                       | pins                                                                                                                           |
        | prune/unlikely-keywords.html                | Each unlikely keyword removes an element.                                                                                      |
        | prune/unlikely-near-misses.html             | Shortened keywords, and the words of other lists, remove nothing.                                                              |
        | prune/readability-header-class-heading.html | A section heading is removed when its class contains header.                                                                   |
        | prune/common-names-stay.html                | Class names that are common on real pages, and on no list, make an element neither unlikely, nor a byline, nor a share widget. |
        | prune/unlikely-words-in-capitals.html       | Each unlikely word matches in capitals.                                                                                        |

      @core
      Examples:
        | input                                       | pins                                                                                                                           |
        | gaps/names-that-sound-unlikely.html         | Names such as "nav" and "cookie" are not unlikely. "sidebar" is, also as the second name of a long text.                       |

      @core
      Examples:
        | input                               | pins                                                                                                   |
        | gaps/names-near-unlikely-ones.html  | A name must hold a whole keyword to be unlikely, so "-address" and "road-" are not "-ad-".             |
        | everyday/page-furniture.html        | Each unlikely word removes its element.                                                                |
        | gaps/sidebar-class-on-the-root.html | An html element with an unlikely class is removed, so the first attempt takes the whole unpruned body. |

  Rule: prune.rescued
    An element is not unlikely if either of its names contains and, article, body, column, content, main or shadow, in any case.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                  | pins                                                                          |
        | prune/rescuing-keywords.html           | Seven keywords rescue an unlikely element, and their near misses do not.      |
        | prune/common-names-rescue-nothing.html | No common class name outside the rescuing keywords saves an unlikely element. |
        | prune/rescuing-words-in-capitals.html  | Each rescuing word matches in capitals.                                       |
        | prune/unlikely-substring.html          | Keywords match as substrings, so the and in brand rescues.                    |

      @core
      Examples:
        | input                                      | pins                                                               |
        | everyday/furniture-with-rescuing-word.html | A rescuing word keeps an unlikely element.                         |
        | ports/formula-in-unlikely-box.html         | The word mathjax does not rescue an element with an unlikely name. |

  Rule: prune.protected
    The body element, an a, and an element inside a table or a code are not unlikely.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                     | pins                                                                                        |
        | prune/code-comment-span.html              | A span of class comment is removed in a pre and kept in a code.                             |
        | prune/protected-elements.html             | The body and a link may have unlikely names, while a table, a code and an SVG link may not. |
        | prune/unlikely-whatever-the-tag.html      | No other tag protects an unlikely element, whether its own or an ancestor's.                |
        | frameset/unlikely-frameset-is-pruned.html | An unlikely frameset is removed, unlike a body, so pruning never reaches its hidden child.  |

      @core
      Examples:
        | input                                     | pins                                                                                        |
        | gaps/what-does-not-protect.html           | Neither a pre nor a link protects what is in it, and an img is not protected.               |

      @core
      Examples:
        | input                                      | pins                                                             |
        | everyday/comments-in-highlighted-code.html | An unlikely class is harmless in code, in a table and on a link. |
        | gaps/sidebar-class-on-the-body.html        | The body is never unlikely, whatever its class.                  |

  Rule: prune.role
    In the first attempt, an element is removed if its role is exactly alert, alertdialog, complementary, dialog, menu, menubar or navigation.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                             | pins                                                                                |
        | prune/unlikely-roles.html         | Seven roles remove an element, and other roles do not.                              |
        | prune/role-has-no-protection.html | A role removes even a link, a rescued element and one inside a table.               |
        | prune/role-exact.html             | A role is compared whole and in its case.                                           |
        | prune/other-roles-stay.html       | Roles outside the list of seven remove nothing.                                     |
        | prune/values-are-not-trimmed.html | A role or a rel with a space around it is another value.                            |

      @core
      Examples:
        | input                             | pins                                                                                |
        | gaps/roles-that-stay-and-go.html  | Roles such as banner, search and tooltip stay. No name rescues the role navigation. |

      @core
      Examples:
        | input                        | pins                                                 |
        | everyday/landmark-roles.html | Menus, alerts and dialogs are removed by their role. |

  Rule: prune.empty
    An empty div, section, header or h1 to h6 is removed.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                | pins                                                                               |
        | prune/empty-elements.html            | Nine kinds of element are removed when empty, and others are not.                  |
        | prune/empty-before-descendants.html  | An element that pruning empties afterwards is not removed.                         |
        | prune/empty-siblings-go-first.html   | An empty div or section is gone before selection, so its sibling is an only child. |
        | prune/other-empty-elements-stay.html | No other element is removed for holding only a line break.                         |

      @core
      Examples:
        | input                                  | pins                                                                                            |
        | everyday/empty-wrappers.html           | A block with nothing but breaks and rules is removed.                                           |
        | gaps/empty-div-beside-the-article.html | An empty div goes before scoring, so the article is an only child and its parent stands for it. |

  Rule: prune.div-paragraphs
    Each run of phrasing children of a div is wrapped in a new p, from its first node that is not spacing.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                      | pins                                                                                          |
        | prune/div-runs.html        | Each run of phrasing content becomes its own paragraph.                                       |
        | prune/div-run-spacing.html | Leading spacing stays outside the paragraph; trailing spacing is dropped only before a block. |

      @core
      Examples:
        | input                              | pins                                                                                                               |
        | everyday/loose-text-in-a-div.html  | Loose text between blocks becomes paragraphs.                                                                      |
        | ports/lines-as-divs-in-pre.html    | A div inside a pre gets paragraphs like any other, and so loses the indent before its first element.               |
        | ports/spacer-before-a-heading.html | Whitespace at the end of a new paragraph is dropped, and not moved behind it.                                      |
        | gaps/break-before-a-block.html     | Loose text, with a font or a textarea in it, becomes one paragraph that neither starts nor ends with a line break. |

  Rule: prune.div-unwrap
    A div whose sole child is then a p, and whose link density is below 0.25, is replaced by that p.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                       | pins                                                                                          |
        | prune/div-unwrap-density.html               | A div gives way to its p below a link density of 0.25, and is cleaned as a div from there on. |
        | prune/unwrapped-p-is-not-tested.html        | The p that replaces a div escapes the removal rules, and its descendants do not.              |
        | prune/unwrapping-drops-the-class.html       | A paragraph that replaces its div does not take the div's attributes.                         |
        | prune/div-unwrap-beside-no-break-space.html | A no-break space beside the only paragraph is no text of the div.                             |

      @core
      Examples:
        | input                                | pins                                                                                          |
        | everyday/div-around-a-paragraph.html | A div gives way to its only paragraph, and its class goes with it.                            |
        | ports/unwrapped-div-loses-names.html | The paragraph that replaces a div gets neither its class nor its id.                          |
        | gaps/quarter-in-a-link.html          | A div gives way to its one paragraph just below a quarter of link text, and not at a quarter. |

  Rule: prune.div-retag
    Any other div is retagged as a p if it has no blockquote, div, dl, img, ol, p, pre, table or ul among its descendants.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                    | pins                                                                                           |
        | prune/div-block-descendants.html         | Nine kinds of descendant keep a div from becoming a p, which conditional cleaning would spare. |
        | prune/other-blocks-make-a-paragraph.html | A div that holds only other blocks becomes a paragraph, and so escapes conditional cleaning.   |
        | prune/select-is-no-block.html            | A select deep in a div does not keep it from becoming a p.                                     |

      @core
      Examples:
        | input                                         | pins                                                                                                          |
        | everyday/div-around-a-heading.html            | A div without blocks of its own kinds becomes a paragraph, and is not cleaned.                                |
        | everyday/retagged-div-keeps-its-class.html    | A div that becomes a paragraph keeps its class.                                                               |
        | gaps/div-with-a-quote-a-list-or-an-image.html | A div that holds a blockquote, a dl, a pre, a table or an img stays a div, so conditional cleaning judges it. |

  Rule: score.paragraphs
    The paragraphs are the p, pre, td, section and h2 to h6 elements that pruning left, in document order, if their text length is at least 25.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                         | pins                                                                                            |
        | score/scored-elements.html                    | Nine kinds of element credit their parent.                                                      |
        | score/unscored-elements.html                  | Other elements that hold prose credit nothing.                                                  |
        | score/cells-are-scored.html                   | A td credits its row, and a th does not.                                                        |
        | score/shortest-paragraph.html                 | A paragraph counts from a text length of 25.                                                    |
        | score/other-elements-are-not-scored.html      | Text in no other element earns a score, so there is no candidate and the whole body is kept.    |
        | score/indented-paragraph-under-25.html        | Text that is 24 units long once trimmed and collapsed does not score.                           |
        | score/astral-paragraph-of-25.html             | 24 characters score if one of them takes two units.                                             |
        | score/svg-section-does-not-score.html         | A section or a td in SVG is no paragraph.                                                       |
        | score/unwrapped-paragraph-keeps-its-turn.html | A paragraph that replaced its div scores in document order, so an earlier equal candidate wins. |
        | score/retagged-div-keeps-its-turn.html        | A div that became a paragraph scores in document order, so an earlier equal candidate wins.     |

      @core
      Examples:
        | input                                   | pins                                                                                                     |
        | everyday/many-short-lines.html          | Lines under 25 units do not score.                                                                       |
        | gaps/tie-with-a-retagged-div.html       | A div that became a paragraph is scored in document order, which decides a tie.                          |
        | gaps/notices-of-equal-score.html        | A paragraph that replaced its div is scored in document order, which decides a tie.                      |
        | gaps/shortest-paragraph-in-a-page.html  | A paragraph of 25 units is scored, and one of 24 is not.                                                 |
        | gaps/headings-and-cells-are-scored.html | Headings from h2 down, a pre and table cells count as paragraphs, which here decides between two blocks. |
        | gaps/text-in-cells-is-scored.html       | A table cell counts as a paragraph, so a page of bare cells has a top candidate.                         |

  Rule: score.points
    A paragraph is worth 2 points, one more for each comma, and one more for each full 100 of its text length, up to 3.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                   | pins                                                                            |
        | score/points-for-commas.html            | A paragraph is worth two points and one for each comma.                         |
        | score/points-for-length.html            | A point is earned at each of 100, 200 and 300, and no more at 400.              |
        | score/spaces-earn-no-points.html        | A run of whitespace counts once towards the points for length.                  |
        | score/indented-paragraph-under-100.html | Text that is 99 units long once trimmed and collapsed gets no point for length. |
        | score/astral-paragraph-of-100.html      | 99 characters get a point for length if one of them takes two units.            |

      @core
      Examples:
        | input                             | pins                                                          |
        | everyday/few-long-paragraphs.html | A paragraph gets a point for each hundred units, up to three. |

  Rule: score.commas
    For points, a comma is U+002C, U+060C, U+2E32, U+2E34, U+2E41, U+FE10, U+FE11, U+FE50 or U+FF0C.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                               | pins                                                                           |
        | score/commas-of-other-scripts.html  | Eight commas besides the ASCII one earn a point.                               |
        | score/comma-near-misses.html        | The ideographic comma, and other marks like a comma, earn nothing.             |
        | score/semicolons-are-no-commas.html | Semicolons of any script, and the commas of N'Ko and Mongolian, earn no point. |

      @core
      Examples:
        | input                           | pins                                                                                                  |
        | everyday/commas-in-chinese.html | Full-width commas score like ASCII ones.                                                              |
        | entries/every-comma.html        | Each of the nine commas earns a point, which brings in a sibling, and the ideographic comma does not. |

  Rule: score.ancestors
    A paragraph adds its points, divided by 1, 2, 6, 9 and 12, to the scores of its five nearest ancestors, but never to the html element.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                           | pins                                                                                 |
        | score/second-ancestor.html      | The second ancestor gets a paragraph's points divided by 2.                          |
        | score/third-ancestor.html       | The third ancestor gets a paragraph's points divided by 6.                           |
        | score/fourth-ancestor.html      | The fourth ancestor gets a paragraph's points divided by 9.                          |
        | score/fifth-ancestor.html       | The fifth ancestor gets a paragraph's points divided by 12.                          |
        | score/sixth-ancestor.html       | The sixth ancestor gets no score at all, so its weight cannot help it.               |
        | score/html-is-no-candidate.html | The html element is never a candidate, whatever its weight.                          |
        | score/sum-of-sixths.html        | Sixths that make 10 on paper reach it or not as doubles, divided and added in order. |

      @core
      Examples:
        | input                                       | pins                                                                                                             |
        | everyday/paragraphs-in-nested-sections.html | Paragraphs score for their ancestors, so the element around many sections wins.                                  |
        | gaps/share-of-far-ancestors.html            | The third and fourth ancestors get a sixth and a ninth of the points, which decides how far the article reaches. |

  Rule: score.tags
    A div starts at 5; blockquote, pre and td at 3; address, dd, dl, dt, form, li, ol and ul at −3; h1 to h6 and th at −5; and any other element at 0.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                               | pins                                                                               |
        | score/positive-tags.html            | A div starts at 5, and a blockquote or pre at 3.                                   |
        | score/negative-tags.html            | An address, form, list or list item starts at -3.                                  |
        | score/heading-tags.html             | A heading starts at -5.                                                            |
        | score/neutral-tags.html             | An article, section, figure, nav or custom element starts at 0.                    |
        | score/cell-tags.html                | A td starts at 3 and a th at -5.                                                   |
        | score/foreign-cell-tag.html         | An SVG element named td starts at 0.                                               |
        | score/other-tags-start-at-zero.html | Other tags add nothing to a score: such a sibling joins at 10 points and not at 9. |

      @core
      Examples:
        | input                                    | pins                                                                           |
        | gaps/definition-list-scores-less.html    | A dl starts at -3, which decides between it and its neighbours.                |
        | gaps/definition-scores-less.html         | A dd starts at -3, which decides between it and its ancestors.                 |
        | gaps/definition-list-loses-narrowly.html | One point more for a dl would change this article.                             |
        | gaps/definition-list-wins-narrowly.html  | One point less for a dl would change this article.                             |
        | everyday/div-beats-list-item.html        | A div starts with more points than a dd.                                       |
        | gaps/start-score-of-ul.html              | The score with which a ul starts decides between it and another block.         |
        | gaps/start-score-of-li.html              | The score with which a li starts decides between it and another block.         |
        | gaps/start-score-of-td.html              | The score with which a td starts decides between it and another block.         |
        | gaps/start-score-of-blockquote.html      | The score with which a blockquote starts decides between it and another block. |
        | gaps/start-score-of-a-cell.html          | The score with which a td starts decides between it and another block.         |

  Rule: score.weight
    In the first two attempts, the class and the id each add 25 to an element's weight if they contain a positive keyword, and take 25 away if they contain a negative one.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                    | pins                                                                                                                 |
        | score/negative-keywords.html             | Each negative keyword gives a heading a negative weight, which removes it.                                           |
        | score/negative-near-misses.html          | Shortened keywords, and those of other lists and versions, weigh nothing.                                            |
        | score/hid-is-a-word.html                 | The keyword hid needs a space or an end on each side.                                                                |
        | score/hid-ends-no-word.html              | A word that only ends in hid weighs nothing, also before a space.                                                    |
        | score/positive-keywords.html             | Each positive keyword cancels a negative one, and near misses do not.                                                |
        | score/weight-is-25.html                  | A negative class or id costs exactly 25, however many keywords it has.                                               |
        | score/class-and-id-add-up.html           | The class and the id are weighed apart.                                                                              |
        | score/positive-weight-ties.html          | A positive class is worth no less than 25 points.                                                                    |
        | score/positive-weight-loses.html         | A positive class is worth no more than 25 points.                                                                    |
        | score/common-names-are-not-negative.html | No common class name outside the negative keywords lowers the weight.                                                |
        | score/common-names-are-not-positive.html | No common class name outside the positive keywords raises the weight.                                                |
        | score/negative-words-as-class.html       | Each negative word lowers the weight as a class, as headings that are removed show.                                  |
        | score/negative-capitals-as-class.html    | Each negative word matches in capitals as a class.                                                                   |
        | score/positive-words-as-class.html       | Each positive word cancels a negative one as a class, in lowercase and in capitals.                                  |
        | score/near-negative-as-class.html        | In a class, hid counts only between spaces or ends, and ad and com only with their hyphens.                          |
        | score/negative-words-as-id.html          | Each negative word lowers the weight as an id, as headings that are removed show.                                    |
        | score/negative-capitals-as-id.html       | Each negative word matches in capitals as an id.                                                                     |
        | score/positive-words-as-id.html          | Each positive word cancels a negative one as an id, in lowercase and in capitals.                                    |
        | score/near-negative-as-id.html           | In an id, hid counts only between spaces or ends, and ad and com only with their hyphens.                            |

      @core
      Examples:
        | input                                    | pins                                                                                                                 |
        | gaps/weight-of-several-names.html        | The class and the id each count once, however many keywords they have. Unlikely words and an itemprop weigh nothing. |

      @core
      Examples:
        | input                                    | pins                                                                                            |
        | gaps/classes-near-negative-ones.html     | A class such as "compact" or "hide-small" is not negative.                                      |
        | gaps/ids-near-negative-ones.html         | An id such as "compass" or "road-notes" is not negative.                                        |
        | gaps/ids-with-capitals.html              | The keywords of an id count in any letter case.                                                 |
        | gaps/negative-classes-with-capitals.html | Each negative keyword counts in a class with capitals.                                          |
        | gaps/negative-ids-with-capitals.html     | Each negative keyword counts in an id with capitals.                                            |
        | everyday/content-class-wins.html         | A class such as entry outweighs a few more paragraphs.                                          |
        | everyday/negative-class-names.html       | Each negative word in a class removes a list.                                                   |
        | everyday/positive-class-names.html       | Each positive word in a class cancels a negative one.                                           |
        | everyday/negative-id-names.html          | Each negative word in an id removes a list.                                                     |
        | everyday/positive-id-names.html          | Each positive word in an id cancels a negative one.                                             |
        | everyday/camel-case-names.html           | Keywords match inside names in camel case.                                                      |
        | ports/names-that-forks-weigh.html        | The word scroll is negative, and d-none, footnote and tool are not.                             |
        | gaps/worth-of-a-good-name.html           | A good class is worth exactly 25, which here decides between two blocks.                        |
        | gaps/third-attempt-weighs-nothing.html   | In the third attempt every weight is zero, so a block goes with a quarter of its text in links. |
        | gaps/cost-of-a-bad-name.html             | A bad class costs exactly 25, which here decides between two blocks.                            |

  Rule: score.link-density
    An element's link density is the sum of the text lengths of its a descendants, in any namespace and with or without an href, divided by its own text length.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                       | pins                                                                                                                     |
        | score/link-density-discount.html            | A score of 20 stays at 10 with half its text in links, with or without an href.                                          |
        | score/nested-and-foreign-links.html         | An SVG link counts, and a link within a link counts twice.                                                               |
        | score/indented-link-at-half.html            | A link is measured trimmed and collapsed: the density is one half exactly, and the earlier of two equal candidates wins. |
        | score/astral-candidate-at-half.html         | A candidate is measured in UTF-16 units: the density is one half exactly, and the earlier of two equal candidates wins.  |
        | score/indented-candidate-at-half.html       | A candidate is measured trimmed and collapsed: the density is one half exactly, so the earlier rival keeps its place.    |
        | score/astral-link-at-half.html              | A link is measured in UTF-16 units: the density is one half exactly, so the earlier rival keeps its place.               |
        | prune/div-unwrap-measured-text.html         | The link density of a quarter is taken from trimmed, collapsed text in UTF-16 units.                                     |
        | select/sibling-density-measured-text.html   | A sibling's link density is taken from trimmed, collapsed text in UTF-16 units.                                          |
        | conditional/link-density-measured-text.html | The link density of a fifth is taken from trimmed, collapsed text in UTF-16 units.                                       |
        | prune/div-unwrap-without-text.html          | A div without text has no link density, so it gives way to the p around its linked image.                                |
        | score/indented-block-of-links.html          | Link density is a share of the text after its whitespace is squeezed.                                                    |
        | score/alt-is-no-link-text.html              | The alt of a linked image is no link text.                                                                               |

      @core
      Examples:
        | input                              | pins                                                                                |
        | everyday/teasers-lose-to-text.html | Links take their share off a score.                                                 |
        | ports/link-as-the-top-element.html | The link density of a link counts only the links below it, and not the link itself. |
        | gaps/block-of-images-alone.html    | A block without text has a link density of zero.                                    |

  Rule: score.fragment-links
    The length of a link whose href is "#" and at least one more character is multiplied by 0.3, and the lengths are added one by one in document order.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                        | pins                                                                                              |
        | score/fragment-link-weight.html              | A fragment link counts 0.3 of its length.                                                         |
        | score/what-is-a-fragment-link.html           | A bare #, a # before a line end, and a # later in the href count in full.                         |
        | score/link-sum-in-order.html                 | At a density of 0.2 on paper, the rounding of each addition in turn decides.                      |
        | score/link-sum-not-fused.html                | At a density of 0.2 on paper, a fused multiply-add would decide otherwise.                        |
        | score/no-fragment-links-at-half.html         | A bare #, a # after a space or a line break, and a link in SVG all count in full for a candidate. |
        | score/short-fragment-link-at-half.html       | A # with one character after it is a fragment link for a candidate.                               |
        | prune/div-unwrap-fragment-links.html         | Only a # and then a character on its line makes a link count less toward the quarter.             |
        | select/sibling-density-fragment-links.html   | Only a # and then a character on its line makes a sibling's link count less.                      |
        | conditional/link-density-fragment-links.html | Only a # and then a character on its line makes a link count less toward the fifth.               |

      @core
      Examples:
        | input                                   | pins                                                                                                |
        | everyday/contents-links-count-less.html | Links within the page count less toward link density.                                               |
        | gaps/bare-hash-link.html                | A link to a fragment counts three tenths, and a link to a bare # or to another page counts in full. |

  Rule: score.ranking
    Each candidate's score is multiplied by one minus its link density, and the five highest are ranked, the earlier candidate first among equals.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                   | pins                                                              |
        | score/tie-goes-to-first.html            | Of two candidates with equal scores, the one credited first wins. |
        | score/higher-score-wins.html            | A later candidate wins by one point.                              |
        | score/tie-between-child-and-parent.html | A parent that ties with its child was credited later, and loses.  |
        | select/fifth-candidate-is-a-rival.html  | The fifth candidate can be the third rival.                       |
        | select/sixth-candidate-is-no-rival.html | The sixth candidate is not ranked, and is no rival.               |

      @core
      Examples:
        | input                                   | pins                                                              |
        | gaps/sibling-discounted-for-links.html  | A sibling is judged by its score after the discount for links.    |

      @core
      Examples:
        | input                                | pins                                                                                     |
        | everyday/equal-columns.html          | Of two equal candidates the first wins.                                                  |
        | ports/tie-among-many-candidates.html | Of two best candidates with equal scores the earlier wins, also among more than a dozen. |
        | gaps/five-best-candidates.html       | Only the five best candidates can be rivals of the top one.                              |
        | gaps/five-best-candidates-again.html | Only the five best candidates can be rivals of the top one.                              |

  Rule: select.whole-body
    If there is no candidate, or the first is the body, all children of the body are moved into a new div, which becomes the only child of the content.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                             | pins                                                                                    |
        | select/no-candidate.html          | Without a paragraph long enough to score, the whole body is taken.                      |
        | select/body-is-top.html           | When the body has the best score, its bare text and every child are taken.              |
        | select/whole-body-is-cleaned.html | The div around the whole body can be removed, so that only the last attempt finds text. |

      @core
      Examples:
        | input                             | pins                                                     |
        | gaps/bare-text-ends-the-body.html | When the body wins, its last text joins the article too. |
        | everyday/plain-old-page.html      | If the body scores best, all of it is the article.       |

  Rule: select.rivals
    If an ancestor of the top element also holds three of its rivals, the nearest such ancestor becomes the top element. A rival is another ranked candidate whose score, divided by the top score, is at least 0.75.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                     | pins                                                                                       |
        | select/three-rivals.html                  | Three rivals at 0.75 of the top score bring in their common ancestor.                      |
        | select/two-rivals.html                    | Two rivals are not enough.                                                                 |
        | select/rival-just-short.html              | A candidate at 0.74 of the top score is no rival.                                          |
        | select/nearest-common-ancestor.html       | The nearest ancestor that holds three rivals is taken, not one that holds all four.        |
        | select/rival-is-not-its-own-ancestor.html | An ancestor that is itself the third rival does not count itself.                          |
        | select/rivals-only-under-body.html        | Rivals whose common ancestor is the body change nothing.                                   |
        | select/unscored-common-ancestor.html      | A common ancestor without a score gets its starting score, from which the climb is judged. |

      @core
      Examples:
        | input                                     | pins                                                                                       |
        | gaps/rival-that-holds-two-rivals.html     | An ancestor that is a rival itself, and holds two others, does not become the top element. |
        | gaps/rivals-before-the-climb.html         | The rivals move the top element first, and the climb starts from there.                    |

      @core
      Examples:
        | input                                     | pins                                                                             |
        | gaps/rival-at-three-quarters.html         | A candidate with exactly three quarters of the top score is a rival.             |
        | everyday/article-in-equal-chunks.html     | Several near-equal candidates make their common ancestor the article.            |
        | gaps/rival-just-below-three-quarters.html | A candidate with a little less than three quarters of the top score is no rival. |

  Rule: select.parent
    The top element moves up to the first ancestor at which the score rises again, unless the score first falls below a third of the top score.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                | pins                                                                        |
        | select/ancestor-scores-higher.html   | An ancestor that scores more than the one below it becomes the top element. |
        | select/ancestor-scores-the-same.html | An ancestor that only equals the one below it does not.                     |
        | select/ancestor-at-a-third.html      | The climb passes an ancestor with exactly a third of the top score.         |
        | select/ancestor-below-a-third.html   | The climb ends at an ancestor with less than a third of the top score.      |
        | select/climb-passes-unscored.html    | The climb passes over ancestors without a score.                            |

      @core
      Examples:
        | input                                    | pins                                                                                     |
        | gaps/unscored-ancestor-is-passed.html    | The climb to a better ancestor passes over one that has no score.                        |
        | everyday/parent-scores-higher.html       | A parent that scores more than the one below it takes over.                              |
        | everyday/first-higher-ancestor-wins.html | The climb ends at the first ancestor that scores more than the one below it.             |
        | gaps/parent-below-a-third.html           | The climb to a better ancestor stops at one that has less than a third of the top score. |

  Rule: select.only-child
    While the top element is the only child element of its parent, the parent becomes the top element.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                 | pins                                                                                                         |
        | select/only-child-climbs.html         | The top element gives way to each ancestor that has no other child element, text and all.                    |
        | select/only-child-stops-at-body.html  | The climb stops below the body, whose own text is left out.                                                  |
        | select/only-child-sets-the-share.html | After the climb, the share comes from the new top element, here its starting score.                          |

      @core
      Examples:
        | input                                 | pins                                                                                                         |
        | gaps/only-child-twice-over.html       | The top element climbs through two only children, past text, and the share is then taken of the outer score. |

      @core
      Examples:
        | input                             | pins                                                                 |
        | gaps/unscored-wrapper-wins.html   | A wrapper that is chosen without a score gets its starting one.      |
        | everyday/article-in-wrappers.html | An only child gives way to its parent, whose siblings may then join. |

  Rule: select.outside-body
    A candidate that the parser put outside the body is treated like any other, and the body can then be gathered as its sibling.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                              | pins                                                                                            |
        | select/candidate-outside-body.html | A cell that the parser put after the body holds the top candidate.                              |
        | select/body-as-sibling.html        | The body is gathered as the sibling of a cell after it, and keeps its text through the retries. |

  Rule: select.sibling-score
    A sibling that has a score is accepted if that score is at least 10 and at least the share.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                              | pins                                                                                                      |
        | select/sibling-at-ten.html         | A sibling is taken from a score of 10, before or after the top element, and text between siblings is not. |
        | select/sibling-at-a-fifth.html     | Beside a top score of 100, a sibling needs 20.                                                            |
        | select/sibling-before-the-top.html | A sibling before the top element is gathered like one after it.                                           |

      @core
      Examples:
        | input                                      | pins                                                                       |
        | everyday/article-continues-in-sibling.html | A sibling with a fifth of the score joins, and a weaker one does not.      |
        | gaps/sibling-at-the-edge.html              | A sibling joins with a score of 10, and not with 9.                        |
        | gaps/sibling-with-a-fifth.html             | A sibling joins with a fifth of the top score, and not with a little less. |
        | gaps/sibling-with-a-fifth-again.html       | A sibling joins with a fifth of the top score, and not with a little less. |

  Rule: select.sibling-class
    For that test, the share is first added to the score of a sibling whose class is not empty and is exactly that of the top element.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                      | pins                                                                                       |
        | select/share-from-starting-score.html      | A top element that had no score lends a fifth of its starting score.                       |
        | select/sibling-of-same-class.html          | A scored sibling with exactly the class of the top element gains a fifth of the top score. |
        | select/unscored-sibling-of-same-class.html | A sibling without a score gains nothing from its class.                                    |
        | select/empty-class-is-no-match.html        | An empty class matches nothing.                                                            |
        | select/sibling-class-untrimmed.html        | A space after the top candidate's class makes it another class.                            |
        | select/sibling-class-in-capitals.html      | Capitals in the top candidate's class make it another class.                               |
        | select/sibling-class-of-a-space.html       | A class that is one space is not empty.                                                    |

      @core
      Examples:
        | input                                    | pins                                                                                     |
        | gaps/short-part-of-same-class.html       | The bonus for the same class is too small to bring in a weak sibling of a short article. |
        | gaps/links-in-part-of-same-class.html    | Beside a long article, the bonus alone brings in a scored sibling of the same class.     |
        | gaps/second-part-without-paragraphs.html | A sibling of the same class stays out if it has no score, however large the bonus.       |
        | everyday/second-part-of-same-class.html  | A sibling with the top candidate's class gets a bonus.                                   |

  Rule: select.sibling-paragraph
    Any other p is accepted if it is long and has few links, or if it is short, has no link text and ends a sentence.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                    | pins                                                                          |
        | select/long-sibling-paragraph.html       | A p is taken from a length of 81, below a link density of 0.25.               |
        | select/short-sibling-paragraph.html      | A shorter p needs no link text, and a full stop at its end or before a space. |
        | select/scored-sibling-paragraph.html     | A sibling paragraph whose own score is too low may still join as prose.       |
        | select/sibling-length-measured-text.html | A sibling's length is that of its trimmed, collapsed text in UTF-16 units.    |
        | select/sibling-with-only-an-image.html   | An image does not get a sibling accepted.                                     |

      @core
      Examples:
        | input                                       | pins                                                                                                                               |
        | everyday/paragraphs-beside-the-article.html | A long paragraph or a short sentence beside the article joins it.                                                                  |
        | gaps/long-sibling-with-links.html           | A paragraph beside the top candidate joins if it is short and ends a sentence, and stays out if it is long and a quarter in links. |

  Rule: select.retag
    An element moved into the content is retagged as a div unless it is an article, section, p, ol or ul.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                    | pins                                                                                                  |
        | select/siblings-become-divs.html         | A gathered blockquote, heading or pre loses its markup, and is cleaned as a div.                      |
        | select/siblings-that-keep-their-tag.html | A gathered article, section, ol, ul or p keeps its tag.                                               |
        | select/gathered-ul-is-a-list.html        | A gathered ul is still a list, which links do not condemn.                                            |
        | select/reparse-td-top-candidate.html     | A top row is retagged as a div, so the re-parse drops its cells and joins their text.                 |
        | select/other-siblings-become-divs.html   | Every other gathered sibling becomes a div, and is then cleaned as one.                               |
        | select/top-quote-becomes-div.html        | The top candidate is retagged too, so a page that is one quote loses its markers.                     |
        | select/top-item-becomes-div.html         | A list item that is the top candidate loses its marker.                                               |
        | select/top-table-becomes-div.html        | A table that is the top candidate becomes a div, and its cells then run together in the second parse. |
        | select/top-row-becomes-div.html          | A row that is the top candidate becomes a div, and its cells then run together in the second parse.   |
        | select/gathered-cells-become-divs.html   | Gathered cells become divs, and so stay apart in the second parse.                                    |
        | select/svg-article-is-retagged.html      | An article in SVG becomes a div, as its end tag shows.                                                |

      @core
      Examples:
        | input                                  | pins                                                                       |
        | everyday/article-in-a-blockquote.html  | A top candidate that is a blockquote becomes a div.                        |
        | ports/ordered-list-as-the-article.html | An ol that is gathered as the article stays a list, and keeps its numbers. |

  Rule: clean.order
    The content is cleaned in a fixed order, and each step goes through all of it before the next starts.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                       | pins                                                                                                             |
        | clean/order-inputs-counted-again.html       | A div in a form that stays is judged without the inputs that were removed after the form was judged.             |
        | clean/forms-before-clutter.html             | A form is judged with its clutter and embeds, and a div without them.                                            |
        | clean/share-between-removals.html           | A share element is measured without its asides and objects, and with its iframes, buttons and headings.          |
        | clean/tables-lists-then-divs.html           | Tables are judged before lists, lists before divs, and forms before fieldsets.                                   |
        | clean/empty-paragraphs-count.html           | Empty paragraphs still count when a div is judged.                                                               |
        | clean/tables-marked-before-forms.html       | Data tables are marked before forms and fieldsets are cleaned, and so protect them.                              |
        | clean/lazy-images-before-forms.html         | The image that a figure gains already counts when its form is judged.                                            |
        | clean/controls-before-empty-paragraphs.html | A paragraph that cleaning has emptied is removed as empty.                                                       |
        | clean/breaks-before-single-cells.html       | A line break before a table of one cell stays, since the cell becomes a paragraph only later.                    |

      @core
      Examples:
        | input                                       | pins                                                                                                             |
        | gaps/cleaning-in-its-order.html             | An empty p still counts when its div is judged, a list is judged before its div, and an ol is not judged at all. |

      @core
      Examples:
        | input                              | pins                                                                                      |
        | gaps/box-that-loses-its-links.html | A box is judged after the boxes inside it, so links that went with those no longer count. |

  Rule: clean.presentation
    Presentational attributes are removed from every element that is not an svg or below one, so later steps find no image or video in them.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                | pins                                                                               |
        | clean/presentational-attributes.html | A file name in a presentational attribute is gone before lazy images are repaired. |
        | clean/presentation-kept-in-svg.html  | Below an svg, presentational attributes stay.                                      |
        | clean/size-attributes.html           | Five kinds of element lose width and height, as the text after plaintext shows.    |

  Rule: clean.embeds
    An object, embed or iframe, in any namespace, is removed unless it is a video.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                     | pins                                                                        |
        | clean/embeds-removed.html | An object, embed or iframe is removed, and a video or audio element is not. |

      @core
      Examples:
        | input                        | pins                                           |
        | everyday/map-and-player.html | An iframe, an object and an embed are removed. |

  Rule: clean.video
    An object, embed or iframe is a video if the value of any of its attributes holds two slashes, an optional "www." and a video host, in any case.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                            | pins                                                                                                                |
        | clean/video-hosts.html                           | An embed from each video host stays, with or without www.                                                           |
        | clean/video-near-misses.html                     | Other hosts, other prefixes and a single slash make no video.                                                       |
        | clean/video-in-any-attribute.html                | The host may stand anywhere in any attribute, in any case, but not in the content of an HTML object.                |
        | clean/foreign-object-content.html                | The content of an SVG object is searched for a video host, and that of an SVG iframe is not.                        |
        | clean/other-video-hosts.html                     | Embeds from other well-known hosts, bilibili among them, are removed.                                               |
        | clean/video-hosts-exactly.html                   | Each video host matches in capitals, and with no other character for a dot.                                         |
        | clean/video-hosts-in-svg-object.html             | The content of an SVG object is searched for each video host in the same way.                                       |
        | conditional/video-hosts-in-form.html             | Each video host protects a form, in capitals too, and no near miss does.                                            |
        | conditional/video-hosts-in-divs.html             | A player from each video host keeps its short caption.                                                              |
        | conditional/video-hosts-in-svg-content.html      | A video host in the content of an SVG object protects a form, and in an HTML object does not.                       |
        | clean/foreign-object-address-across-element.html | In an SVG object, an address that an element interrupts names no video.                                             |
        | clean/foreign-object-address-in-comment.html     | In an SVG object, an address within a comment names a video, and one that crosses either end of a comment does not. |

      @core
      Examples:
        | input                         | pins                                                                      |
        | everyday/video-object.html    | An object from a video site stays, with its text.                         |
        | entries/every-video-host.html | A frame from each video host stays, and one from a similar host does not. |

  Rule: clean.clutter
    Every footer, link, aside, input, textarea, select and button, in any namespace, is removed.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                   | pins                                                                                        |
        | clean/clutter-elements.html             | Seven kinds of element are removed, and their neighbours in meaning are not.                |
        | clean/video-host-keeps-only-embeds.html | A video host in an attribute keeps no aside, footer or button.                              |

      @core
      Examples:
        | input                                   | pins                                                                                        |
        | gaps/clutter-of-every-shape.html        | A long aside, a button with an image and a footer in a quote all go. The role button stays. |

      @core
      Examples:
        | input                             | pins                                           |
        | everyday/asides-and-controls.html | Asides, footers and form controls are removed. |

  Rule: clean.share
    An element with the word share or sharedaddy in one of its names is removed if its text, untrimmed and unsqueezed, is shorter than 500.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                     | pins                                                                                 |
        | clean/share-words.html                    | The words share and sharedaddy must touch no letter or digit.                        |
        | clean/share-length.html                   | A share element stays from a raw length of 500, whitespace included.                 |
        | clean/gathered-share-is-exempt.html       | A child of the content is never a share element, though its children are.            |
        | clean/share-in-capitals-and-cyrillic.html | The share words match in capitals and beside an id, and the 500 units are not bytes. |

      @core
      Examples:
        | input                               | pins                                                                                    |
        | everyday/share-buttons.html         | A short element with share as a word of its class is removed.                           |
        | ports/gathered-box-named-share.html | A gathered element is not itself removed for a share name; only those below it are.     |
        | gaps/long-share-box.html            | An element with a share class goes at any depth, but stays if it has 500 units of text. |

  Rule: clean.headings
    An h1 or h2 with a negative weight is removed.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                   | pins                                                                                      |
        | clean/negative-headings.html            | Only an h1 or h2 is removed for its weight.                                               |
        | clean/weight-spares-other-elements.html | A negative weight removes no element but h1, h2 and those that are cleaned conditionally. |
        | clean/weight-spares-table-parts.html    | A negative weight removes no part of a table.                                             |
        | clean/heading-that-is-a-link.html       | A heading stays although all its text is a link.                                          |

      @core
      Examples:
        | input                         | pins                                           |
        | everyday/widget-headings.html | An h1 or h2 with a negative weight is removed. |

  Rule: clean.h1
    Every h1 that is left is retagged as an h2.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                             | pins                                           |
        | clean/h1-unrelated-demoted.html   | An h1 unlike the title stays, as an h2.        |
        | clean/readability-h1-demoted.html | Each h1 within the article comes out as an h2. |

      @core
      Examples:
        | input                           | pins                 |
        | everyday/h1-inside-article.html | An h1 becomes an h2. |

  Rule: clean.empty-paragraph
    A p with blank text is removed unless it has an img, embed, object or iframe, in any namespace, among its descendants.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                        | pins                                                                   |
        | clean/empty-paragraphs.html                  | A blank p is removed unless it holds an image or an embed.             |
        | clean/other-media-leave-paragraph-empty.html | A paragraph that holds only other media, or an empty link, is removed. |
        | clean/foreign-embed-keeps-paragraph.html     | An object or iframe in SVG or MathML keeps a blank p.                  |

      @core
      Examples:
        | input                               | pins                                                                                      |
        | everyday/spacer-paragraphs.html     | A paragraph without text or an image is removed.                                          |
        | ports/picture-without-an-image.html | A picture with no img does not keep a paragraph, nor the link in it.                      |
        | gaps/page-without-paragraphs.html   | A paragraph that is made of an empty link is removed, on a page that has no p of its own. |

  Rule: clean.break
    A br that is followed by a p is removed.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                      | pins                                                                               |
        | clean/break-before-paragraph.html          | A br before a p is removed, and one before another block is not.                   |
        | clean/break-before-indented-paragraph.html | A br goes before a paragraph across any whitespace, and not across a line of text. |

      @core
      Examples:
        | input                              | pins                                |
        | everyday/break-in-a-quotation.html | A br before a paragraph is removed. |

  Rule: clean.single-cell
    A table with a single cell is replaced by that cell. The cell is retagged as a p if all its children are phrasing, and otherwise as a div.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                  | pins                                                                                                               |
        | clean/single-cell-tables.html          | A table of one td becomes that cell, whose id and text survive; a th, a head or a second cell keeps the table.     |
        | clean/single-cell-in-paragraph.html    | An empty single cell becomes a paragraph that is no longer removed, and a cell with a block becomes a div that is. |
        | clean/indented-single-cell.html        | Whitespace between the parts of a table does not hide its single cell.                                             |
        | clean/indented-single-cell-markup.html | An indented table of one cell becomes a paragraph.                                                                 |

      @core
      Examples:
        | input                              | pins                                                  |
        | everyday/box-made-of-a-table.html  | A table of one cell is replaced with the cell.        |
        | gaps/single-cell-with-a-block.html | A table of one cell that holds a block becomes a div. |

  Rule: conditional.protected
    An element is kept if it is a data table, has one among its ancestors or descendants, or is inside a code.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                           | pins                                                                                    |
        | conditional/protected-by-data-table.html        | A data table protects its ancestors and descendants at any depth.                       |
        | conditional/protected-by-code.html              | A code protects from four levels up, and a pre does not.                                |
        | conditional/other-ancestors-do-not-protect.html | A link, quote, figure or item does not protect what it holds from conditional cleaning. |

      @core
      Examples:
        | input                                     | pins                                                                           |
        | everyday/wrapper-around-data-table.html   | A data table protects itself, what is in it and what is around it.             |
        | gaps/data-table-before-a-note.html        | A block that holds a data table stays, whatever follows the table.             |
        | gaps/block-within-an-unknown-element.html | Only code, at most four levels up, shelters a block from conditional cleaning. |

  Rule: conditional.weight
    An element with a negative weight is removed.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                            | pins                                                                                        |
        | conditional/judged-elements.html | Five kinds of element are judged, and a negative weight removes them whatever their commas. |

      @core
      Examples:
        | input                            | pins                                                                                        |
        | gaps/tags-with-many-commas.html  | An element of negative weight goes, although it has ten commas, a video or a good score.    |

      @core
      Examples:
        | input                   | pins                                                       |
        | everyday/promo-box.html | A div with a negative weight is removed whatever it holds. |

  Rule: conditional.commas
    An element with ten or more U+002C commas in its text is kept.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                               | pins                                                                      |
        | conditional/ten-commas.html         | Ten ASCII commas keep an element, and nine or wide ones do not.           |

      @core
      Examples:
        | input                               | pins                                                                      |
        | gaps/long-text-with-few-commas.html | Ten commas keep an element, also outside its paragraphs. Length does not. |

      @core
      Examples:
        | input                                   | pins                                                    |
        | everyday/list-of-names-with-commas.html | Ten commas keep a div that is mostly links.             |
        | ports/commas-of-another-script.html     | Only ASCII commas count toward the ten that keep a box. |

  Rule: conditional.video
    An element with a video among its descendants is kept.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                        | pins                                                                  |
        | conditional/video-keeps.html | A video at any depth keeps an element, unless its weight is negative. |

      @core
      Examples:
        | input                                  | pins                             |
        | everyday/video-with-short-caption.html | A video keeps the div around it. |

  Rule: conditional.filler
    An element is removed if its whole trimmed text is a word for an advertisement or for loading.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                        | pins                                                                            |
        | conditional/filler-words.html                | An element that says only a word for advertisement or loading is removed.       |
        | conditional/filler-near-misses.html          | Similar words, and the same words with anything more, stay.                     |
        | conditional/regex-iu-folds.html              | U+017F folds onto s in a filler word.                                           |
        | conditional/other-filler-words.html          | Words for advertising outside the list are not filler.                          |
        | conditional/ellipsis-only-after-loading.html | An ellipsis may follow a word for loading, and not a word for an advertisement. |
        | conditional/filler-words-exactly.html        | Each filler word matches in capitals, once, and only as the whole text.         |

      @core
      Examples:
        | input                                   | pins                                                                                        |
        | gaps/sentence-that-ends-in-loading.html | A box stays if "loading" is only its last word.                                             |
        | gaps/advert-label-in-capitals.html      | The label of an advert counts in any letter case.                                           |
        | everyday/advert-labels.html             | A block that only says advertisement or loading is removed.                                 |
        | ports/advert-label-after-text.html      | A filler word removes a box only if it is all of the text, and not just the last text node. |
        | gaps/loading-in-chinese.html            | A block that holds only a filler word, in Chinese or with spaces around it, is removed.     |

  Rule: conditional.list
    An element counts as a list if it is a ul, or if the text lengths of its ul and ol descendants add up to more than 0.9 of its own.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                     | pins                                                                                               |
        | conditional/list-share.html               | An element is a list when more than 0.9 of its text is in lists, and links then do not condemn it. |
        | conditional/other-lists-are-no-lists.html | Links in dir or menu do not make their container a list.                                           |
        | conditional/list-share-measured-text.html | The share of nine tenths is taken from trimmed, collapsed text in UTF-16 units.                    |

      @core
      Examples:
        | input                                     | pins                                                                                                               |
        | everyday/list-of-links-in-a-div.html      | A div that is nearly all list may be mostly links.                                                                 |
        | everyday/two-lists-of-links-in-a-div.html | All of a div's lists count toward its nine tenths.                                                                 |
        | ports/nested-list-counts-twice.html       | The text of a nested list counts once for each list around it, which here makes the box a list.                    |
        | gaps/list-within-a-section.html           | A block counts as a list if over nine tenths of its text is in lists, at any depth, so its links do not remove it. |

  Rule: conditional.images
    An element is suspect if it has at least two img elements, and more than twice as many img as p elements. This rule does not apply inside a figure.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                         | pins                                                                     |
        | conditional/too-many-images.html              | Two or more images need half as many paragraphs, except inside a figure. |
        | conditional/only-p-counts-against-images.html | No other block counts as a paragraph against the images.                 |
        | conditional/images-just-over-twice.html       | 25 paragraphs are too few for 51 images.                                 |
        | conditional/pictures-are-not-images.html      | Only the img in a picture counts as an image.                            |

      @core
      Examples:
        | input                               | pins                                                                          |
        | everyday/row-of-thumbnails.html     | A div with over two images for each paragraph is removed, except in a figure. |
        | gaps/two-images-to-a-paragraph.html | A block stays with two images for each paragraph, and goes with three.        |

  Rule: conditional.items
    An element that is not a list is suspect if its li elements outnumber its p elements by more than 100.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                           | pins                                                               |
        | conditional/too-many-items.html | Outside a list, items may outnumber paragraphs by 100 and no more. |

      @core
      Examples:
        | input                            | pins                                                                                  |
        | gaps/list-of-over-100-items.html | A ul is never removed for having many items.                                          |
        | everyday/very-long-index.html    | A div with over a hundred more items than paragraphs is removed, unless it is a list. |

  Rule: conditional.inputs
    An element is suspect if its number of input elements is above a third of its number of p elements, rounded down.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                               | pins                                                                                          |
        | conditional/too-many-inputs.html    | A form needs three paragraphs for each input.                                                 |
        | conditional/svg-elements-count.html | An input and an object in SVG count like those of HTML, and a figure in SVG protects nothing. |

      @core
      Examples:
        | input                                   | pins                                                                 |
        | gaps/form-in-a-box.html                 | Inputs count at any depth.                                           |
        | everyday/newsletter-form.html           | A form with an input and few paragraphs is removed.                  |
        | gaps/one-input-to-three-paragraphs.html | A form stays with three paragraphs for its input, and goes with two. |

  Rule: conditional.short
    An element is suspect if it is short and has a link, unless it is a list, is inside a figure, is nearly all headings, or has one or two images.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                        | pins                                                                                                       |
        | conditional/short-with-link.html             | A short element with a link is removed, unless it has one or two images, is a list, or is inside a figure. |
        | conditional/short-heading.html               | A short element with a link stays when 0.9 of its text is in headings.                                     |
        | conditional/heading-share-measured-text.html | The share of headings is taken from trimmed, collapsed text in UTF-16 units.                               |

      @core
      Examples:
        | input                                | pins                                                                                                              |
        | everyday/short-line-with-a-link.html | A very short div with a link is removed, unless it is a heading.                                                  |
        | gaps/short-block-with-a-link.html    | A block with a link goes at 24 units of text, and stays at 25 or with one image. Whitespace between cells counts. |
        | gaps/short-block-of-headings.html    | A short block with a link stays if its text is in headings, at any depth.                                         |

  Rule: conditional.links
    An element is suspect if its link density is above a limit, which depends on its weight.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                        | pins                                                                                         |
        | conditional/link-limits.html | Links may make up 0.2 of an element, or 0.5 with a positive weight, which also binds a list. |

      @core
      Examples:
        | input                        | pins                                                                                         |
        | gaps/links-in-a-figure.html  | A figure does not spare an element with too many links.                                      |

      @core
      Examples:
        | input                             | pins                                                                                                        |
        | everyday/see-also-box.html        | A div is removed for a fifth of links, or for half with a positive class.                                   |
        | ports/link-in-a-photo-credit.html | A link in a figcaption counts toward link density like any other.                                           |
        | gaps/fifth-and-half-in-links.html | A block stays with a fifth of its text in links, or half if its class is good, and goes with a little more. |

  Rule: conditional.embeds
    An element is suspect if it has two or more embeds, or if it has one and its text length is below 75. An embed is an object, embed or iframe element.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                | pins                                                         |
        | conditional/embeds-in-forms.html     | One embed needs 75 units of text, and two are too many.      |
        | conditional/short-text-measured.html | The 75 units beside an embed are of trimmed, collapsed text. |

      @core
      Examples:
        | input                          | pins                                             |
        | everyday/form-with-frames.html | A form with an embed and little text is removed. |

  Rule: conditional.no-text
    An element is suspect if it has no img, and none of its text is in a descendant of a kind that carries prose.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                              | pins                                                                            |
        | conditional/text-blocks.html                       | Text counts in eleven kinds of descendant, and not in others or bare.           |
        | conditional/text-in-table-caption.html             | A table descendant with text keeps a form, even if the table itself goes later. |
        | conditional/other-elements-are-no-text-blocks.html | Text in other elements does not save a container that has no text block.        |

      @core
      Examples:
        | input                            | pins                                                              |
        | everyday/div-of-headings.html    | A div whose text is in no paragraph, list or cell is removed.     |
        | gaps/blocks-that-carry-text.html | A block stays if its only text is in a blockquote, a dl or a pre. |

  Rule: conditional.gallery
    A suspect element is kept after all if it is a gallery: a list that has as many img as li elements, and in which no child element has more than one child element of its own.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                             | pins                                                                                        |
        | conditional/gallery.html          | A list with one image for each item and simple children stays.                              |
        | conditional/indented-gallery.html | Only the elements of an indented list are its items, and the first is tested like the rest. |

      @core
      Examples:
        | input                             | pins                                                                                        |
        | gaps/lists-of-photos.html         | Images within links make a gallery. More images than items do not.                          |

      @core
      Examples:
        | input                               | pins                                                                                    |
        | everyday/image-list.html            | A list with one image to an item stays.                                                 |
        | gaps/lists-that-are-no-gallery.html | A list is no gallery if an item has two elements, or if it has fewer images than items. |

  Rule: image.placeholder
    An img loses its src if its source is a base64 data URL with fewer than 133 characters of data, and another of its attributes names an image file.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                                | pins                                                                                                                 |
        | images/image-placeholder-needs-base64-and-comma.html | A data URL is a placeholder only if exactly base64 and a comma follow its type.                                      |
        | images/placeholder-length.html                       | Base64 data under 133 characters gives way to another attribute that names an image.                                 |
        | images/placeholder-header.html                       | The header may have spaces and capitals, and needs a type and no parameter.                                          |
        | images/svg-data-is-final.html                        | A base64 SVG is never replaced, even in a lazy image.                                                                |
        | images/lazy-base64-placeholder.html                  | A short base64 src is replaced, also when its scheme is in capitals.                                                 |
        | images/unparsed-placeholder-case.html                | A src that does not parse is a placeholder with its scheme in any ASCII case, and U+017F is no s.                    |
        | images/unparsed-placeholder-whitespace.html          | In a src that does not parse, any whitespace may stand between the parts, and none in the type or before the scheme. |
        | images/unparsed-placeholder-length.html              | The data of a src that does not parse is measured in UTF-16 code units, with its whitespace.                         |
        | images/placeholder-pattern-edges.html                | A type of one letter makes a placeholder. A missing comma, a second line and an SVG type before a space do not.      |
        | images/placeholder-other-attribute.html              | The attribute that names an image file may come first, and may have any extension in any case.                       |
        | images/placeholder-length-in-units.html              | In a src that does not parse, the 133 are UTF-16 units of the text as written.                                       |

      @core
      Examples:
        | input                                           | pins                                                                |
        | everyday/tiny-data-placeholder.html             | A tiny data URL gives way to the real image.                        |
        | gaps/placeholder-with-and-without-a-source.html | A tiny data URL goes only if another attribute names an image file. |

  Rule: image.lazy
    An img is lazy if its class contains "lazy" in any case, or if its source is empty and its srcset is missing, empty or "null".

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                             | pins                                                                                          |
        | images/what-is-lazy.html          | An img is lazy by its class, or for want of both a src and a srcset.                          |
        | images/srcset-is-not-trimmed.html | A srcset of one space, or of null after a space, is a source.                                 |

      @core
      Examples:
        | input                             | pins                                                                                          |
        | gaps/native-lazy-loading.html     | A class makes an image lazy, so that any attribute gives its source. loading="lazy" does not. |

      @core
      Examples:
        | input                                       | pins                                                                                             |
        | gaps/lazy-among-classes.html                | "lazy" may stand anywhere in the class of an image.                                              |
        | gaps/image-with-srcset-and-lazy-source.html | An image that has a srcset is not lazy, so it gets no src.                                       |
        | everyday/lazy-class.html                    | An image with a source takes another only if its class says lazy.                                |
        | ports/lazy-source-beside-empty-src.html     | An empty src counts as a source, so that image is not lazy, and a srcset of null does not count. |

  Rule: image.sources
    Each attribute of a lazy img or of any picture, other than src, srcset and alt, is copied to srcset or src if it looks like one, and the last copy wins.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                  | pins                                                                                                             |
        | images/lazy-sources.html               | A single word with a lowercase extension is a source, and the last one wins.                                     |
        | images/lazy-image-case.html            | The copy needs a lowercase extension.                                                                            |
        | images/picture-and-srcset.html         | A picture takes both kinds of source, as the text after plaintext shows.                                         |
        | images/source-pattern-edges.html       | Extensions are lowercase, a width has ASCII digits after whitespace, and a source is one word in any whitespace. |
        | images/lazy-source-keeps-capitals.html | A lazy source keeps its capitals.                                                                                |

      @core
      Examples:
        | input                                        | pins                                                                                                                         |
        | gaps/lazy-image-with-empty-attributes.html   | An empty attribute names no image file.                                                                                      |
        | gaps/lazy-sources-that-do-not-count.html     | An extension in capitals, or a file name with words after it, is no lazy source.                                             |
        | everyday/data-src-attributes.html            | The last attribute that names one image file becomes the source.                                                             |
        | ports/lazy-source-without-a-slash.html       | A lazy source may be a relative path with no leading slash.                                                                  |
        | gaps/attributes-that-are-no-lazy-source.html | The src, srcset and alt of an image are never taken for its lazy source, nor is an attribute of a figure that has its image. |

  Rule: image.figure
    A figure without an img or picture descendant gets a new img at its end, made from its first attribute that looks like a src or srcset.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                | pins                                                                                           |
        | images/figure-gets-an-image.html     | A figure without an image gets one from its first attribute that looks like a source or a set. |
        | images/figure-skips-own-sources.html | A figure takes no source from its src, srcset or alt.                                          |
        | images/figure-source-as-written.html | A new img gets the value as written, and a picture in SVG counts as an image.                  |

      @core
      Examples:
        | input                                 | pins                                      |
        | everyday/figure-with-data-source.html | A figure that names an image gets an img. |

  Rule: table.markup
    A table's markup decides first whether it holds data: role, datatable, summary, a caption, header elements and nested tables, in this order.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                               | pins                                                                                           |
        | tables/data-by-markup.html          | A summary, a caption with any content, or a header element makes a data table.                 |
        | tables/layout-by-markup.html        | A role of presentation or a datatable of 0 overrules everything else.                          |
        | tables/nested-tables.html           | A nested table makes its parent layout whatever the size, unless it has a header or a caption. |
        | tables/markers-are-not-trimmed.html | A role or a datatable with a space does not make a layout table.                               |

      @core
      Examples:
        | input                               | pins                                                                                                        |
        | everyday/tables-of-links.html       | A header, a caption or a summary makes a data table, unless its role is presentation.                       |
        | ports/table-with-empty-summary.html | An empty summary does not make a data table.                                                                |
        | gaps/table-within-a-wide-table.html | Spans can make a table wide enough to be data, but one that holds another is for layout, whatever its size. |

  Rule: table.size
    Any other table holds data if it has neither exactly one row nor exactly one column, and has at least 10 rows, more than 4 columns or more than 10 cells.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                       | pins                                                                                                                 |
        | tables/size-thresholds.html | Ten cells are layout and twelve are data; five columns or ten rows are data, unless there is only one row or column. |
        | tables/svg-parts-count.html | A tr, a td and a caption in SVG count like those of HTML.                                                            |

      @core
      Examples:
        | input                            | pins                                                         |
        | everyday/grids-of-links.html     | A table of over ten cells, or of five columns, holds data.   |
        | ports/one-row-of-five-links.html | A table of one row is no data table, even with five columns. |

  Rule: table.spans
    The rows are the sum of the rowspan of each tr, and the columns are the greatest sum of the colspan of the td elements in one tr.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                         | pins                                                              |
        | tables/column-spans.html      | A colspan is read as JavaScript reads an integer.                 |
        | tables/row-spans.html         | The rowspan of a tr counts, and that of a td does not.            |
        | tables/spans-are-decimal.html | A span is read in base 10, and a negative rowspan is not one row. |

      @core
      Examples:
        | input                         | pins                                   |
        | everyday/spanned-columns.html | A colspan counts as that many columns. |

  Rule: attempts.threshold
    The first attempt whose content has a text length of at least 500 gives the article.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                 | pins                                                                                 |
        | attempts/threshold-499.html           | At a text length of 499 the first attempt fails, and the unlikely paragraph returns. |
        | attempts/threshold-astral-250.html    | 250 astral characters reach the threshold of 500.                                    |
        | attempts/threshold-nbsp-run.html      | A run of no-break spaces counts once towards the threshold.                          |
        | attempts/threshold-500.html           | At a text length of 500 the first attempt stands.                                    |
        | attempts/indented-text-under-500.html | Text that is 499 units long once trimmed and collapsed is not enough.                |

      @core
      Examples:
        | input                                | pins                                                         |
        | gaps/article-without-paragraphs.html | An article needs no p element.                               |
        | everyday/short-news-item.html        | A short article is tried again, and gains what was unlikely. |

  Rule: attempts.order
    There are up to four attempts: the second keeps unlikely elements and roles, the third also ignores weights, and the fourth also skips conditional cleaning.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                  | pins                                                                                          |
        | attempts/second-attempt.html           | The second attempt keeps unlikely elements and roles, and still weighs and cleans.            |
        | attempts/third-attempt.html            | The third attempt ignores weights, and still cleans conditionally.                            |
        | attempts/fourth-attempt.html           | The fourth attempt skips conditional cleaning, and still removes hidden elements and clutter. |

      @core
      Examples:
        | input                                  | pins                                                                                          |
        | gaps/third-attempt-keeps-unlikely.html | The third attempt ignores weights, and still keeps unlikely elements.                         |

      @core
      Examples:
        | input                                     | pins                                                               |
        | everyday/article-in-unlikely-wrapper.html | If the article has an unlikely class, the second attempt finds it. |

  Rule: attempts.reparse
    After each failed attempt, the children of the body are replaced by a new parse of the body as it was serialized before the first attempt.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                   | pins                                                                                                          |
        | attempts/retry-eats-newline.html        | A retry parses once more, so two newlines after pre still give a fence and three do too.                      |
        | attempts/retry-parses-once.html         | Every retry starts from the same serialization, so the fourth attempt loses no more newlines than the second. |
        | attempts/retry-drops-leftovers.html     | What a failed attempt left in the body is gone in the next.                                                   |
        | attempts/retry-keeps-leading-space.html | The body is restored with the whitespace at its start, so a hyphen after an em space is not escaped.          |

      @strip
      Examples:
        | input                           | pins                                                                  |
        | attempts/retry-is-prepared.html | A retry starts from the prepared body, in which text has been joined. |

  Rule: attempts.unstripped
    The restored body is not stripped or prepared again, so a comment, script, style, template or noscript that the new parse makes out of raw text stays in it.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                   | pins                                                                                                                     |
        | attempts/retry-keeps-comments.html      | A comment that only the retry sees splits a run of phrasing content, and only a blank one is passed over.                |
        | attempts/retry-keeps-scripts.html       | A script or noscript that only the retry sees is phrasing and a style is not; their text is raw unless they are foreign. |
        | attempts/retry-keeps-templates.html     | The content of a template that only the retry sees is serialized, and counts for nothing.                                |
        | attempts/retry-serializes-comments.html | A comment and a template are serialized whole, as the text after plaintext shows.                                        |
        | attempts/template-is-not-cleaned.html   | Conditional cleaning does not reach into a template, as the text after plaintext shows.                                  |
        | attempts/template-list-beside-list.html | Conditional cleaning removes a list, and keeps one like it in a template.                                                |

  Rule: attempts.state
    Only the children of the body are restored: the page's author, the body's own score and whatever was pruned from the head stay as they are.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                      | pins                                                                                 |
        | attempts/body-is-candidate-once.html       | The body wins the first attempt and is no candidate in the second.                   |
        | attempts/body-first-credited-on-retry.html | A body that no paragraph credited in the first attempt is a candidate in the second. |
        | attempts/pruned-base-stays-pruned.html     | A base that the first attempt pruned from the head does not come back.               |

      @core
      Examples:
        | input                                 | pins                                                                                   |
        | ports/body-scored-before-a-retry.html | The body keeps its score from the first attempt, and so is no candidate in the second. |

  Rule: attempts.longest
    If all four attempts fail, the one with the greatest text length gives the article, and the earliest among equals.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                          | pins                                                      |
        | attempts/longest-is-first.html | When all attempts fail, an early one with more text wins. |
        | attempts/longest-tie.html      | Of failed attempts with equal lengths, the earliest wins. |
        | attempts/longest-is-third.html | A later attempt with one unit more wins.                  |

      @core
      Examples:
        | input                        | pins                                         |
        | everyday/index-of-links.html | If every attempt is short, the longest wins. |

  Rule: attempts.fallback
    If no attempt gave any text, the children of the stripped document's body are serialized and converted as they are.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                     | pins                                                                                                 |
        | attempts/fallback-aside-only.html         | With text only in an aside there is no article.                                                      |
        | attempts/fallback-footer-only.html        | With text only in a footer there is no article, and URLs stay relative.                              |
        | attempts/fallback-form-controls.html      | The fallback keeps the text of form controls and frames.                                             |
        | attempts/fallback-modal-only.html         | With text only in a modal dialog there is no article.                                                |
        | attempts/fallback-noscript-only.html      | A page with only a noscript falls back, and its content is markup.                                   |
        | attempts/fallback-title-heading-only.html | With only a title heading there is no article, and the heading stays.                                |
        | attempts/h1-fallback-kept.html            | The fallback keeps an h1 as it is.                                                                   |
        | attempts/fallback-is-not-prepared.html    | The fallback sees the body before br, font and images were edited, and an image alone is no article. |
        | style/style-on-fallback.html              | Hidden elements are converted on the fallback path.                                                  |

      @core
      Examples:
        | input                   | pins                                                            |
        | everyday/app-shell.html | A page without text gives its whole body, with URLs as written. |

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it finds the page thin

      Examples: Thin
        | input                                   | pins                                                              |
        | attempts/fallback-not-for-one-char.html | One visible character prevents the fallback, so the page is thin. |

  Rule: url.document
    The document URL is parsed and serialized before it is used. It is the base, unless the document has a base element.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                           | pins                                                |
        | urls/url-canonical-ignored.html | A canonical link and og:url do not change the base. |

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>" fetched from "<url>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                 | url                                        | pins                                                                                            |
        | urls/url-document-query.html          | https://example.org/docs/page?id=7&to=/a/b | The query of the document URL is kept only by a reference with no path and no query.            |
        | urls/url-document-fragment.html       | https://example.org/docs/page#part/two     | The fragment of the document URL is never inherited, and fragment-only links stay relative.     |
        | urls/url-document-port.html           | http://example.org:8080/docs/page          | The port of the document URL is inherited with its host.                                        |
        | urls/url-document-credentials.html    | https://ada:pw@example.org/docs/page       | The credentials of the document URL are inherited with its host.                                |
        | urls/url-document-idn.html            | https://bücher.example/straße/übersicht    | An international document URL is inherited in Punycode and percent-encoding.                    |
        | urls/url-document-trailing-slash.html | https://example.org/docs/guide/            | After a trailing slash, the whole path of the document URL is the folder.                       |
        | urls/url-document-no-path.html        | https://example.org                        | A document URL without a path has the path of one slash.                                        |
        | urls/url-document-normalized.html     | HTTPS://Example.ORG:443/a/../docs/./page   | The document URL is normalized, and still equals its own base.                                  |
        | urls/url-document-ipv6.html           | http://[2001:DB8:0::1]:81/docs/page        | An IPv6 document host is inherited in its short form.                                           |
        | urls/url-document-empty-query.html    | https://example.org/guide/notes?           | An empty query of the document URL keeps its question mark.                                     |
        | urls/url-document-final-dot.html      | https://example.org./guide/notes           | The host of the document URL keeps its final dot.                                               |
        | urls/url-document-default-page.html   | https://example.org/guide/Default.aspx     | The name Default.aspx stays in the document URL.                                                |
        | urls/url-document-stray-percent.html  | https://example.org/100%/caf%E9/notes      | A percent sign that starts no escape, and an escape that is no UTF-8, stay in the document URL. |

      @core
      Examples:
        | input                            | url                                                                                                         | pins                                                                                          |
        | address/final-slash.html         | https://example.org/news/2025/harbour-notes/                                                                | A final slash stays, so the last segment is a folder.                                         |
        | address/no-final-slash.html      | https://example.org/news/2025/harbour-notes                                                                 | No final slash is added, so the last segment is a file even without an extension.             |
        | address/no-path.html             | https://example.org                                                                                         | An address without a path has the path of one slash.                                          |
        | address/index-page.html          | https://example.org/guide/visitors/index.html                                                               | The name index.html stays in the address.                                                     |
        | address/path-after-script.html   | https://example.org/index.php/guide/notes                                                                   | The path goes on after index.php, which is a folder like any other.                           |
        | address/capitals-in-path.html    | https://example.org/Guide/North_Quay/Notes.HTML                                                             | The path keeps its capitals.                                                                  |
        | address/escapes-in-path.html     | https://example.org/tide%20tables/caf%C3%A9/50%25/notes                                                     | Escapes in the path are neither decoded nor encoded again.                                    |
        | address/escaped-delimiters.html  | https://example.org/guide/north%2Fsouth/why%3F/no%231%3A/in%2Fout                                           | An escaped slash, question mark, number sign or colon in the path stays an escape.            |
        | address/escapes-as-written.html  | https://example.org/%7epilot/caf%c3%a9/%41%2D%5F/notes                                                      | Escapes keep their letter case, and those of letters and of a tilde stay too.                 |
        | address/unencoded-path.html      | https://example.org/гавань/tide tables/café/notes                                                          | Spaces and letters outside ASCII in the path are encoded as they are, without NFC.            |
        | address/punctuation-in-path.html | https://example.org/wiki/Category:Bars_(sand)/~jo,@quay+[1]/it's!$&*=/notes                                 | Punctuation that a path may hold is not encoded.                                              |
        | address/path-parameters.html     | https://example.org/shop;lang=en/notes;jsessionid=1A2B3C                                                    | Parameters after a semicolon stay in the path.                                                |
        | address/doubled-slashes.html     | https://example.org/blog//2025//notes                                                                       | Two slashes in the path stay two.                                                             |
        | address/dot-segments.html        | https://example.org/guide/./old/../visitors/north/..                                                        | Dot segments in the address are resolved before it is used.                                   |
        | address/www-host.html            | https://www.example.org/guide/notes                                                                         | A host keeps its www.                                                                         |
        | address/host-in-capitals.html    | HTTPS://Docs.Example.ORG:443/guide/notes                                                                    | The scheme and the host are lowercased, and the default port is dropped.                      |
        | address/host-outside-ascii.html  | https://häfen.example/guide/notes                                                                           | A host outside ASCII is inherited in Punycode.                                                |
        | address/plain-http.html          | http://example.org/guide/notes                                                                              | An http address is not upgraded, and lends its scheme to a link that has none.                |
        | address/other-port.html          | https://example.org:8443/guide/notes                                                                        | A port that is not the default stays.                                                         |
        | address/user-and-password.html   | https://guest:tide@example.org/guide/notes                                                                  | Credentials in the address are inherited with its host.                                       |
        | address/query-as-written.html    | https://example.org/find?tag=tide&q=north+quay%20fees&tag=bar&empty=&flag&to=%2fa/b                         | The query keeps its order, its repeated and empty parameters, its plus signs and its escapes. |
        | address/tracking-parameters.html | https://example.org/guide/notes?id=7&utm_source=mail&utm_medium=news&fbclid=A1&gclid=B2&srsltid=C3&ref=quay | Tracking parameters stay in the query.                                                        |
        | address/slash-in-query.html      | https://example.org/forum/index.php?threads/harbour-notes.3/                                                | A slash in the query starts no folder.                                                        |
        | address/canonical-link.html      | https://example.org/print/notes                                                                             | A canonical link does not replace the address.                                                |
        | address/address-in-meta.html     | https://example.org/print/notes                                                                             | Neither og:url nor any other meta element replaces the address.                               |
        | address/amp-page.html            | https://amp.example.org/amp/notes/amp/?amp=1                                                                | The AMP form of an address is not turned into the plain one.                                  |
        | address/mobile-host.html         | https://en.m.example.org/mobile/notes                                                                       | The mobile form of an address is not turned into the plain one.                               |

  Rule: url.base
    The first base element that has an href attribute sets the base: its value, resolved against the document URL. If that fails, the base is the document URL.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                 | pins                                                                            |
        | urls/readability-base-element.html    | Relative links are resolved against the base element.                           |
        | urls/url-base-data.html               | A data: base is honoured, so relative links do not parse.                       |
        | urls/url-base-invalid.html            | A base that does not parse leaves the document URL.                             |
        | urls/url-base-javascript.html         | A javascript: base is honoured.                                                 |
        | urls/url-base-relative.html           | A relative base is resolved against the document URL.                           |
        | urls/url-base-first-with-href.html    | The first base element with an href counts.                                     |
        | urls/url-base-invalid-then-valid.html | After a base that does not parse, a second one is not tried.                    |
        | urls/url-base-opaque.html             | Against an opaque base only absolute and fragment-only references parse.        |
        | urls/url-base-custom-scheme.html      | A base with another scheme resolves paths, keeps backslashes and adds no slash. |
        | urls/url-base-without-host.html       | A base with a path and no host resolves paths.                                  |
        | urls/url-base-without-path.html       | A base with a host and no path is not opaque.                                   |

      @core
      Examples:
        | input                                 | pins                                                                            |
        | gaps/base-with-a-path-only.html       | A base that is only a path is resolved against the document URL.                |

      @core
      Examples:
        | input                      | pins                                                    |
        | everyday/base-element.html | A base element changes what links are resolved against. |

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>" fetched from "<url>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                | url                          | pins                                                                          |
        | urls/url-base-protocol-relative.html | http://example.org/docs/page | A base without a scheme takes the scheme of the document URL, and is trimmed. |

  Rule: url.resolve
    A reference is parsed against the base and replaced by its serialization. One that does not parse is kept exactly as written.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                | pins                                                                                    |
        | urls/url-unparseable-kept.html       | A link that does not parse is kept as written.                                          |
        | urls/url-failure-keeps-spelling.html | A reference that does not parse is not trimmed, lowercased or encoded.                  |
        | urls/url-character-references.html   | Character references are decoded once, before the URL is parsed.                        |
        | urls/url-no-tidying.html             | Query order, tracking parameters, index pages and letter case in a path are left alone. |

      @core
      Examples:
        | input                               | pins                                                                                        |
        | everyday/relative-links.html        | Relative links are resolved against the page.                                               |
        | everyday/absolute-links.html        | An absolute link is normalized too.                                                         |
        | ports/links-that-look-finished.html | A link that has its own host is still parsed and written anew, and an empty fragment stays. |

  Rule: url.fragment-only
    A reference whose very first character is a number sign is kept exactly as written, provided that the base and the document URL serialize alike.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                  | pins                                                        |
        | urls/url-base-equal-document.html      | A base equal to the document URL keeps fragments relative.  |
        | urls/url-fragment-kept.html            | A fragment-only link stays relative and unencoded.          |
        | urls/url-fragment-with-base.html       | A different base makes fragment-only links absolute.        |
        | urls/url-fragment-first-character.html | Only a number sign at the very start keeps a link relative. |

      @core
      Examples:
        | input                               | pins                                 |
        | everyday/links-within-the-page.html | A link to a fragment stays as it is. |

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>" fetched from "<url>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                         | url                               | pins                                                                           |
        | urls/url-fragment-empty-base.html             | https://example.org/docs/page?k   | An empty base equals a document URL that has no fragment.                      |
        | urls/url-fragment-base-drops-fragment.html    | https://example.org/docs/page#top | An empty base differs from a document URL that has a fragment.                 |
        | urls/url-fragment-base-spelled-otherwise.html | https://example.org:443/docs/page | The base and the document URL are compared after both are normalized.          |
        | urls/url-fragment-base-empty-query.html       | https://example.org/docs/page     | A base that differs only by an empty query makes fragment-only links absolute. |

      @core
      Examples:
        | input                            | url                                       | pins                                                                                                     |
        | address/base-lacks-query.html    | https://example.org/guide/notes?page=1    | A base that lacks the query of the address differs from it, so a link to a fragment becomes absolute.    |
        | address/base-lacks-fragment.html | https://example.org/guide/notes#fees/2025 | A base that lacks the fragment of the address differs from it, so a link to a fragment becomes absolute. |

  Rule: url.reflect
    Where extraction inspects the source of an image, it sees the src attribute resolved against the base, or as written if that fails.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                 | pins                                                                                   |
        | urls/url-reflect-length.html          | A placeholder image is measured after its URL loses whitespace and is percent-encoded. |
        | urls/url-reflect-opaque-base.html     | Against an opaque base an empty src stays empty, so the lazy source replaces it.       |
        | urls/url-reflect-fragment.html        | A fragment-only src is inspected as the base plus that fragment.                       |
        | urls/url-reflect-by-the-standard.html | An inspected source is parsed by the standard, without the departures of any runtime.  |
        | images/lazy-image-empty-src.html      | An empty src stands for the page itself, so nothing is copied and the image vanishes.  |

  Rule: url.absolute
    Where extraction asks whether a text is a URL, the answer is yes if it parses without a base.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                            | pins                                                                                          |
        | urls/url-author-with-scheme.html | An author that starts with a word and a colon is a URL, so the byline in the page is removed. |
        | urls/url-author-relative.html    | An author that needs a base is not a URL, so the byline in the page stays.                    |
        | urls/url-author-bad-host.html    | An author whose host does not parse is not a URL, so the byline in the page stays.            |
        | title/author-scheme-ignored.html | Any scheme makes an article:author a URL.                                                     |
        | title/author-relative-url.html   | A relative URL in article:author is an author.                                                |

  Rule: url.two-parsers
    In the document URL and the base element, an all-ASCII host is only lowercased, with no check of its Punycode. If the base has a host that a link could not have, every reference is kept as written.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                           | pins                                                                                              |
        | urls/url-base-bad-punycode.html | A base with invalid Punycode is accepted, and then no link is resolved, not even an absolute one. |
        | urls/url-base-bad-idn.html      | A base with invalid Punycode beside a non-ASCII label does not parse.                             |

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>" fetched from "<url>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                               | url                             | pins                                                                             |
        | urls/url-document-bad-punycode.html | https://xn--a.example/docs/page | A document URL with invalid Punycode is no error, and its links stay as written. |

  Rule: url.whitespace
    Before parsing, spaces and C0 controls are trimmed from both ends of a reference, and every tab, line feed and carriage return in it is removed.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                        | pins                                                                                               |
        | urls/href-trailing-space-before-newline.html | A space before a newline inside a link is encoded.                                                 |
        | urls/url-trim.html                           | Spaces and C0 controls are trimmed from the ends, and other whitespace is encoded.                 |
        | urls/url-tabs-and-newlines.html              | Tabs, line feeds and carriage returns vanish anywhere, and other controls are encoded.             |
        | urls/url-empty-query-and-fragment.html       | An empty query or fragment keeps its delimiter, and a question mark in a fragment starts no query. |
        | urls/url-trim-controls.html                  | Each C0 control is trimmed from both ends of a reference.                                          |

      @core
      Examples:
        | input                                 | pins                                                     |
        | everyday/links-with-stray-spaces.html | Whitespace around a URL is dropped, and a newline in it. |

  Rule: url.schemes
    A scheme is lowercased. With the special schemes http, https, ws, wss, ftp and file, a backslash before the query counts as a slash, and an empty path becomes a slash.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                           | pins                                                                                            |
        | urls/url-scheme-syntax.html     | A scheme starts with a letter, and may go on with digits, plus, minus and dot.                  |
        | urls/url-looks-like-a-host.html | A host without slashes is a path, or a scheme if a port follows.                                |
        | urls/url-special-schemes.html   | Six schemes are special, and get a lowercase host and a path.                                   |
        | urls/url-slash-count.html       | A special scheme takes a host after any number of slashes, unless it is the scheme of the base. |
        | urls/url-backslashes.html       | A backslash is a slash before the query of a special URL only.                                  |

      @core
      Examples:
        | input                              | pins                                                                               |
        | gaps/links-into-a-wiki.html        | A colon after a slash starts no scheme, and a link may end in an exclamation mark. |
        | everyday/backslashes-in-links.html | A backslash in a path is a slash.                                                  |

  Rule: url.path
    A relative path replaces the last segment of the base's path, and one that starts with a slash replaces all of it. A reference with neither host nor path keeps the base's path, and its query too unless it has its own.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                             | pins                                                                                    |
        | urls/url-path-like-authority.html | A path that starts with two slashes and has no host is written after a slash and a dot. |

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>" fetched from "<url>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                        | url                                 | pins                                                                                    |
        | urls/url-relative-paths.html | https://example.org/one/two/three;p | A relative path replaces the last segment of the base, and a leading slash all of them. |
        | urls/url-empty-segments.html | https://example.org/one//two//page  | Empty segments are kept, in the reference and in the base.                              |

  Rule: url.dot-segments
    A segment of one dot is dropped, and a segment of two dots is dropped with the segment before it, if there is one. A dot may be written %2e in either letter case.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                           | pins                                                                                            |
        | urls/neturl-dotdot-at-root.html | An empty segment after two dots at the root is kept.                                            |
        | urls/url-dots-in-absolute.html  | Dot segments are resolved in an absolute URL, and not in a query, a fragment or an opaque path. |
        | urls/url-encoded-dots.html      | A percent-encoded dot counts in a dot segment, and is otherwise left encoded.                   |
        | urls/url-not-dot-segments.html  | Three dots, or dots with other characters, are an ordinary segment.                             |

      @core
      Examples:
        | input                           | pins                                          |
        | everyday/links-up-the-tree.html | Dot segments are removed, also past the root. |

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>" fetched from "<url>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input              | url                              | pins                                                                                |
        | urls/url-dots.html | https://example.org/one/two/page | Dot segments are resolved, stop at the root, and leave a trailing slash at the end. |

  Rule: url.encode
    Each part of a URL percent-encodes its own set of characters, as UTF-8 with uppercase hex digits. A percent sign is never encoded, decoded or checked outside the host.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                            | pins                                                                                      |
        | urls/url-caret.html              | A caret is encoded in a path, and not in a query.                                         |
        | urls/url-encode-sets.html        | Path, query and fragment encode different characters.                                     |
        | urls/url-encode-path.html        | Every ASCII punctuation mark in a path is encoded or kept as the table says.              |
        | urls/url-encode-query.html       | Every ASCII punctuation mark in a query is encoded or kept, the apostrophe by scheme.     |
        | urls/url-encode-fragment.html    | Every ASCII punctuation mark in a fragment is encoded or kept as the table says.          |
        | urls/url-encode-credentials.html | Every ASCII punctuation mark in credentials is encoded or kept as the table says.         |
        | urls/url-percent-signs.html      | Percent signs are left as written, valid or not.                                          |
        | urls/url-non-ascii.html          | Text outside ASCII is encoded as UTF-8 in every part, whatever charset the page declares. |
        | urls/url-encode-controls.html    | Each control character is encoded in each part of a URL.                                  |

      @core
      Examples:
        | input                                       | pins                                                                                                              |
        | everyday/links-with-spaces-and-accents.html | Spaces and letters outside ASCII are percent-encoded, and escapes stay.                                           |
        | entries/punctuation-in-links.html           | A path, a query and a fragment each encode their own punctuation, and keep the rest.                              |
        | ports/absolute-link-needs-encoding.html     | An absolute URL is encoded like a relative one: a space and braces in a path, and a space in a query or fragment. |

  Rule: url.opaque-path
    When a scheme is not special and no slash follows it, the path is opaque: it keeps its spaces and punctuation, except that one space just before the query or fragment is encoded.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                   | pins                                                                           |
        | urls/url-opaque-spaces.html             | A mailto link keeps its spaces.                                                |
        | urls/url-opaque-punctuation.html        | An opaque path encodes only controls and text outside ASCII.                   |
        | urls/url-opaque-space-before-query.html | Only the last space before the query or fragment of an opaque path is encoded. |

      @core
      Examples:
        | input                              | pins                                                              |
        | gaps/unfinished-mail-links.html    | A mail link may have no address, or one that starts with a slash. |
        | everyday/mail-and-phone-links.html | A mailto or a tel link keeps the spaces of its path.              |

  Rule: url.file
    A file URL always has two slashes and a host, which may be empty. The host localhost becomes empty, and a drive letter at the start of the path is written with a colon and is never removed by dot segments.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                 | pins                                                                        |
        | urls/url-file-drive.html              | A drive gets its colon, localhost is dropped, and a bare drive is a scheme. |
        | urls/url-file-slashes.html            | A file URL gets two slashes, and keeps any host but localhost.              |
        | urls/url-file-drive-letters.html      | A drive at the start of a file path gets a colon and survives dot segments. |
        | urls/url-file-base-drive.html         | References against a file base keep its drive, unless they bring their own. |
        | urls/url-file-base-host.html          | References against a file base keep its host.                               |
        | urls/url-file-base-late-drive.html    | In a file base, a drive after a host gets its colon.                        |
        | urls/url-file-base-drive-as-host.html | A file base with a drive in place of its host gains no slash.               |
        | urls/url-drive-in-web-base.html       | A segment that looks like a drive is ordinary outside file URLs.            |

      @core
      Examples:
        | input                             | pins                                                                                    |
        | gaps/images-on-a-local-drive.html | In a file URL that an editor left behind, the bar after a drive letter becomes a colon. |

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>" fetched from "<url>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                             | url        | pins                                                                    |
        | urls/url-document-bare-drive.html | file:///C: | A relative base keeps the drive that is the whole path of the document. |

  Rule: url.credentials
    Credentials are the text before the last at sign of the authority, split at their first colon. An empty password loses its colon, and empty credentials lose the at sign.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                     | pins                                                                                    |
        | urls/url-credentials.html | Credentials split at the last at sign and the first colon, and empty parts are dropped. |

  Rule: url.port
    A port is a decimal number up to 65535, written without leading zeros. It is dropped if it is empty or the default of the scheme.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                       | pins                                                                          |
        | urls/url-default-ports.html | Each special scheme drops its own default port and no other.                  |
        | urls/url-port-syntax.html   | A port loses its leading zeros, may be empty, and must be digits up to 65535. |

      @core
      Examples:
        | input                           | pins                                                                       |
        | everyday/links-with-ports.html  | A default port is dropped.                                                 |
        | entries/every-default-port.html | Each special scheme drops its own default port, and keeps that of another. |

  Rule: url.host
    The host of a special scheme is percent-decoded and lowercased. It does not parse if it is then empty or has a forbidden character.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                 | pins                                                                                              |
        | urls/bracket-within-host.html         | A square bracket within a domain is not lowercased into a brace, and does not parse.              |
        | urls/url-host-case-and-escapes.html   | A host is percent-decoded and lowercased.                                                         |
        | urls/url-host-forbidden.html          | A host with a forbidden character does not parse, even if that is percent-encoded.                |
        | urls/url-host-lenient.html            | A host need not be a valid DNS name.                                                              |
        | urls/url-host-every-ascii-escape.html | Of the ASCII controls and punctuation marks, exactly the forbidden ones keep a host from parsing. |

      @core
      Examples:
        | input                                    | pins                                                                               |
        | gaps/links-to-odd-hosts.html             | A host that ends in letters from a to f is a name, and a capital in it is lowered. |
        | everyday/link-with-placeholder-host.html | A link whose host is invalid stays as written.                                     |

  Rule: url.idna
    A host that is not ASCII, or has a label that starts with xn--, goes through non-transitional UTS 46 processing and is written in Punycode. If that fails, the URL does not parse.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                               | pins                                                                                           |
        | urls/url-idna-mapping.html          | An international host is case-folded, normalized and written in Punycode.                      |
        | urls/url-idna-deviations.html       | Sharp s, final sigma and a joiner after a virama are kept.                                     |
        | urls/url-idna-lenient.html          | Underscores, hyphens and empty labels are allowed beside an international label.               |
        | urls/url-idna-failures.html         | A host that breaks a rule of UTS 46, or maps to a forbidden character, does not parse.         |
        | urls/url-punycode-labels.html       | A Punycode label is lowercased, and must decode to a valid label that is not ASCII.            |
        | urls/url-idna-every-mapping.html    | Each character up to Unicode 15.0 that UTS 46 maps or ignores, if a host can hold the result.  |
        | urls/url-idna-valid-ranges.html     | The first and the last character of each range that UTS 46 takes as valid, up to Unicode 15.0. |
        | urls/url-idna-uncomposed-signs.html | Two vowel signs that compose side by side are also valid apart.                                |

      @core
      Examples:
        | input                            | pins                                   |
        | everyday/international-host.html | A host outside ASCII becomes Punycode. |

  Rule: url.ipv4
    A host whose last label is a number is an IPv4 address, and is written as four decimal bytes or does not parse.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                         | pins                                                                           |
        | urls/url-ip-forms.html        | Hex and octal IPv4 parts are rewritten, and IPv6 is compressed.                |
        | urls/url-ipv4-forms.html      | An IPv4 address may have up to four parts in decimal, octal or hex.            |
        | urls/url-ipv4-failures.html   | A host that ends in a number and is no IPv4 address does not parse.            |
        | urls/url-not-ipv4.html        | A host whose last label is not a number is a domain.                           |
        | urls/url-hex-like-domain.html | A last label of hex letters, or an empty one, does not make a host an address. |

      @core
      Examples:
        | input                            | pins                           |
        | everyday/link-to-an-address.html | A link to an address keeps it. |

  Rule: url.ipv6
    A host in square brackets is an IPv6 address, under any scheme. It is written in lowercase hex without leading zeros, with the first longest run of two or more zero groups as a double colon.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                     | pins                                                                                        |
        | urls/url-ipv6-five-groups.html            | An address of five groups is shortened, and one without its closing bracket does not parse. |
        | urls/url-ipv6-unclosed-before-port.html   | An address without its closing bracket does not parse before a port either.                 |
        | urls/url-ipv6-forms.html                  | An IPv6 address is lowercased and its first longest run of zeros is compressed.             |
        | urls/url-ipv6-failures.html               | A malformed IPv6 address, or one with a zone, does not parse.                               |
        | urls/url-ipv6-colon-after-last-group.html | An IPv6 address that is complete cannot end in a colon.                                     |
        | urls/url-base-ipv6-last-colon.html        | A base whose IPv6 address ends in one colon does not parse.                                 |

  Rule: url.opaque-host
    The host of a scheme that is not special keeps its letter case and its percent signs, and is neither a domain nor an IPv4 address.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                      | pins                                                                                       |
        | urls/url-opaque-hosts.html | The host of another scheme is only percent-encoded, and may be empty when it stands alone. |

      @core
      Examples:
        | input                    | pins                                                                                                              |
        | gaps/link-to-an-app.html | A link with an unknown scheme keeps its host and gets no path. One with a bad port, or to a file, stays as it is. |

  Rule: finish.wrapper
    The content's children are wrapped in a div with the id "readability-page-1" and the class "page".

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                     | pins                                                                                   |
        | finish/wrapper-is-kept.html               | The wrapper is never replaced by its sole child, as the end tags after plaintext show. |
        | finish/whole-body-wrapper.html            | The whole body has one wrapper, not two.                                               |
        | finish/whole-body-wrapper-has-its-id.html | The wrapper of a whole body is not replaced by its only div, as the end tags show.     |

  Rule: finish.base
    The base URL comes from the first base element with an href, in any namespace, that is still in the document when it is asked for.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                            | pins                                                                                    |
        | finish/first-base-with-href.html | The first base with an href counts.                                                     |
        | finish/base-in-article.html      | A base that was moved into the article no longer counts, and one left in the body does. |
        | finish/base-restored.html        | After four failed attempts the body is back, and so is its base.                        |
        | finish/foreign-base.html         | An SVG element named base counts.                                                       |

  Rule: finish.base-remembered
    jsdom works out the base URL when it is first asked for it, and remembers the answer until an HTML base element, with or without an href, enters or leaves the document.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                 | pins                                                                                            |
        | finish/base-remembered-absent.html    | An image asks while an SVG base is out of the document, so it stays unseen after the restore.   |
        | finish/base-remembered-present.html   | An SVG base that the first attempt saw still counts after the second moves it into the article. |
        | finish/base-not-asked.html            | An image without a src does not ask, so a restored SVG base counts.                             |
        | finish/base-forgotten-on-restore.html | A restored HTML base, even one without an href, makes an SVG base count again.                  |
        | finish/base-forgotten-on-loss.html    | An HTML base that the re-parse turns into MathML has left, so an SVG base counts again.         |

  Rule: finish.base-searched
    Cleaning asks for the base URL when it searches an element that lies, within the content, below an HTML a with an href.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                             | pins                                                                               |
        | finish/base-search-paragraph.html | A paragraph at any depth in a link asks, so a restored SVG base stays unseen.      |
        | finish/base-search-figure.html    | A lazy figure in a link asks, even if it has an image.                             |
        | finish/base-search-list.html      | A list in a link asks.                                                             |
        | finish/base-search-protected.html | A form in a link asks, even within a data table.                                   |
        | finish/base-search-no-link.html   | Only an HTML a with an href is such a link, so a restored SVG base counts.         |
        | finish/base-search-no-search.html | A figure without a source, a list with ten commas and a protected list do not ask. |

  Rule: finish.links
    The href of each a, in any namespace, is resolved unless it is empty.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                      | pins                                                                   |
        | finish/links-resolved.html | A relative href is resolved, a blank one too, and an empty one is not. |
        | urls/url-empty-href.html   | An empty href is not resolved, and a blank one is.                     |

      @core
      Examples:
        | input                                 | pins                                                              |
        | gaps/link-in-a-custom-element.html    | Links inside a custom element are resolved like any other.        |
        | everyday/linked-image-and-anchor.html | A link is resolved, and an a without href gives only its content. |

  Rule: finish.script-links
    An a whose href starts with exactly "javascript:" is replaced by its text if it has one child and that is text, and otherwise by a span with its children and no attributes.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                     | pins                                                                                       |
        | finish/script-links.html                  | A script link gives way to its text, or to a span around its children.                     |
        | finish/script-link-attributes.html        | The span that replaces a script link has no attributes, as the text after plaintext shows. |
        | finish/url-javascript-case.html           | Only javascript: in lowercase makes a script link.                                         |
        | finish/script-link-text-keeps-spaces.html | The text of a script link keeps its spaces, and the scheme may come twice.                 |

      @core
      Examples:
        | input                               | pins                                                                             |
        | everyday/print-and-save-links.html  | A javascript: link gives only its content.                                       |
        | gaps/script-link-in-loose-text.html | A javascript: link that holds only text becomes that text, and any other a span. |

  Rule: finish.media
    The src and poster of each img, picture, figure, video, audio and source, in any namespace, are resolved unless they are empty.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                               | pins                                                                                        |
        | finish/media-urls.html              | Six kinds of element have their src and poster resolved, as the text after plaintext shows. |
        | finish/svg-links-and-media.html     | The URLs of an a and a video in SVG are resolved too.                                       |
        | finish/media-values-as-written.html | A src or a poster is neither trimmed nor lowercased before it is resolved.                  |
        | urls/url-image-source.html          | An image source is resolved as a link is.                                                   |

      @core
      Examples:
        | input                         | pins                                                            |
        | everyday/picture-element.html | The img of a picture is resolved, and its sources give nothing. |

  Rule: finish.srcset
    In the srcset of those elements, each run without whitespace is resolved as a URL if an optional descriptor and then a comma or the end follow it.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                         | pins                                                                                                     |
        | finish/srcset-entries.html    | Only a run before a descriptor, a comma or the end is resolved, as the text after plaintext shows.       |
        | finish/srcset-separators.html | A descriptor has ASCII digits and a lowercase letter, comes once, and may have any whitespace around it. |

  Rule: finish.wrappers
    In document order, a div or section whose id does not start with "readability" is removed if it is empty, or else replaced by its sole child if that is a div or section.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                    | pins                                                                                                  |
        | finish/nested-wrappers.html              | A div or section gives way to a sole div or section, and no other element does.                       |
        | finish/readability-ids.html              | A wrapper whose id starts with readability stays, unless an outer id has replaced it.                 |
        | finish/wrapper-attributes.html           | The attributes of outer wrappers overwrite those of inner ones, as the text after plaintext shows.    |
        | finish/svg-section-is-no-wrapper.html    | A div is not replaced by its only child if that is a section in SVG.                                  |
        | finish/wrappers-emptied-by-cleaning.html | A section that cleaning left with only whitespace goes, also if its id has readability after a space. |

      @core
      Examples:
        | input                              | pins                                                                                               |
        | everyday/section-in-a-section.html | A section with one child gives way to it, and loses text that ends in whitespace.                  |
        | gaps/wrappers-in-a-link.html       | An empty div goes, and a div that holds only a div gives way to it, with the whitespace beside it. |

  Rule: finish.classes
    Every class but "page" is removed, so a code fence in an article has no language.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                             | pins                                                          |
        | finish/only-page-class-stays.html | Only the class page stays, as the text after plaintext shows. |
        | code/fence-language-stripped.html | A fence in an extracted article has no language.              |

      @core
      Examples:
        | input                          | pins                                                               |
        | everyday/highlighted-code.html | The class that names a language is removed, so the fence has none. |

  Rule: finish.serialize
    The content's children are serialized as the HTML standard says, except that attribute values keep their angle brackets.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                      | pins                                                                                            |
        | finish/serialized-escapes.html             | Values and text escape different characters, as the text after plaintext shows.                 |
        | finish/serialized-void-elements.html       | Void elements have no end tag unless they are foreign, as the text after plaintext shows.       |
        | finish/void-elements-in-fallback.html      | A link, input or frame has no end tag either, as the text after plaintext shows.                |
        | finish/raw-text-is-not-escaped.html        | Text in an xmp, noembed, noframes or iframe is written as it is, unless the element is foreign. |
        | finish/serialized-attribute-names.html     | Only the letters of an attribute name are lowercased, as the text after plaintext shows.        |
        | finish/fallback-escapes-noscript-text.html | On the fallback path, text in a noscript is escaped, and so stays text.                         |
        | finish/frame-has-no-end-tag.html           | A frame has no end tag, as the text after plaintext shows.                                      |

      @core
      Examples:
        | input                                | pins                                                                                         |
        | gaps/ampersands-in-attributes.html   | An ampersand in an attribute survives the second parse, even before the name of a reference. |
        | everyday/escaped-markup-in-text.html | Text that looks like markup stays text through the second parse.                             |
        | gaps/nbsp-in-an-attribute.html       | A no-break space in an attribute survives the second parse.                                  |

  Rule: convert.join
    To join a converted child to what came before, remove the newlines that end the one and those that start the other. Then put back as many as the longer of the two runs had, but at most two.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                | pins                                                                                         |
        | blocks/join-paragraphs.html          | Paragraphs are one blank line apart, whatever lies between them in the source.               |
        | blocks/join-longer-run-wins.html     | The newlines on the two sides of a join are not added: the longer run wins.                  |
        | blocks/join-at-most-two.html         | Nested blocks join with two newlines, as a quote shows where normalization cannot hide more. |
        | blocks/join-last-child-uncut.html    | The trailing newlines of nested blocks add up inside a link, and the leading ones do not.    |
        | blocks/join-empty-child-cuts.html    | A child that converts to nothing still cuts the newlines before it to two.                   |
        | blocks/join-comment-cuts.html        | A comment that only the re-parse sees, inside pre, converts to nothing and is joined.        |
        | blocks/join-text-in-pre.html         | Newlines at the edges of a text node in pre are joined, and those inside it are not.         |
        | blocks/join-before-astral-text.html  | The newlines before a block are counted the same if it holds a character of two units.       |
        | blocks/join-after-only-newlines.html | Content that is only newlines so far keeps none of its own at a join.                        |

      @core
      Examples:
        | input                               | pins                                                                        |
        | everyday/blocks-and-loose-text.html | Blocks are one blank line apart, however many meet.                         |
        | ports/break-before-a-sublist.html   | One newline at the end and one at the start join as one, and do not add up. |

  Rule: convert.block
    A block element without a rule of its own gives its content between two pairs of newlines. The set of blocks is fixed, and does not follow CSS or the HTML standard.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                         | pins                                                                               |
        | blocks/blocks-sectioning.html | Sectioning elements and div are blocks.                                            |
        | blocks/blocks-grouping.html   | Grouping elements, definition lists and forms are blocks.                          |
        | blocks/blocks-unexpected.html | Audio, canvas, noscript and output are blocks, although browsers show them inline. |
        | blocks/blocks-obsolete.html   | Center, dir, isindex and noframes are blocks.                                      |
        | blocks/blocks-with-rules.html | Headings, lists, items, quotes and hr drop the spaces around them, as blocks do.   |
        | blocks/definition-list.html   | Terms and definitions are plain paragraphs.                                        |
        | blocks/figure-caption.html    | A figure is an image and a plain paragraph.                                        |

      @core
      Examples:
        | input                               | pins                                                                                             |
        | everyday/other-blocks.html          | Definition lists, figures and addresses are plain blocks.                                        |
        | gaps/app-shell-with-landmarks.html  | On a page without text, aside, footer and the other landmarks are blocks.                        |
        | entries/every-plain-block.html      | Each plain block is set apart from the text around it, and details, dialog and the like are not. |
        | gaps/blocks-between-loose-text.html | A dl, a list, a pre and the small headings are blocks, so the whitespace beside them goes.       |

  Rule: convert.table
    Tables have no syntax. The table, its sections, rows and cells are plain blocks, so each cell becomes a paragraph.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                              | pins                                                                             |
        | blocks/table-flattened.html        | A table has no syntax: each cell is a paragraph.                                 |
        | blocks/table-with-header.html      | A table with a header row is neither a pipe table nor kept as HTML.              |
        | blocks/table-parts-are-blocks.html | The table and each of its sections is a block, and caption and colgroup are not. |
        | blocks/table-row-is-block.html     | An empty row is a block, which parts the form feeds around it.                   |
        | blocks/table-source-order.html     | Table sections stay in source order.                                             |

      @core
      Examples:
        | input                   | pins                                 |
        | everyday/fee-table.html | Each cell of a table is a paragraph. |

  Rule: convert.inline
    Any element that is not a block and has no rule gives its content alone. No HTML is kept, and no element is dropped.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                 | pins                                                                        |
        | blocks/unknown-inline-tags.html       | Del, sup, details, summary and dialog have no markup and are inline.        |
        | blocks/inline-not-blocks.html         | Elements that other converters or CSS make blocks are inline.               |
        | blocks/inline-no-strikethrough.html   | Struck, inserted, underlined and marked text has no markup.                 |
        | blocks/inline-not-code.html           | Kbd, samp, tt and var are not code, and their text is escaped.              |
        | blocks/inline-not-emphasis.html       | Cite, dfn, q, abbr, sub, sup and styled spans give plain text.              |
        | blocks/inline-ruby.html               | Ruby text and its parentheses run on with the base.                         |
        | blocks/inline-no-task-list.html       | A checkbox gives nothing, not a task marker.                                |
        | blocks/inline-media-no-link.html      | Video, iframe and embed give their text and no link.                        |
        | blocks/inline-title-in-body.html      | A title in the body is text like any other.                                 |
        | blocks/inline-late-script.html        | A script or style that only the re-parse sees gives its text.               |
        | blocks/inline-late-template.html      | A template that only the re-parse sees has no children.                     |
        | blocks/obsolete-inline-elements.html  | Obsolete inline elements give their content, with no markup.                |
        | blocks/attributes-choose-no-rule.html | Roles, labels, styles and custom elements do not change which rule applies. |

      @core
      Examples:
        | input                               | pins                                                                         |
        | everyday/other-inline-elements.html | Other inline elements give only their text.                                  |
        | everyday/ruby-readings.html         | A reading stays beside its word.                                             |
        | ports/span-around-a-block.html      | A span is inline even when it holds a block, and so are details and summary. |

  Rule: convert.names
    Rules and sets name HTML elements only. An SVG or MathML element is an inline element without a rule, whatever its name.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                | pins                                                                         |
        | blocks/svg-anchor-not-link.html      | An SVG a is not a link, and the text of an SVG title is kept.                |
        | blocks/foreign-names-not-blocks.html | SVG and MathML elements named like blocks or void elements are plain inline. |
        | blocks/html-inside-foreign.html      | HTML inside SVG or MathML takes its rules, and their own text is escaped.    |
        | blocks/kelvin-blockquote.html        | A blockquote spelled with a Kelvin sign is quoted, but is not a block.       |

      @core
      Examples:
        | input                        | pins                                                            |
        | everyday/inline-icon.html    | An icon in SVG gives only its text, that of its title included. |
        | ports/link-in-a-diagram.html | An a element in SVG is no link, and gives only its text.        |

  Rule: convert.blank
    An element is blank if its text is empty or all whitespace, and it neither is nor holds a void or a meaningful element. A blank block gives two newlines, and any other blank element only its flank.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                | pins                                                                                       |
        | blocks/blank-inline-nbsp.html        | A blank inline element leaves its whitespace.                                              |
        | blocks/domino-foreign-blank.html     | An svg without text is blank even when it holds an HTML img.                               |
        | blocks/blank-blocks.html             | Blank headings, paragraphs, quotes, fences and lists give a paragraph break and no markup. |
        | blocks/blank-inlines.html            | Blank emphasis and code give only their whitespace.                                        |
        | blocks/blank-inline-hides-block.html | A blank inline element gives no break, even if it holds a block.                           |
        | blocks/blank-not-zero-width.html     | U+200B, U+0085, U+180E and U+001F are not blank.                                           |
        | blocks/blank-sees-through-svg.html   | An HTML ancestor sees an HTML img inside SVG, and does not count an SVG a or link.         |
        | blocks/blank-deep-descendant.html    | A void or meaningful element counts at any depth and in any position.                      |

      @core
      Examples:
        | input                       | pins                                                                |
        | everyday/icon-elements.html | An empty inline element gives nothing, and an empty item no bullet. |

  Rule: convert.void
    The void elements are area, base, br, col, command, embed, hr, img, input, keygen, link, meta, param, source, track and wbr. They and their HTML ancestors are never blank.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                              | pins                                                                                                         |
        | blocks/void-not-blank.html         | A heading that holds only a void element keeps its marker.                                                   |
        | blocks/void-col.html               | A col is void, and keeps the space after it.                                                                 |
        | blocks/void-near-misses.html       | Basefont and bgsound are not void.                                                                           |
        | blocks/void-command-children.html  | A command has children, and keeps the spaces at both its edges.                                              |
        | whitespace/media-are-not-void.html | The spaces around an empty iframe, meter, progress or video collapse, as those around a void element do not. |

      @core
      Examples:
        | input                              | pins                                                                                                  |
        | gaps/columns-inside-an-anchor.html | A col is void, so the whitespace between two of them is kept, and flanks the anchor around the table. |
        | everyday/image-only-elements.html  | An element that holds only an image is not blank.                                                     |

  Rule: convert.meaningful
    The meaningful elements are a, audio, iframe, script, table, tbody, td, tfoot, th, thead and video. They and their HTML ancestors are never blank.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                   | pins                                                                                                     |
        | blocks/meaningful-elements.html         | A heading that holds only an empty a, audio, iframe, table or video keeps its marker.                    |
        | blocks/meaningful-cells.html            | A cell of one no-break space is a paragraph of it.                                                       |
        | blocks/meaningful-sections.html         | A table section of one form feed is kept, and a row of one is blank.                                     |
        | blocks/meaningful-script.html           | An empty script that only the re-parse sees is meaningful, and a style is not.                           |
        | blocks/meaningful-near-misses.html      | Empty button, canvas, math, object, picture, select, svg and textarea are blank.                         |
        | blocks/empty-containers-are-blank.html  | An empty figure or list does not save its quote from being blank.                                        |
        | blocks/blank-media-and-table-parts.html | A table, a cell, an audio and a video are not blank, even with only whitespace or an empty block inside. |
        | blocks/spacer-row.html                  | A row whose cells hold only a no-break space is not blank.                                               |

      @core
      Examples:
        | input                                | pins                                                                                   |
        | everyday/empty-links.html            | An empty link is written, also inside an empty element.                                |
        | gaps/table-with-an-empty-corner.html | A heading cell that holds only a no-break space is not blank, and a thead is a block.  |
        | gaps/players-alone-in-items.html     | An item that holds only a player or a void element is not blank, and keeps its marker. |

  Rule: convert.heading
    A heading gives two newlines, as many number signs as its level, a space, its content and two newlines. Newlines in the content are kept.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                           | pins                                                                                |
        | blocks/heading-levels.html      | Each of the six levels gets its number signs, with no underline and no closing run. |
        | blocks/heading-with-markup.html | A heading keeps inline markup, and a closing number sign is not escaped.            |
        | blocks/heading-with-break.html  | A br splits a heading over two lines.                                               |
        | blocks/heading-with-block.html  | A block inside a heading leaves the marker on a line of its own.                    |

      @core
      Examples:
        | input                             | pins                                                                |
        | everyday/headings.html            | A heading is written with number signs.                             |
        | ports/heading-ends-in-spacer.html | The content of a heading is neither trimmed nor escaped at its end. |

  Rule: convert.break
    A br gives two spaces and a newline. Normalization then removes the spaces.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                        | pins                                                            |
        | blocks/break-single.html     | A br ends as a bare newline, with no backslash or spaces.       |
        | blocks/break-repeated.html   | Runs of br collapse to one blank line, except in a quote.       |
        | blocks/break-two-spaces.html | The two spaces of a br show in inline code, beside its newline. |

      @core
      Examples:
        | input                       | pins              |
        | everyday/address-lines.html | A br ends a line. |

  Rule: convert.rule
    An hr gives three asterisks with a space between each, between two pairs of newlines.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                      | pins                               |
        | blocks/rule-asterisks.html | Each hr is three spaced asterisks. |

      @core
      Examples:
        | input                         | pins                      |
        | everyday/horizontal-rule.html | An hr is three asterisks. |

  Rule: convert.emphasis
    An em or i puts one asterisk on each side of its content, and a strong or b two. If the content is empty or all whitespace, the rule gives nothing.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                | pins                                                                                       |
        | emphasis/emphasis-delimiters.html    | Em and i take one asterisk, and strong and b two.                                          |
        | emphasis/emphasis-nested.html        | Nested emphasis is not merged.                                                             |
        | emphasis/emphasis-adjacent.html      | Adjacent emphasis is not merged, and punctuation stays inside.                             |
        | emphasis/emphasis-around-blocks.html | Emphasis gets one pair of delimiters around blocks and breaks.                             |
        | emphasis/emphasis-of-break.html      | Emphasis whose content is only whitespace gives nothing, and loses its breaks.             |
        | emphasis/emphasis-of-next-line.html  | U+0085 and U+001F are content, so emphasis around them is kept.                            |
        | emphasis/emphasis-of-image.html      | Emphasis is kept around an image, and around text that follows a break.                    |

      @core
      Examples:
        | input                                | pins                                                                                       |
        | gaps/emphasis-that-others-tidy.html  | Emphasis keeps its delimiters in a heading, and where it touches emphasis of its own kind. |

      @core
      Examples:
        | input                               | pins                                                                   |
        | everyday/bold-and-italic.html       | Emphasis is one asterisk, and strong two.                              |
        | ports/bold-around-a-link.html       | Emphasis stays outside the link that it holds.                         |
        | ports/bold-within-bold.html         | Emphasis inside the same emphasis writes its delimiters again.         |
        | ports/bold-around-only-a-break.html | Emphasis that holds only a break gives nothing, and the break is lost. |

  Rule: convert.escape
    A backslash is put before every backslash, asterisk, backtick, opening bracket, closing bracket and underscore in a text node. No other character is escaped everywhere.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                 | pins                                                                                                         |
        | escapes/escape-set.html               | Only backslash, asterisk, backtick, brackets and underscore are escaped everywhere.                          |
        | escapes/escape-every-occurrence.html  | Each occurrence is escaped once, in words and between spaces too.                                            |
        | escapes/escape-other-punctuation.html | No other punctuation is escaped or turned into an entity.                                                    |
        | escapes/escape-url-text.html          | A URL in text is escaped like any text, and not in a destination.                                            |
        | escapes/xmp-raw-text.html             | The text of xmp is collapsed and escaped like prose.                                                         |

      @core
      Examples:
        | input                                 | pins                                                                                                         |
        | gaps/marks-that-others-escape.html    | A backslash is escaped also before a space. A tilde within a line is not, nor is the bracket after a number. |

      @core
      Examples:
        | input                             | pins                                                                  |
        | everyday/markdown-characters.html | Characters of Markdown are escaped in text.                           |
        | ports/lone-star-and-backtick.html | An asterisk or a backtick is escaped even when nothing pairs with it. |

  Rule: convert.escape-start
    A backslash is put before a text node that starts like a list, quote, heading, underline or fence. Only the very start of the node counts, whether or not it starts a line.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                       | pins                                                                           |
        | escapes/escape-start-hyphen.html            | A leading hyphen is escaped once, with or without a space, and dashes are not. |
        | escapes/escape-start-plus.html              | A leading plus is escaped only before a space.                                 |
        | escapes/escape-start-equals.html            | A leading run of equals signs gets one backslash.                              |
        | escapes/escape-start-hashes.html            | One to six leading number signs are escaped only before a space.               |
        | escapes/escape-start-tildes.html            | Three leading tildes get one backslash, and two get none.                      |
        | escapes/escape-start-quote.html             | A leading greater-than sign is escaped once.                                   |
        | escapes/escape-start-number.html            | The full stop after leading digits is escaped only before a space.             |
        | escapes/escape-start-ascii-digits.html      | Only ASCII digits make a list number.                                          |
        | escapes/escape-start-mid-line.html          | The start of every text node is escaped, in the middle of a line too.          |
        | escapes/escape-start-split.html             | A marker split across text nodes is not escaped, even at the start of a line.  |
        | escapes/escape-start-after-space.html       | A node that still starts with whitespace after collapsing is not escaped.      |
        | escapes/escape-start-lost-space.html        | The space after a marker must survive collapsing.                              |
        | escapes/escape-not-after-newline.html       | A marker after a newline inside a text node is not escaped.                    |
        | escapes/escape-no-marker-after-newline.html | None of the seven markers is escaped on a later line of a text node.           |
        | escapes/escape-start-tab-in-pre.html        | A tab is not the space that a marker needs, and U+2028 starts no new text.     |
        | blocks/heading-numbered.html                | The text of a heading is escaped as if it started a line.                      |

      @core
      Examples:
        | input                                    | pins                                                                                                      |
        | gaps/list-like-lines-in-pre.html         | Only the start of a text is escaped, and not its later lines.                                             |
        | gaps/number-before-no-break-space.html   | A number and a dot are escaped only before a plain space, as are + and #.                                 |
        | everyday/lines-that-look-like-lists.html | A text that starts like a block of Markdown is escaped.                                                   |
        | ports/dash-after-bold-label.html         | Only the very start of a text node is escaped: not a dash after a space, nor the rest of a row of dashes. |

  Rule: convert.fence
    A pre whose very first child node is a code element gives a fenced block of that element's text, unescaped and without one final newline. Everything else in the pre is dropped.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                 | pins                                                                        |
        | code/fence-plain.html                 | A fence holds its text unescaped, with tabs, and without the final newline. |
        | code/fence-outer-newlines.html        | A fence keeps its leading newline and loses only one trailing newline.      |
        | code/fence-drops-br.html              | A br inside a fence vanishes.                                               |
        | code/turndown-br-in-pre-code.html     | Lines that are parted only by br run together in a fence.                   |
        | code/fence-drops-siblings.html        | Text after the first code child is dropped.                                 |
        | code/fence-drops-markup.html          | Elements in a fence add only their text, and a second code is dropped.      |
        | code/fence-needs-first-child.html     | A space, an empty span or a wrapper before the code makes it inline code.   |
        | code/pre-space-newline-then-code.html | One space after the pre tag turns the fence into inline code.               |
        | code/fence-empty.html                 | A fence without text has one empty line if its pre is not blank.            |
        | code/fence-not-highlight-div.html     | A pre in a highlight div or inside code is not a fence.                     |

      @core
      Examples:
        | input                             | pins                                                                                                 |
        | gaps/text-right-after-code.html   | A blank line parts a code block from the text after it.                                              |
        | everyday/code-block.html          | A pre with a code is fenced, and its text is kept as it is.                                          |
        | ports/breaks-in-a-code-block.html | A fence has only the text of the first code element: a br adds no newline, and what follows is lost. |

  Rule: convert.fence-length
    The fence is three backticks, or one more than the longest run of backticks that starts a line of the text, if that is longer. A line starts at the start of the text and after LF, CR, U+2028 and U+2029.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                 | pins                                                                               |
        | code/fence-grows.html                 | A fence grows only for backticks that start a line.                                |
        | code/fence-longest-run.html           | The longest run decides, and two backticks, indented ones and tildes do not count. |
        | code/fence-line-separators.html       | U+2028 and U+2029 start a line of a fence, and U+000C and U+0085 do not.           |
        | code/fence-late-cr.html               | A CR that only the re-parse decodes starts a line of a fence.                      |
        | code/indented-backticks-at-start.html | Backticks after the spaces that begin the code do not lengthen the fence.          |

      @core
      Examples:
        | input                           | pins                                    |
        | everyday/fence-inside-code.html | A fence is longer than any in its code. |

  Rule: convert.fence-language
    The language is what follows the first "language-" in the class attribute of the code element, up to the next whitespace; an occurrence with nothing after it is passed over. Extraction removes classes, so only the fallback path has languages.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                      | pins                                                                                                  |
        | code/fence-language-fallback.html          | A fence on the fallback path keeps its language.                                                      |
        | code/fence-language-match.html             | The first language- with a name counts, inside a class too, up to whitespace.                         |
        | code/fence-language-near-misses.html       | Lang-, another case, a bare name and the class of the pre give no language.                           |

      @core
      Examples:
        | input                                      | pins                                                                                                  |
        | gaps/code-with-another-language-class.html | Only "language-" on the code element names a language: neither "lang-" nor the class of the pre does. |

      @core
      Examples:
        | input                                | pins                                                                                                        |
        | gaps/fence-on-the-fallback-path.html | On the fallback path a fence keeps its language, an h1 its level, and void elements the spaces around them. |

  Rule: convert.code
    Any other code element gives its content between backticks, with each CR LF, CR or LF turned into one space, or nothing if the content is empty. Text at any depth inside a code element is not escaped.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                | pins                                                                                |
        | code/code-unescaped.html             | Text inside code is not escaped at any depth, and text after it is.                 |
        | code/code-with-markup.html           | Elements inside inline code keep their Markdown.                                    |
        | code/code-nested.html                | Code inside code gets delimiters of its own, and adjacent code is not merged.       |
        | code/code-newlines.html              | Each newline in inline code becomes a space, after blocks and quotes are converted. |
        | code/code-in-item.html               | A newline that inline code removes is not indented, and U+2028 stays.               |
        | code/code-empty-content.html         | Code with empty content gives nothing, and code of one br gives three spaces.       |
        | code/code-late-cr.html               | CR and CR LF that only the re-parse decodes each become one space.                  |
        | code/two-returns-before-newline.html | Each CR that no LF follows becomes a space of its own.                              |

      @core
      Examples:
        | input                              | pins                                                                                                   |
        | everyday/inline-code.html          | Inline code is not escaped.                                                                            |
        | ports/code-spans-side-by-side.html | Each code element gets its own backticks, with no space added beside it.                               |
        | ports/link-inside-inline-code.html | Markup inside inline code is converted.                                                                |
        | ports/code-after-span-in-pre.html  | Code that is not first in its pre is inline: each newline becomes a space, and other whitespace stays. |

  Rule: convert.code-delimiter
    The delimiter of inline code is the shortest run of backticks that does not occur as a whole run in the content.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                           | pins                                                     |
        | code/inline-code-backticks.html | Inline code picks the shortest delimiter that is absent. |
        | code/code-delimiter-gaps.html   | The delimiter may be shorter than a run in the content.  |

      @core
      Examples:
        | input                          | pins                                 |
        | everyday/backtick-in-code.html | Code that holds a backtick gets two. |

  Rule: convert.code-padding
    Inline code gets a space inside each delimiter if its content starts or ends with a backtick, or if it starts and ends with a space and holds something other than spaces.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                               | pins                                                                           |
        | code/code-padding-backtick.html     | A backtick at either end pads both ends.                                       |
        | code/code-padding-spaces.html       | Code is padded if it has a space at both ends, not at one.                     |
        | code/code-padding-separators.html   | Code between spaces is padded with one line separator in it, and not with two. |
        | code/code-padding-only-at-ends.html | A backtick beside a line separator is at neither end, and needs no padding.    |
        | code/padding-needs-spaces.html      | A tab at one end of a code span is no space, so the span gets no padding.      |

      @core
      Examples:
        | input                                     | pins                                                                                             |
        | everyday/code-starting-with-backtick.html | Code that starts with a backtick is padded.                                                      |
        | ports/code-that-ends-in-backtick.html     | A backtick at one end pads both ends, and the delimiter is the shortest run that the code lacks. |

  Rule: convert.link
    An a element with a non-empty href gives its content in brackets, then its destination and title in parentheses. Without one it gives its content alone.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                 | pins                                                                  |
        | links/link-inline.html                | Links are inline, not references.                                     |
        | links/link-not-autolink.html          | A link whose text is its URL is not an autolink.                      |
        | links/link-without-href.html          | A missing or empty href gives plain content, and one space does not.  |
        | links/link-empty-content.html         | A link without content keeps its empty brackets.                      |
        | links/link-around-image.html          | An image nests in a link, and brackets in link text are escaped once. |
        | links/link-around-blocks.html         | A link keeps the newlines of blocks and breaks inside its brackets.   |

      @core
      Examples:
        | input                                 | pins                                                                  |
        | gaps/link-that-shows-its-address.html | A link whose text is its URL is written like any other.               |

      @core
      Examples:
        | input                                 | pins                                            |
        | everyday/links-and-cards.html         | A link is written inline, also around blocks.   |
        | ports/link-around-only-a-heading.html | A link stays outside the heading that it holds. |

  Rule: convert.image
    An img with a non-empty src gives an exclamation mark, its alt in brackets, then its destination and title in parentheses. Without one it gives nothing.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                        | pins                                                                                               |
        | links/image-alt-title.html   | The alt is escaped, and a title has its quotes escaped and newlines squeezed.                      |
        | links/image-without-alt.html | An image without alt has empty brackets, and its title does not stand in.                          |
        | links/image-without-src.html | An image without src gives nothing, not its alt or srcset.                                         |
        | links/image-alt-escapes.html | An alt gets both kinds of escape, even inside code.                                                |
        | links/image-data-uri.html    | A data URL is written in full, and a picture gives its img.                                        |

      @core
      Examples:
        | input                        | pins                                                                                               |
        | gaps/alts-as-they-stand.html | An alt keeps its double quotes and the spaces at its ends, and the title does not stand in for it. |

      @core
      Examples:
        | input                          | pins                                          |
        | everyday/images-with-text.html | An image has its alt, escaped, and its title. |

  Rule: convert.destination
    In a destination, a backslash is put before each parenthesis and angle bracket. If it holds a space, it is then wrapped in angle brackets.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                   | pins                                                                                    |
        | links/destination-parentheses.html      | Parentheses in a destination are escaped, balanced or not.                              |
        | links/destination-angle-brackets.html   | Angle brackets in a destination are escaped.                                            |
        | links/destination-with-space.html       | A destination with a space is wrapped in angle brackets, untrimmed.                     |
        | links/destination-verbatim.html         | Tabs, newlines, backslashes and non-ASCII characters in a destination stay as they are. |
        | links/title-after-a-spaced-address.html | Angle brackets enclose a destination with a space, and not its title.                   |

      @core
      Examples:
        | input                                | pins                                                    |
        | gaps/svg-in-a-data-url.html          | The angle brackets of an SVG in a data URL are escaped. |
        | everyday/links-with-parentheses.html | Parentheses in a URL are escaped.                       |

  Rule: convert.link-title
    A non-empty title attribute of a link or image follows the destination, after a space and in double quotes. A backslash is put before each double quote in it, and nothing else is escaped.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                 | pins                                                                                 |
        | links/link-title-quoted.html          | A title is in double quotes with its own escaped, and an empty one is left out.      |
        | links/link-title-verbatim.html        | A title keeps its spaces, backslashes and markup, even if it repeats the URL.        |

      @core
      Examples:
        | input                                 | pins                                                                                 |
        | gaps/title-that-repeats-the-text.html | A title is written although it equals the text of its link, or the alt of its image. |

      @core
      Examples:
        | input                     | pins                                              |
        | everyday/link-titles.html | A title follows the URL, with its quotes escaped. |

  Rule: convert.attribute-newlines
    In a title or an alt, all the whitespace that follows a newline is removed, further newlines included. Whitespace anywhere else in the value is kept.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                       | pins                                                                     |
        | links/attribute-newlines-squeezed.html      | Whitespace after a newline goes, in titles and alts.                     |
        | links/attribute-every-newline-squeezed.html | Every run of newlines in a title or alt is squeezed, not only the first. |
        | links/attribute-spaces-kept.html            | Whitespace before a newline or after U+2028 stays, and so does U+0085.   |
        | images/newline-before-no-break-space.html   | A no-break space after a newline goes from an alt and a title.           |

      @core
      Examples:
        | input                                 | pins                                                                 |
        | gaps/link-title-on-several-lines.html | Every run of newlines in a title or an alt text becomes one newline. |
        | everyday/wrapped-alt-text.html        | A newline in an alt or a title stays, without its indent.            |

  Rule: convert.list
    A ul or ol gives its content between two pairs of newlines. Children that are not items are converted as usual.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                            | pins                                                                                |
        | lists/list-adjacent.html         | Adjacent lists are one blank line apart, with no separator and no change of marker. |
        | lists/list-stray-children.html   | Text and blocks directly in a list are kept, and text runs into the next marker.    |
        | lists/list-directly-in-list.html | A list directly inside a list is not indented.                                      |

      @core
      Examples:
        | input                   | pins                                |
        | everyday/two-lists.html | A list is set apart by blank lines. |

  Rule: convert.sublist
    A ul or ol that is the last child element of an li gives one newline and its content, with nothing after. Text may follow it in the item.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                    | pins                                                                                                         |
        | lists/sublist-three-levels.html          | Each level of nesting adds four spaces and no blank line, and keeps the same bullet.                         |
        | lists/li-text-after-sublist.html         | Text after a sublist that is the last element runs into its last item.                                       |
        | lists/sublist-not-last.html              | A sublist with a later sibling element is set off by blank lines.                                            |
        | lists/sublist-wrapped.html               | A list inside a div inside an item is no sublist.                                                            |
        | lists/sublist-alone.html                 | A sublist that opens its item shares the line of the marker, and one after a paragraph keeps the blank line. |
        | lists/last-list-directly-in-list.html    | A list that ends another list, outside any item, is a block and no sublist.                                  |
        | lists/menu-and-dir-are-plain-blocks.html | At the end of an item, dir, dl and menu are set apart like any block, not joined like a sublist.             |

      @core
      Examples:
        | input                      | pins                                                          |
        | everyday/nested-lists.html | A list at the end of an item follows it without a blank line. |

  Rule: convert.item
    An li gives a marker, its content without leading and trailing newlines, and one newline if any sibling node follows. The marker is a number, a full stop and two spaces if the parent is an ol, and otherwise a hyphen and three spaces.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                             | pins                                                                            |
        | lists/item-outside-list.html      | An li whose parent is not an ol gets a bullet.                                  |
        | lists/item-blank.html             | A blank item gives a blank line and no marker.                                  |
        | lists/item-empty-content.html     | An item that is not blank keeps its marker, even without content.               |
        | lists/item-last-no-newline.html   | An item ends in a newline only if a sibling is left after collapsing.           |
        | lists/item-starts-with-block.html | The leading newlines of the content are dropped, so a block follows the marker. |
        | lists/list-bullets.html           | A bullet is a hyphen and three spaces.                                          |
        | lists/list-ordered.html           | An ordered marker is a number, a full stop and two spaces.                      |

      @core
      Examples:
        | input                          | pins                                                                                |
        | entries/list-markers.html      | A bullet is a hyphen and three spaces, and a number has a full stop and two spaces. |
        | ports/item-ends-in-spacer.html | Only newlines are trimmed from an item, so a no-break space stays.                  |

  Rule: convert.item-indent
    If an item's content ended in a newline, one newline is kept there. Then each newline of the content is followed by as many spaces as the marker is long.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                   | pins                                                                          |
        | lists/li-paragraphs.html                | Items that end in a paragraph are a blank line apart.                         |
        | lists/item-mixed-endings.html           | Each item decides by its own last newline whether a blank line follows.       |
        | lists/item-kept-newline-indented.html   | The newline kept at the end of an item is indented too, as inline code shows. |
        | lists/ol-ten-plus.html                  | Item 10 indents its later lines by five spaces.                               |
        | lists/turndown-ol-two-digit-indent.html | The indent under a two-digit item follows the width of its marker.            |
        | lists/item-indent-hundred.html          | Item 100 indents by six spaces, and a sublist adds its own four.              |
        | lists/item-with-fence.html              | Every line of a fence in an item is indented.                                 |
        | lists/item-indent-in-attribute.html     | Newlines in a title or alt are indented too.                                  |
        | lists/ol-number-sets-indent.html        | The indent follows the length of any marker, NaN included.                    |

      @core
      Examples:
        | input                               | pins                                                                                     |
        | everyday/code-in-a-step.html        | An item's later lines are indented as far as its marker is wide.                         |
        | everyday/items-with-paragraphs.html | An item that ends in a paragraph is followed by a blank line.                            |
        | gaps/line-separator-in-an-item.html | In a list item, text after U+2028 is not indented, and a final line break leaves a line. |

  Rule: convert.item-number
    An item's number is the list's start plus the count of all the elements before it in the list, blank items and non-items included. The attributes reversed, type and value are ignored.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                  | pins                                                              |
        | lists/ol-reversed-value-type.html      | Reversed, value and type are ignored.                             |
        | lists/item-number-counts-elements.html | Blank items and other elements use up numbers, and text does not. |
        | lists/item-number-restarts.html        | A nested list counts on its own, and start means nothing on a ul. |

      @core
      Examples:
        | input                        | pins                                                               |
        | everyday/numbered-steps.html | Items are numbered by their place, and their value is ignored.     |
        | ports/steps-with-a-gap.html  | An empty item and an element that is no item each use up a number. |

  Rule: convert.list-start
    The start is 1 if the start attribute is missing or empty. Otherwise it is the attribute read as by JavaScript's Number function, which gives NaN for anything that is not a numeric literal.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                             | pins                                                                        |
        | lists/ol-start-binary.html        | A start of 0b11 is 3.                                                       |
        | lists/ol-start-exponent.html      | A start of 1e3 is 1000.                                                     |
        | lists/ol-start-hex.html           | A start of 0x10 is 16.                                                      |
        | lists/ol-start-junk.html          | A start of 3rd is NaN.                                                      |
        | lists/ol-start-space.html         | A start of one space is 0.                                                  |
        | lists/ol-start-underscore.html    | A start of 1_0 is NaN.                                                      |
        | lists/ol-start-zero.html          | A start of 0 is 0.                                                          |
        | lists/ol-start-leading-zero.html  | A start of 010 is 10.                                                       |
        | lists/ol-start-empty.html         | An empty start is 1.                                                        |
        | lists/ol-start-signed.html        | A start may have one sign, and minus zero is written as 0.                  |
        | lists/ol-start-padded.html        | ECMAScript whitespace around a start is ignored.                            |
        | lists/ol-start-decimal-forms.html | A decimal start needs a digit, and may have a point and an exponent.        |
        | lists/ol-start-radix-forms.html   | A radix prefix may be of either case, and takes no sign, point or exponent. |
        | lists/ol-start-infinity.html      | Only the exact word Infinity, or an overflow, is infinite.                  |
        | lists/ol-start-other-digits.html  | Digits of other scripts and a BigInt suffix give NaN.                       |
        | lists/ol-start-long-radix.html    | A long radix literal is exact until it overflows a double.                  |

      @core
      Examples:
        | input                      | pins                          |
        | everyday/resumed-list.html | A list counts from its start. |

  Rule: convert.number-format
    The number is a double, added in double arithmetic and written as JavaScript writes it: with the fewest digits that identify it, and with an exponent only from 1e21 up and below 0.000001.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                        | pins                                                                             |
        | lists/ol-start-fraction.html | A start of 1.5 counts 1.5, 2.5.                                                  |
        | lists/ol-start-huge.html     | A start of 1e21 is written with an exponent.                                     |
        | lists/ol-number-large.html   | Numbers below 1e21 are written in full, and counting stalls above 2 to the 53rd. |
        | lists/ol-number-small.html   | Numbers below 0.000001 get an unpadded exponent, and sums show their rounding.   |

  Rule: convert.quote
    A blockquote takes its content without leading and trailing newlines, and puts a greater-than sign and a space at its start and after each LF, CR, U+2028 and U+2029. The result stands between two pairs of newlines.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                | pins                                                                                                |
        | lists/quote-paragraphs.html          | Each line of a quote is marked, empty ones too, and adjacent quotes stay apart.                     |
        | lists/quote-nested.html              | Nested quotes have a space between their marks.                                                     |
        | lists/quote-with-list-and-fence.html | Marks and indents nest in order, and the blank lines of a quoted fence survive.                     |
        | lists/blockquote-u2028.html          | A quote marks the line after U+2028, and an item does not indent it.                                |
        | lists/quote-u2029-in-item.html       | After U+2028 and U+2029 only the marks of quotes are written, also in code and at the end.          |
        | lists/quote-empty-content.html       | A quote that is not blank is marked even without content, and so are the lines of its outer breaks. |
        | lists/quote-late-cr.html             | A CR that only the re-parse decodes starts a quoted line, and is not indented.                      |

      @core
      Examples:
        | input                               | pins                                                                   |
        | everyday/quotations.html            | Each line of a quotation gets a mark, also a blank one.                |
        | ports/quotation-ends-in-spacer.html | Only newlines are trimmed from a quotation, so a no-break space stays. |

  Rule: convert.collapse
    Outside pre, each run of spaces, tabs, CR and LF becomes one space, also where the run crosses the edges of inline elements. The first text node of the run keeps the space.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                         | pins                                                                                            |
        | whitespace/collapse-ascii.html                | Runs of spaces, tabs and newlines become one space.                                             |
        | whitespace/collapse-others-kept.html          | No-break spaces, form feeds and other whitespace do not collapse.                               |
        | whitespace/collapse-separator-is-no-edge.html | A space beside U+2028 is not at the end or the start of its text.                               |
        | whitespace/collapse-across-inlines.html       | A run that crosses inline elements leaves one space.                                            |
        | whitespace/collapse-newline-in-cjk.html       | A newline between CJK characters becomes a space.                                               |
        | whitespace/collapse-ignores-css.html          | Preformatted CSS, code, textarea and listing are collapsed.                                     |
        | whitespace/port-newline-only-span.html        | A span that holds only a newline still parts two words.                                         |
        | whitespace/collapse-late-cr.html              | A CR that only the re-parse decodes collapses like a space.                                     |
        | whitespace/collapse-late-comment.html         | A comment that only the re-parse sees is removed, and leaves two text nodes.                    |
        | whitespace/invisible-characters-stay.html     | Control, invisible and typographic characters pass through extraction and conversion unchanged. |

      @core
      Examples:
        | input                              | pins                                       |
        | everyday/wrapped-source-lines.html | Runs of ASCII whitespace become one space. |

  Rule: convert.collapse-edges
    A collapsed space is dropped on both sides of the start and the end of a block, and on both sides of a br.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                       | pins                                                                                     |
        | whitespace/collapse-at-block-edges.html     | Spaces go at both sides of a block edge, through inline elements.                        |
        | whitespace/collapse-at-break.html           | Spaces go on both sides of a br.                                                         |
        | whitespace/collapse-before-block.html       | The space before a block edge goes, where normalization would not remove it.             |
        | whitespace/collapse-at-root-end.html        | The space at the very end of the tree goes, so it adds nothing to a flank.               |
        | whitespace/collapse-at-root-start.html      | The space at the very start of the tree goes, so a marker after it is escaped.           |
        | whitespace/collapse-emptied-node-stays.html | A text node that loses its only space stays, and keeps two elements from being siblings. |
        | whitespace/line-separator-before-break.html | The space that goes before a br is the last one, and not one before U+2028.              |
        | whitespace/last-text-keeps-its-start.html   | The last text loses only a space at its end.                                             |
        | whitespace/last-text-of-no-break-space.html | The last text stays if it is a no-break space.                                           |

      @core
      Examples:
        | input                                         | pins                                                                                 |
        | everyday/indented-blocks.html                 | Whitespace at the edges of a block goes.                                             |
        | gaps/whitespace-around-images-and-quotes.html | Whitespace goes at the edges of a quote and of a picture, and beside a linked image. |

  Rule: convert.collapse-void
    A void element other than br and hr keeps the spaces on both its sides, so two spaces remain where it converts to nothing.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                    | pins                                                                              |
        | whitespace/collapse-around-image.html    | Spaces stay on both sides of an image, and none is added.                         |
        | whitespace/collapse-around-voids.html    | A void element that gives nothing leaves two spaces.                              |
        | whitespace/collapse-void-line-start.html | The space after a void element stays at the start of a line, until a br or block. |
        | whitespace/collapse-void-protection.html | A void element protects only the first text after it, across empty elements.      |

      @core
      Examples:
        | input                              | pins                                       |
        | everyday/spaces-around-images.html | The spaces on both sides of an image stay. |

  Rule: convert.collapse-pre
    Nothing inside a pre is collapsed or removed. Unless the pre is a fence, its children are converted as usual: its text is escaped, its elements take their rules, and they are joined.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                     | pins                                                           |
        | whitespace/pre-without-code.html          | A bare pre is not fenced, and is escaped.                      |
        | whitespace/turndown-pre-without-code.html | The text of a pre without code keeps its lines and is escaped. |
        | whitespace/pre-keeps-whitespace.html      | Indentation and runs of spaces stay in a bare pre.             |
        | whitespace/pre-markup-converted.html      | Elements in a bare pre take their rules.                       |
        | whitespace/pre-nested-blocks.html         | Nothing is dropped at the edges of blocks inside a pre.        |

      @core
      Examples:
        | input                   | pins                                                                      |
        | everyday/plain-pre.html | A pre without a code keeps its whitespace, is escaped, and is not fenced. |

  Rule: convert.flanks
    The whitespace that starts the text of a non-block element is written before its markup, and the whitespace that ends it after. If either flank is not empty, the content is trimmed at both ends before the rule sees it.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                      | pins                                                                 |
        | whitespace/flanking-nbsp.html              | Unicode whitespace moves outside emphasis, and U+0085 does not.      |
        | whitespace/flanks-move-out.html            | Spaces move out of emphasis, links and code.                         |
        | whitespace/flanks-nested.html              | Whitespace moves out through every level, once.                      |
        | whitespace/flanks-whitespace-set.html      | Flanks are ECMAScript whitespace, without U+200B, U+180E and U+001C. |
        | whitespace/flanks-trim-break.html          | A flank on either side trims a br from both ends of the content.     |
        | whitespace/flanks-trim-blocks.html         | A flank trims the newlines of blocks inside an inline element.       |
        | whitespace/flanks-behind-image.html        | A space behind an image is both kept and written as a flank.         |
        | whitespace/flanks-only-whitespace.html     | A text that is all whitespace is one leading flank.                  |
        | whitespace/flanks-not-for-blocks.html      | Whitespace stays inside the markup of a block.                       |
        | whitespace/flanks-in-pre.html              | In a pre, newlines and tabs are flanks too, and are joined.          |
        | whitespace/flanks-trim-stops-at-quote.html | Trimming stops at the mark of the last line of a quote.              |
        | whitespace/flanks-trim-item-indent.html    | Trimming takes the indented empty lines that end a list item.        |

      @core
      Examples:
        | input                                | pins                                                                                                              |
        | gaps/padded-spans-in-pre.html        | Whitespace of several characters moves out of an inline element whole, and an element with nothing else is blank. |
        | everyday/spaces-inside-emphasis.html | Whitespace at the ends of an inline element moves outside its marks.                                              |
        | ports/newline-in-nested-spans.html   | A space that is all the text of nested spans still parts the words around them, once.                             |

  Rule: convert.flanks-beside-space
    A leading flank loses the ASCII whitespace at its start if the previous sibling ends in a space. A trailing flank loses the ASCII whitespace at its end if the next sibling starts with a space.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                       | pins                                                                           |
        | whitespace/flanks-comment-before-space.html | A comment hides the space that starts the element after it.                    |
        | whitespace/flanks-beside-text.html          | A flank is dropped beside a text node with a space.                            |
        | whitespace/flanks-beside-element.html       | A flank is dropped beside an inline element whose text has the space.          |
        | whitespace/flanks-beside-block.html         | A block sibling does not count, whatever its text.                             |
        | whitespace/flanks-only-adjacent.html        | Only the adjacent sibling counts, not a further one or that of the parent.     |
        | whitespace/flanks-keep-non-ascii.html       | Only the outer ASCII part of a flank is dropped, and a form feed is not in it. |
        | whitespace/flanks-beside-other-space.html   | A tab, newline or no-break space in the sibling does not count.                |
        | whitespace/flanks-beside-inner-line.html    | A space at the edge of an inner line of the sibling does not count.            |
        | whitespace/flanks-beside-final-newline.html | A space before the final newline of the sibling does not count.                |
        | whitespace/flanks-dropped-no-trim.html      | When both flanks are dropped, the content is not trimmed.                      |
        | whitespace/flanks-late-cr.html              | A CR is ASCII whitespace in a flank, and a comment is not a sibling with text. |

      @core
      Examples:
        | input                              | pins                                                                        |
        | gaps/highlighted-lines-in-pre.html | The newline that ends an indented span in a pre is lost if a space follows. |
        | everyday/spaces-on-both-sides.html | A space inside an element and one beside it make one.                       |

  Rule: normalize.nfc
    The text is put into Unicode Normalization Form C. For an HTML source this happens after conversion, so it sees the Markdown with its escapes and resolved URLs.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                         | pins                                                                                                  |
        | normalize/nfc-after-turndown.html             | NFC runs on the Markdown, so marks join across elements.                                              |
        | normalize/nfc-after-url-encoding.html         | A decomposed href is percent-encoded before NFC could compose it.                                     |
        | normalize/nfc-creates-unescaped-backtick.html | U+1FEF becomes a backtick after escaping has run.                                                     |
        | normalize/nfc-hangul.md                       | Leading, vowel and trailing jamo compose.                                                             |
        | normalize/nfc-singletons.md                   | U+212B, U+2126 and U+2000 are mapped, and U+FB01 is not.                                              |
        | normalize/nfc-unicode-15-mark.md              | U+10EFD, a mark of Unicode 15.0, is reordered.                                                        |
        | normalize/nfc-composes.md                     | Decomposed letters compose, and composed ones stay.                                                   |
        | normalize/nfc-reorders.md                     | Marks are sorted by combining class, and one blocks the next of its class.                            |
        | normalize/nfc-exclusions.md                   | Composition exclusions and compatibility ideographs come out decomposed.                              |
        | normalize/nfc-not-compatibility.md            | Full-width forms, superscripts and no-break spaces are not folded as NFKC would.                      |
        | normalize/nfc-astral-no-false-pair.md         | Characters above U+FFFF do not compose as their low 16 bits would.                                    |
        | normalize/nfc-every-syllable.md               | Each of the 11,172 Hangul syllables is composed from its jamo, and U+11A7 is no trailing jamo.        |
        | normalize/nfc-astral-ideographs.md            | Each compatibility ideograph above U+FFFF is replaced.                                                |
        | normalize/nfc-astral-scripts.md               | Each composition, exclusion and combining class above U+FFFF, up to Unicode 15.0.                     |
        | normalize/nfc-other-scripts.md                | Each composition and combining class of the rarer scripts and marks below U+FFFF, up to Unicode 15.0. |
        | normalize/nfc-keeps-compatibility-forms.md    | No character that has only a compatibility decomposition is changed.                                  |

      @core
      Examples:
        | input                                   | pins                                                                                                                      |
        | everyday/decomposed-accents.html        | Letters and their accents are composed.                                                                                   |
        | entries/nfc-of-latin.html               | Each Latin letter with accents is composed, also from another order of its accents.                                       |
        | entries/nfc-of-accents.html             | Each common combining accent is sorted by its class, or replaced.                                                         |
        | entries/nfc-of-greek.html               | Each Greek letter with accents is composed, and each duplicate is replaced.                                               |
        | entries/nfc-of-cyrillic.html            | Each Cyrillic letter with an accent is composed, and each Cyrillic mark is sorted.                                        |
        | entries/nfc-of-hebrew.html              | Each Hebrew point is sorted by its class, and each letter with a point comes out decomposed.                              |
        | entries/nfc-of-arabic.html              | Each Arabic letter with a hamza or a madda is composed, and each vowel sign is sorted by its class.                       |
        | entries/nfc-of-south-asian-scripts.html | From Devanagari to Myanmar, vowel signs in two parts are composed, excluded letters are decomposed, and marks are sorted. |
        | entries/nfc-of-kana.html                | Each kana with a voicing mark is composed.                                                                                |
        | entries/nfc-of-ideographs.html          | Each compatibility ideograph below U+FFFF is replaced.                                                                    |
        | entries/nfc-of-symbols.html             | Each negated operator is composed or kept apart, and the signs for ohm, kelvin and angstrom and two spaces are replaced.  |
        | entries/nfc-of-hangul.html              | Each leading, vowel and trailing jamo composes, and the jamo just outside those ranges do not.                            |
        | entries/nfc-keeps-look-alikes.html      | Fractions, superscripts, ligatures, wide and narrow forms and styled letters are not folded.                              |
        | ports/soft-hyphens-in-words.html        | The text is put into NFC and no more, so a soft hyphen stays.                                                             |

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

      @core
      Examples:
        | input                           | pins                                                           |
        | gaps/pasted-line-separator.html | U+2028, as text pasted from an editor brings it, ends no line. |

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

      @core
      Examples:
        | input                             | pins                                                   |
        | everyday/spaces-at-line-ends.html | Spaces and tabs at the end of a line go, also in code. |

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

      @core
      Examples:
        | input                             | pins                                           |
        | everyday/blank-lines-in-code.html | Blank lines in a row become one, also in code. |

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

      @core
      Examples:
        | input                                | pins                                                   |
        | everyday/article-ends-in-spacer.html | Whitespace of any kind at the ends of the result goes. |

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

      @core
      Examples:
        | input                              | pins                                               |
        | everyday/chinese-notice-of-80.html | 80 units are enough, however many bytes they take. |

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it finds the page thin

      Examples: Thin
        | input                           | pins                                                          |
        | thin/thin-79.md                 | A text of 79 units is thin: the final newline does not count. |
        | thin/thin-astral-39-plus-one.md | 39 astral characters and one letter are 79 units, and thin.   |
        | thin/thin-79-multibyte.md       | 79 units are thin, although they take 236 bytes.              |
        | thin/thin-html-79.html          | An HTML page that gives 79 units is thin.                     |

      @core
      Examples: Thin
        | input                    | pins                                                       |
        | everyday/error-page.html | A short error page is thin, although it has over 80 bytes. |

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
        | input                 | pins                                      |
        | thin/thin-raw-hash.md | A thin page has a rawHash like any other. |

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

  Rule: terms.whitespace
    Whitespace is ECMAScript's set of 25 characters, which has U+00A0 and U+FEFF, and lacks U+0085, U+001C to U+001F and U+200B.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                | pins                                                                           |
        | terms/whitespace-in-extraction.html  | A heading of one whitespace character is empty, and one of a near miss is not. |
        | terms/whitespace-in-text-length.html | Each whitespace character is trimmed from a text length, and no near miss is.  |

      @core
      Examples:
        | input                                   | pins                                                                                                         |
        | everyday/ideographic-indents.html       | An ideographic space and a zero-width no-break space are whitespace, and a zero-width space is not.          |
        | entries/every-whitespace-character.html | Each whitespace character moves out of emphasis, and a soft hyphen, a joiner or a zero-width space does not. |
        | gaps/rarer-kinds-of-whitespace.html     | U+2028, U+202F and a tab are whitespace, so they move out of an emphasis and leave a paragraph blank.        |

  Rule: terms.length
    Every length counts UTF-16 code units: two for a character above U+FFFF, and one for any other.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                       | pins                                                                                     |
        | terms/length-in-utf-16.html | A two-byte or three-byte character counts one, U+FFFF too, and an astral one counts two. |

      @core
      Examples:
        | input                           | pins                          |
        | everyday/emoji-in-a-byline.html | An emoji counts as two units. |

  Rule: terms.text-length
    An element's text length is the length of all the text below it, trimmed, with each run of whitespace counted as one.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                               | pins                                                                                           |
        | terms/text-length-across-nodes.html | A run of whitespace counts once, also when it spans several nodes, and not at all at the ends. |

      @core
      Examples:
        | input                                     | pins                                                                                              |
        | gaps/space-before-a-break.html            | The space before a br counts, which makes this paragraph 81 units long.                           |
        | ports/run-of-no-break-spaces.html         | A run of no-break spaces counts as one character, so this box is short.                           |
        | gaps/spaces-within-and-between.html       | A run of whitespace counts as one unit, within a text and where it crosses the edges of elements. |
        | gaps/spaces-at-the-edges-of-elements.html | Whitespace at the edges of neighbouring elements counts as one unit in all.                       |

  Rule: terms.case
    A keyword that matches in any case matches A to Z with a to z and nothing else, so U+017F is not an s and U+212A is not a k.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                               | pins                                                                            |
        | terms/keywords-in-any-case.html     | Keywords match in upper and mixed case, and control characters are not letters. |
        | terms/regex-no-unicode-fold.html    | U+017F and U+212A do not fold onto the letters of a keyword.                    |
        | terms/keywords-do-not-fold.html     | U+017F matches no s in an unlikely or a negative keyword.                       |
        | terms/kelvin-in-keyword.html        | U+212A matches no k in a keyword.                                               |
        | prune/keywords-fold-only-ascii.html | The Kelvin sign is no k, and the long s no s, in a class or an id.              |

  Rule: terms.image-file
    A value names an image file if it holds .jpg, .jpeg, .png or .webp anywhere, in any case.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                            | pins                                                                         |
        | terms/image-file-final-dot.html  | A value that ends in a dot names no image file.                              |
        | terms/image-file-extensions.html | Four extensions, in any case and at any place, keep an img without a source. |
        | terms/other-image-formats.html   | No other image format counts as a lazy source.                               |

  Rule: terms.element
    A rule about an element means the HTML element of that name, unless it says "in any namespace", which includes SVG and MathML elements of that name.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                 | pins                                                                                                        |
        | terms/foreign-elements-by-name.html   | SVG elements named like clutter are removed, and those named like a section or cell are not treated as one. |
        | finish/svg-elements-are-not-html.html | An empty section or header in SVG stays, a font there becomes a span, and a td in MathML keeps its width.   |

  Rule: terms.class
    An element's names are its class attribute and its id attribute, each taken whole, except that an SVG element's class is never seen.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                | pins                                                                              |
        | terms/svg-classname-object.html      | An SVG class never matches a keyword, while its id and a MathML class do.         |
        | terms/names-are-separate.html        | A keyword does not span the class and the id, and other attributes are not names. |
        | select/svg-sibling-has-no-class.html | An SVG sibling never has the class of the top candidate.                          |
        | select/svg-top-has-no-class.html     | No sibling has the class of a top candidate in SVG.                               |

  Rule: terms.inside
    An element is inside a table, code or figure if one of its four nearest ancestors is that element.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                          | pins                                                                       |
        | terms/ancestor-depth-four.html | A table within four levels protects an unlikely class.                     |
        | terms/inside-four-levels.html  | A code or table protects from the fourth level up, and not from the fifth. |

  Rule: terms.phrasing
    Text and 36 kinds of element are phrasing, whatever they hold; a, del and ins are phrasing if all their children are.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                    | pins                                                                                                |
        | terms/phrasing-elements.html             | Each phrasing element stays in the paragraph that a div makes of its text.                          |
        | terms/not-phrasing-elements.html         | Inline elements outside the list split the text of a div into paragraphs.                           |
        | terms/phrasing-by-children.html          | An a, del or ins is phrasing only if its children are, while a span always is.                      |
        | terms/svg-not-phrasing.html              | An svg or math element splits a div into paragraphs.                                                |
        | terms/phrasing-blocks.html               | An audio and an output are phrasing, so a div that holds one gives way to a p and escapes cleaning. |

      @core
      Examples:
        | input                                    | pins                                                                                                |
        | gaps/links-that-are-phrasing-or-not.html | A link is phrasing if all its children are. A picture is not.                                       |

      @core
      Examples:
        | input                                  | pins                                                                                         |
        | everyday/inline-elements-in-a-div.html | Phrasing content stays in its paragraph, and any other element ends it.                      |
        | ports/card-link-after-two-breaks.html  | A link that holds a block is not phrasing, so a paragraph made of two breaks ends before it. |
        | ports/icon-between-words-in-div.html   | An svg, a math and a meta element are not phrasing, so each splits the loose text of a div.  |

  Rule: terms.sole-child
    An element is the sole child of its parent if it is the only child element and no text node beside it ends in a character other than whitespace.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                                  | pins                                                                               |
        | terms/single-child-keeps-text.html     | Text that ends in a letter keeps its parent from being replaced.                   |
        | terms/sole-child-loses-text.html       | Text that ends in whitespace is lost with its parent, before or after the child.   |
        | finish/wrapper-text-ends-in-space.html | Text beside an only child is lost if its last character is whitespace of any kind. |

  Rule: terms.empty
    An element is empty if its text is blank and it has as many child elements as it has br and hr descendants.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                               | pins                                                                                       |
        | terms/empty-counts-breaks.html      | A blank element is empty when its child elements are as many as its br and hr descendants. |
        | terms/empty-child-is-content.html   | An element with an empty child other than br or hr is not empty.                           |
        | prune/empty-with-indented-rule.html | An element with only whitespace and a br or an hr is empty.                                |

      @core
      Examples:
        | input                                  | pins                                                                                       |
        | gaps/photo-and-break-in-a-wrapper.html | A div with one child and one br at any depth counts as empty, and takes its image with it. |

  Rule: procedure.order
    An HTML page is decoded, parsed, stripped, extracted, serialized, parsed again, converted, normalized, tested for thinness and hashed, in that order. Each stage sees only what the one before it gave.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>" fetched from "<url>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                         | url                                        | pins                                                                               |
        | pages/page-legacy-tables.html | http://www.example.org/railway/viaduct.htm | A Latin-1 page in quirks mode, with layout tables, font tags and misnested markup. |

      @core
      Examples:
        | input                            | url                                                       | pins                                                                                        |
        | pages/page-news-article.html     | https://news.example.com/local/flood-barrier-delay        | A news article with a consent dialog, a byline, adverts, a pull quote and an embedded post. |
        | pages/page-api-docs.html         | https://docs.example.com/reference/shipments/create       | An API reference with tabs, highlighted code, a parameter table and heading anchors.        |
        | pages/page-shop-product.html     | https://shop.example.com/products/camp-kettle?variant=771 | A minified shop page with custom elements, a form, prices and reviews.                      |
        | pages/page-recipe.html           | https://cuisine.example.org/soupe-lentilles-corail/       | A French recipe with a noscript image, checkboxes, no-break spaces and a resumed list.      |
        | pages/page-blog-comments.html    | https://rain.example.net/2024/01/a-year-of-rain.html      | A blog post without paragraph tags, above a thread of comments.                             |
        | pages/page-wiki-article.html     | https://wiki.example.org/wiki/Pound_lock                  | A wiki article with an infobox, edit links, references and parentheses in URLs.             |
        | pages/page-email-newsletter.html | https://mail.example.com/archive/42                       | A newsletter of nested presentation tables, conditional comments and hidden preview text.   |
        | pages/page-changelog.html        | https://docs.example.org/en/4.2/about/changelog.html      | A changelog of nested sections and lists, with backticks in code and a bare pre.            |
        | pages/page-academic-paper.html   | https://papers.example.org/html/2403.0117v2               | A paper with MathML, an SVG figure, tables, citations and a footnote.                       |
        | pages/page-photo-gallery.html    | https://www.example.com/galerie/hochmoor/                 | A German gallery in which each picture is loaded lazily in another way.                     |

      @strip @core
      Examples:
        | input                        | url                                              | pins                                                                       |
        | pages/page-forum-thread.html | http://forum.example.org/viewtopic.php?f=4&t=812 | An XHTML forum thread with nested quotes, signatures and lines made of br. |
        | pages/page-app-shell.html    | https://tides.example.com/app/ports/north-quay   | An application shell without visible text, which takes the fallback.       |

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                      | pins                                                      |
        | web/blog-latin-1-0592.html | A generated blog post in Latin script, indented.          |
        | web/docs-latin-1-0174.html | A generated documentation page in Latin script, indented. |
        | web/shop-latin-1-0306.html | A generated shop page in Latin script, indented.          |

      Examples:
        | input                           | pins                                                         |
        | web/blog-latin-1-0216.html      | A generated blog post in Latin script, indented.             |
        | web/docs-latin-1-0200.html      | A generated documentation page in Latin script, indented.    |
        | web/landing-latin-1-0251.html   | A generated landing page in Latin script, indented.          |
        | web/landing-latin-1-0546.html   | A generated landing page in Latin script, indented.          |
        | web/landing-latin-1-0596.html   | A generated landing page in Latin script, indented.          |
        | web/news-latin-1-0101.html      | A generated news page in Latin script, indented.             |
        | web/news-latin-1-0167.html      | A generated news page in Latin script, indented.             |
        | web/news-latin-1-0225.html      | A generated news page in Latin script, minified.             |
        | web/news-latin-1-0291.html      | A generated news page in Latin script, indented.             |
        | web/news-latin-1-0469.html      | A generated news page in Latin script, indented.             |
        | web/reference-latin-1-0572.html | A generated reference page in Latin script, minified.        |

      @core
      Examples:
        | input                           | pins                                                         |
        | web/blog-latin-1-0018.html      | A generated blog post in Latin script, minified.             |
        | web/blog-latin-1-0156.html      | A generated blog post in Latin script, indented.             |
        | web/blog-latin-1-0403.html      | A generated blog post in Latin script, indented.             |
        | web/blog-latin-1-0489.html      | A generated blog post in Latin script, minified.             |
        | web/blog-latin-1-0532.html      | A generated blog post in Latin script, indented.             |
        | web/blog-latin-1-0672.html      | A generated blog post in Latin script, indented.             |
        | web/blog-latin-1-0685.html      | A generated blog post in Latin script, indented.             |
        | web/blog-latin-1-0723.html      | A generated blog post in Latin script, indented.             |
        | web/blog-latin-1-0784.html      | A generated blog post in Latin script, indented.             |
        | web/docs-latin-1-0036.html      | A generated documentation page in Latin script, indented.    |
        | web/docs-latin-1-0049.html      | A generated documentation page in Latin script, indented.    |
        | web/docs-latin-1-0571.html      | A generated documentation page in Latin script, indented.    |
        | web/docs-latin-1-0586.html      | A generated documentation page in Latin script, indented.    |
        | web/docs-latin-1-0667.html      | A generated documentation page in Latin script, minified.    |
        | web/forum-latin-1-0557.html     | A generated forum thread in Latin script, indented.          |
        | web/forum-latin-1-0717.html     | A generated forum thread in Latin script, minified.          |
        | web/legacy-latin-1-0613.html    | A generated page of layout tables in Latin script, indented. |
        | web/news-latin-1-0761.html      | A generated news page in Latin script, indented.             |
        | web/news-latin-1-0779.html      | A generated news page in Latin script, indented.             |
        | web/reference-latin-1-0283.html | A generated reference page in Latin script, indented.        |
        | web/reference-latin-1-0351.html | A generated reference page in Latin script, minified.        |
        | web/reference-latin-1-0662.html | A generated reference page in Latin script, indented.        |
        | web/shop-latin-1-0043.html      | A generated shop page in Latin script, indented.             |
        | web/shop-latin-1-0300.html      | A generated shop page in Latin script, minified.             |
        | web/shop-latin-1-0582.html      | A generated shop page in Latin script, indented.             |
        | web/shop-latin-1-0618.html      | A generated shop page in Latin script, minified.             |

      @strip
      Examples:
        | input                           | pins                                                      |
        | web/docs-latin-1-0082.html      | A generated documentation page in Latin script, indented. |

      @strip @core
      Examples:
        | input                           | pins                                                      |
        | web/blog-latin-1-0209.html      | A generated blog post in Latin script, indented.          |
        | web/docs-latin-1-0034.html      | A generated documentation page in Latin script, indented. |
        | web/news-latin-1-0366.html      | A generated news page in Latin script, indented.          |
        | web/reference-latin-1-0552.html | A generated reference page in Latin script, indented.     |

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it finds the page thin

      @core
      Examples: Thin
        | input                         | pins                                            |
        | web/landing-latin-1-0475.html | A generated landing page whose article is thin. |

  Rule: procedure.languages
    The same rules apply to every language and direction of writing. The lang and dir attributes are ignored, text stays in logical order, and joiners and direction marks are kept.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>" fetched from "<url>"
      Then it gives the expected Markdown and hashes

      Examples:
        | input                  | url                                   | pins                                                                             |
        | pages/page-korean.html | https://blog.example.com/weekend/2236 | A Korean blog post with editor markup, decomposed Hangul and a long run of jamo. |

      @core
      Examples:
        | input                    | url                                                   | pins                                                                                        |
        | pages/page-chinese.html  | http://news.example.com/local/202408/t20240816_1.html | A Chinese news page with ideographic indents, full-width commas and a wrong charset.        |
        | pages/page-japanese.html | https://blog.example.com/entry/梅干し                    | A Japanese blog post with ruby, width variants, decomposed kana and non-ASCII URLs.         |
        | pages/page-arabic.html   | https://news.example.com/بيئة/2024/واحة               | An Arabic article with Arabic commas and digits, direction marks and unordered vowel signs. |
        | pages/page-hebrew.html   | https://city.example.org/Residents/faq.aspx?id=7      | A Hebrew page inside one form, with a byte order mark, CR LF and vowel points.              |
        | pages/page-hindi.html    | https://khet.example.com/mausam/monsoon-1187.html/amp | A Hindi AMP page with nukta letters that NFC decomposes, and paragraphs made of br.         |
        | pages/page-russian.html  | https://tech.example.com/ru/articles/8051/            | A Russian technical post with br paragraphs, no-break spaces, code and stress marks.        |

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      @strip
      Examples:
        | input                         | pins                                                                    |
        | web/blog-accented-1-0047.html | A generated blog post in Latin script with accents, indented.           |
        | web/blog-cjk-1-0709.html      | A generated blog post in Chinese or Japanese script, indented.          |

      @strip @core
      Examples:
        | input                         | pins                                                                    |
        | web/blog-accented-1-0161.html | A generated blog post in Latin script with accents, indented.           |
        | web/docs-accented-1-0031.html | A generated documentation page in Latin script with accents, indented.  |
        | web/docs-cjk-1-0402.html      | A generated documentation page in Chinese or Japanese script, indented. |
        | web/news-accented-1-0736.html | A generated news page in Latin script with accents, minified.           |
        | web/news-arabic-1-0721.html   | A generated news page in Arabic script, indented.                       |
        | web/news-cyrillic-1-0038.html | A generated news page in Cyrillic script, indented.                     |
        | web/news-cyrillic-1-0374.html | A generated news page in Cyrillic script, indented.                     |

      Examples:
        | input                    | pins                                                           |
        | web/blog-cjk-1-0330.html | A generated blog post in Chinese or Japanese script, indented. |

      Examples:
        | input                              | pins                                                                       |
        | web/blog-accented-1-0438.html      | A generated blog post in Latin script with accents, indented.              |
        | web/blog-accented-1-0752.html      | A generated blog post in Latin script with accents, indented.              |
        | web/blog-cjk-1-0164.html           | A generated blog post in Chinese or Japanese script, indented.             |
        | web/docs-accented-1-0279.html      | A generated documentation page in Latin script with accents, indented.     |
        | web/docs-accented-1-0515.html      | A generated documentation page in Latin script with accents, indented.     |
        | web/docs-cjk-1-0190.html           | A generated documentation page in Chinese or Japanese script, indented.    |
        | web/forum-arabic-1-0676.html       | A generated forum thread in Arabic script, indented.                       |
        | web/landing-accented-1-0093.html   | A generated landing page in Latin script with accents, indented.           |
        | web/landing-accented-1-0316.html   | A generated landing page in Latin script with accents, indented.           |
        | web/landing-accented-1-0381.html   | A generated landing page in Latin script with accents, indented.           |
        | web/landing-cyrillic-1-0078.html   | A generated landing page in Cyrillic script, indented.                     |
        | web/landing-cyrillic-1-0176.html   | A generated landing page in Cyrillic script, indented.                     |
        | web/landing-cyrillic-1-0549.html   | A generated landing page in Cyrillic script, indented.                     |
        | web/legacy-accented-1-0325.html    | A generated page of layout tables in Latin script with accents, indented.  |
        | web/news-cyrillic-1-0024.html      | A generated news page in Cyrillic script, indented.                        |
        | web/news-cyrillic-1-0560.html      | A generated news page in Cyrillic script, minified.                        |

      @core
      Examples:
        | input                              | pins                                                                       |
        | web/blog-accented-1-0195.html      | A generated blog post in Latin script with accents, indented.              |
        | web/blog-accented-1-0506.html      | A generated blog post in Latin script with accents, indented.              |
        | web/blog-accented-1-0536.html      | A generated blog post in Latin script with accents, minified.              |
        | web/blog-accented-1-0659.html      | A generated blog post in Latin script with accents, indented.              |
        | web/blog-cjk-1-0077.html           | A generated blog post in Chinese or Japanese script, indented.             |
        | web/blog-cjk-1-0110.html           | A generated blog post in Chinese or Japanese script, minified.             |
        | web/docs-accented-1-0140.html      | A generated documentation page in Latin script with accents, indented.     |
        | web/docs-arabic-1-0309.html        | A generated documentation page in Arabic script, indented.                 |
        | web/docs-arabic-1-0376.html        | A generated documentation page in Arabic script, indented.                 |
        | web/docs-arabic-1-0646.html        | A generated documentation page in Arabic script, indented.                 |
        | web/docs-arabic-1-0707.html        | A generated documentation page in Arabic script, indented.                 |
        | web/docs-cjk-1-0368.html           | A generated documentation page in Chinese or Japanese script, indented.    |
        | web/docs-cjk-1-0792.html           | A generated documentation page in Chinese or Japanese script, indented.    |
        | web/docs-cyrillic-1-0454.html      | A generated documentation page in Cyrillic script, indented.               |
        | web/docs-cyrillic-1-0522.html      | A generated documentation page in Cyrillic script, minified.               |
        | web/forum-accented-1-0319.html     | A generated forum thread in Latin script with accents, minified.           |
        | web/forum-accented-1-0329.html     | A generated forum thread in Latin script with accents, indented.           |
        | web/forum-accented-1-0431.html     | A generated forum thread in Latin script with accents, minified.           |
        | web/forum-cjk-1-0740.html          | A generated forum thread in Chinese or Japanese script, indented.          |
        | web/forum-cyrillic-1-0348.html     | A generated forum thread in Cyrillic script, indented.                     |
        | web/landing-accented-1-0206.html   | A generated landing page in Latin script with accents, indented.           |
        | web/landing-accented-1-0591.html   | A generated landing page in Latin script with accents, indented.           |
        | web/legacy-accented-1-0046.html    | A generated page of layout tables in Latin script with accents, minified.  |
        | web/legacy-accented-1-0100.html    | A generated page of layout tables in Latin script with accents, minified.  |
        | web/legacy-accented-1-0772.html    | A generated page of layout tables in Latin script with accents, indented.  |
        | web/legacy-arabic-1-0025.html      | A generated page of layout tables in Arabic script, indented.              |
        | web/legacy-arabic-1-0375.html      | A generated page of layout tables in Arabic script, minified.              |
        | web/legacy-cjk-1-0116.html         | A generated page of layout tables in Chinese or Japanese script, indented. |
        | web/legacy-cjk-1-0255.html         | A generated page of layout tables in Chinese or Japanese script, minified. |
        | web/legacy-cyrillic-1-0556.html    | A generated page of layout tables in Cyrillic script, minified.            |
        | web/news-accented-1-0012.html      | A generated news page in Latin script with accents, minified.              |
        | web/news-accented-1-0324.html      | A generated news page in Latin script with accents, indented.              |
        | web/news-accented-1-0577.html      | A generated news page in Latin script with accents, indented.              |
        | web/news-accented-1-0602.html      | A generated news page in Latin script with accents, minified.              |
        | web/news-cjk-1-0068.html           | A generated news page in Chinese or Japanese script, indented.             |
        | web/news-cjk-1-0315.html           | A generated news page in Chinese or Japanese script, indented.             |
        | web/news-cjk-1-0544.html           | A generated news page in Chinese or Japanese script, indented.             |
        | web/news-cjk-1-0701.html           | A generated news page in Chinese or Japanese script, indented.             |
        | web/news-cyrillic-1-0070.html      | A generated news page in Cyrillic script, indented.                        |
        | web/news-cyrillic-1-0491.html      | A generated news page in Cyrillic script, minified.                        |
        | web/news-cyrillic-1-0538.html      | A generated news page in Cyrillic script, indented.                        |
        | web/reference-accented-1-0314.html | A generated reference page in Latin script with accents, minified.         |
        | web/reference-accented-1-0322.html | A generated reference page in Latin script with accents, minified.         |
        | web/reference-accented-1-0703.html | A generated reference page in Latin script with accents, minified.         |
        | web/reference-arabic-1-0430.html   | A generated reference page in Arabic script, indented.                     |
        | web/reference-cjk-1-0633.html      | A generated reference page in Chinese or Japanese script, indented.        |
        | web/shop-accented-1-0453.html      | A generated shop page in Latin script with accents, minified.              |
        | web/shop-cjk-1-0341.html           | A generated shop page in Chinese or Japanese script, indented.             |

  Rule: size.request
    A request is read whole, whatever the size of its body or URL, and the result does not depend on the pieces in which it is read.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      @core
      Examples:
        | input                         | pins                                                                                                  |
        | scale/largest-page.html       | A page of over 8 MiB on one line, with a script of 5 MB, is read whole in both attempts.              |
        | scale/split-tokens.html       | A token may lie across any multiple of 16 KiB of the body.                                            |
        | scale/split-characters.html   | A character may lie across any multiple of four bytes, up to 64 KiB.                                  |
        | scale/many-source-lines.html  | A page may have 84,000 lines, and its last line endings are still converted.                          |
        | scale/long-surroundings.html  | The doctype may come after 40 KB, the head may have thousands of tokens, and text may follow the end. |
        | scale/many-invalid-bytes.html | Each of 4,400 invalid bytes becomes U+FFFD.                                                           |

      Examples:
        | input                  | pins                                                                                        |
        | scale/long-markdown.md | A Markdown source of 130 KB and 33,000 lines is normalized to its end, and is not thin.     |
        | decode/long-body.html  | A body of over 64 KiB is read whole, with a character across every power of two from 32 on. |

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>" fetched from "<url>"
      Then it gives the expected Markdown and hashes

      @core
      Examples:
        | input                    | url | pins                                                                           |
        | scale/long-page-url.html | https://example.org/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/tide-book/page?day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&day=1&end | The page's URL may have 2,100 characters, and links resolve against all of it. |

  Rule: size.token
    A token, a name, an attribute's value and a URL are read to their ends, and so is the list of a tag's attributes.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      @core
      Examples:
        | input                              | pins                                                                                                   |
        | scale/long-script.html             | A script of 70 KB ends only at its end tag, and so does a long one in a comment.                       |
        | scale/long-comment.html            | A comment of 620 KB ends only at its closer.                                                           |
        | scale/long-attribute-value.html    | An attribute value of 470 KB is read to its end, and so is one of 70 KB in single quotes or none.      |
        | scale/long-whitespace.html         | A run of whitespace may have 196,000 characters, and counts in full where raw lengths do.              |
        | scale/many-references.html         | The last of 66,000 character references is decoded, and escaped again.                                 |
        | scale/long-style-attribute.html    | A style attribute is read whole, with 1,100 declarations or with 33 KB.                                |
        | scale/long-href.html               | Each part of a URL is resolved whole, with 1,400 segments and a query of 60 KB.                        |
        | scale/long-title.html              | A title of 2,500 characters is cut at its last separator, and its last words count.                    |
        | scale/long-meta-content.html       | The last words of a meta title of 90 KB count.                                                         |
        | scale/long-heading.html            | All of a heading of 2,000 characters is compared with the title.                                       |
        | scale/long-names.html              | Attribute names of 2,100 characters, and tag names of 300, differ by their last.                       |
        | scale/long-class-and-id.html       | A keyword counts at either end of a class of 1,400 names, and at the end of an id of 5,200 characters. |
        | scale/long-alt-and-title.html      | An alt of 5 KB and a title attribute of 12 KB are cleaned and escaped to their ends.                   |
        | scale/long-style-and-textarea.html | A style sheet of 930 KB, and a textarea of 33 KB, end only at their end tags.                          |
        | scale/long-image-sources.html      | A data URL of 131 KB is no placeholder and is written whole, and a srcset may have 400 entries.        |
        | scale/many-attributes.html         | An element may have 1,100 attributes and a page 67,000, and the last one counts.                       |

      Examples:
        | input                                | pins                                             |
        | tokens/three-hundred-attributes.html | An attribute counts however many come before it. |

  Rule: size.tree
    A tree keeps all its nodes, however many, wide or deep, and the rules hold at each of them.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      @core
      Examples:
        | input                            | pins                                                                                            |
        | scale/many-elements-in-page.html | An article may have 33,000 elements and 66,000 nodes, and the rules hold before and after them. |
        | scale/deep-blocks.html           | An article is found below 260 levels.                                                           |
        | scale/deep-article.html          | The rules hold 100 levels down in the article.                                                  |
        | scale/many-metas.html            | The title and the author may come after 1,100 other meta elements.                              |
        | scale/many-style-attributes.html | Each of 1,100 different style attributes hides its element.                                     |
        | scale/many-svg-elements.html     | An SVG image may have 12,000 elements.                                                          |
        | scale/many-options.html          | A page may have 110 select elements, and one of them 1,100 options.                             |
        | scale/many-rules.html            | Each common rule holds the seventieth time that it applies.                                     |
        | scale/many-stripped-nodes.html   | All of 1,100 scripts, 520 styles, 260 templates and 7,200 comments are stripped.                |
        | scale/many-children.html         | An element may have 11,400 children, and a paragraph 3,600 inline marks.                        |
        | gaps/page-of-10000-elements.html | Only the depth of a page is limited, and not the number of its elements.                        |

      @strip
      Examples:
        | input                    | pins                                          |
        | strip/many-elements.html | Thousands of removed elements change nothing. |

  Rule: size.extraction
    Extraction visits every paragraph, candidate, link, image and cell, and its lengths, counts and scores are exact.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      @core
      Examples:
        | input                          | pins                                                                                            |
        | scale/many-candidates.html     | The last of 2,400 candidates wins, by its name, its tag and its rival's links.                  |
        | scale/many-paragraphs.html     | All of 2,400 paragraphs are scored, and decide between two candidates.                          |
        | scale/many-commas.html         | Commas still count after 6,000, and decide between two candidates.                              |
        | scale/many-siblings.html       | The top candidate gathers 1,100 siblings.                                                       |
        | scale/high-rivals.html         | Scores of over 2,000 decide which candidates are rivals, 70 levels below their common ancestor. |
        | scale/high-ancestors.html      | Scores of over 1,000 decide which ancestor is better than the top candidate.                    |
        | scale/high-siblings.html       | Scores of over 1,000, and classes of 300 names, decide which siblings are gathered.             |
        | scale/long-text.html           | A text length of 393,000 is exact, and all of that text is converted.                           |
        | scale/long-link-text.html      | The length of a link's text is exact past 65,535, and that of a list's past 20,000.             |
        | scale/many-links.html          | All of 4,200 links are resolved and converted.                                                  |
        | scale/many-weighed-links.html  | The last of 5,800 links decides a link density, and each of 1,100 fragment links weighs less.   |
        | scale/many-judged-blocks.html  | All of 9,600 div elements, 520 lists and 310 forms are reshaped and judged.                     |
        | scale/many-counted-parts.html  | The counts of 1,110 paragraphs and 371 inputs are exact.                                        |
        | scale/many-headings.html       | The heading after 1,100 others is compared with the title, and the others become h2.            |
        | scale/large-retry.html         | Each of four attempts gets the whole body back, with 16,000 nodes and 70 levels.                |
        | scale/large-fallback.html      | The fallback gives the whole body, which is 690 KB once serialized.                             |
        | scale/many-rows-and-cells.html | Tables of 1,025 rows and of 257 columns hold data, and so does each of 260 with a caption.      |
        | scale/many-removals.html       | All of 7,300 unlikely elements and 3,100 buttons are removed.                                   |
        | scale/many-images.html         | Each of 1,100 lazy images, and of 260 in a noscript, gets its source.                           |

  Rule: size.output
    The article's HTML, the Markdown and the reply are written whole, however long a line, a list, a quote or a code block is.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes

      @core
      Examples:
        | input                        | pins                                                                                             |
        | scale/large-article.html     | The article's HTML may have over 1 MiB.                                                          |
        | scale/many-fences.html       | Each of 260 code blocks gets its fence, and one has 1,200 elements.                              |
        | scale/many-escapes.html      | A text gets all of 5,500 escapes, and a long one is escaped at its start.                        |
        | scale/many-accents.html      | Each of 2,200 letters is composed with its marks, and so is one 40,000 characters later.         |
        | scale/long-margins.html      | Each of the 4,800 lines of a list item, and of the 600 of a quote, gets its margin.              |
        | scale/long-inline-marks.html | The ends of 17,000 characters of emphasis, and of 4,200 of inline code, decide their delimiters. |
        | scale/long-preformatted.html | Backticks after 4,200 lines of code make the fence longer, and a pre of 30 KB keeps its spaces.  |
        | scale/deep-markup.html       | Lists nest to 40 levels, and quotes and emphasis to 70.                                          |
        | scale/many-list-items.html   | An ordered list is numbered and indented up to item 2,001, and 780 further lists are converted.  |
        | scale/many-breaks.html       | Each of 1,650 runs of line breaks gives one blank line, and so does a run of 300.                |

      Examples:
        | input                          | pins                                                   |
        | outsize/large-list-number.html | List numbers go on past 65,535 and past 2,147,483,647. |
