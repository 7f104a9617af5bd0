"""The rules in words: Markdown files that the app serves and the docs link to. docs/rules.md gives their form."""
