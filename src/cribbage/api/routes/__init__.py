"""Every route that needs no server, from a module for each subject. The first to match wins."""

from cribbage.api.routes import coach, drills, games, history

ROUTES = [route for subject in (games, coach, drills, history) for route in subject.ROUTES]
