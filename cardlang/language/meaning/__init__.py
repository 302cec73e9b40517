"""From a surface tree to the AST: what each word refers to, and how far it reaches."""
