Feature: Canonicalization, version 1
