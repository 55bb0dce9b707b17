"""`make conformance`: the scenarios' own tests, in an organization that is made for them. See docs/conformance.md."""
