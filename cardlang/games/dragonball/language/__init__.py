"""The dialect: from the text of a Dragon Ball card to the shared AST."""
