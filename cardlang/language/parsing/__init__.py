"""From text to a surface tree: tokens, tables and the driver."""
