"""Cards as pictures: one layout, drawn on the screen, on paper and for Tabletop Simulator."""
