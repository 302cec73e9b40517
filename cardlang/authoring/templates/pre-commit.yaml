repos:
  - repo: local
    hooks:
      - id: cardlang-check
        name: cardlang check
        entry: cardlang check .
        language: python
        additional_dependencies: [__SOURCE__]
        pass_filenames: false
        files: \.(ya?ml|json|csv|tsv|txt|xlsx|deck|toml)$
