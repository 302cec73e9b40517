"""How to play each game well. A module here names its `TACTICS`."""
