"""Every route that needs no server, from a module for each subject. The first to match wins."""

from cribbage.api.routes import board, clubs, coach, drills, games, history, pegboard

ROUTES = [
    route
    for subject in (games, coach, board, drills, history, pegboard, clubs)
    for route in subject.ROUTES
]
