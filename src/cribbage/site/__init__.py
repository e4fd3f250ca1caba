"""The files that a browser is given: the page, and what lets it play with no server."""
