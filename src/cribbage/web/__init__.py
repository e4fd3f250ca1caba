"""The server: the routes of docs/http.md, and the page."""
