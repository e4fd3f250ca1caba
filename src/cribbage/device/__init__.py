"""What runs in a browser's worker, under Pyodide, to answer `api`'s routes with no server."""
