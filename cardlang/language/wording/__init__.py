"""Turns an AST back into a game's official wording. `renderer.Renderer` is the way in."""
