"""What is sent to the page and to programs. These types are the wire format, field for field.

The page's own types are written from them: `python -m cribbage.site.typescript`.
"""
