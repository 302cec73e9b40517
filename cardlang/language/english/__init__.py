"""One short function for each rule of the English grammar, named as the rule is."""
