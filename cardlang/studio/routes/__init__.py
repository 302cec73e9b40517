"""The addresses that the pages call, one module a screen."""
