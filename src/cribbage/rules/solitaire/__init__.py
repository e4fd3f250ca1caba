"""Cribbage Solitaire: one player works through a pack, two hands and a crib at a time."""

DEALS = 4
DEALT, SENT = 6, 2
CARDS_A_DEAL = 2 * DEALT + 1
TO_BEAT = 101
