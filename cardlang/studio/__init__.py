"""The workbench in the browser: a local server over the Python API, and its pages."""
