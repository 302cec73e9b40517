"""The dialect: from the text of a One Piece card to the shared AST."""
