"""How One Piece is played. Numbers such as (6-1) are sections of its comprehensive rules."""
