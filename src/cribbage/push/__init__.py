"""Telling players of their turn by Web Push: RFC 8030, 8291 and 8292. See docs/hosting.md."""
