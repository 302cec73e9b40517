# A deck or a card can be broken by a change to another file, so each hook takes the whole folder.
- id: cardlang-check
  name: cardlang check
  description: Find every mistake in cards and deck lists.
  entry: cardlang check
  args: [.]
  language: python
  pass_filenames: false
  files: &cards \.(ya?ml|json|csv|tsv|txt|xlsx|deck|toml)$
- id: cardlang-fmt
  name: cardlang fmt
  description: Rewrite card text in official wording.
  entry: cardlang fmt
  args: [.]
  language: python
  pass_filenames: false
  files: *cards
- id: cardlang-test
  name: cardlang test
  description: Run the scenarios.
  entry: cardlang test
  args: [.]
  language: python
  pass_filenames: false
  files: *cards
