"""How the engine ranks discards that experts have published.

    uv run python benchmarks/experts.py

Where a panel was asked, the discard is the commonest of the answers read. The sources give
ranks alone, so the suits are mixed.
"""

import cribbage

FORUM = "cribbageforum.com/"
CHAMBERS = "cribbage.org/NewSite/tips/chambers4.asp"
PRO = "blog.cribbagepro.net/2013/08/cribbage-strategy-discard-quiz-dealer.html"

# The six cards, the score with the dealer starred, the discard, who chose it, and where.
PUBLISHED = [
    ("A279JQ", "0*-0", "JQ", "Michael Schell", FORUM + "AnalyzeDiscardsPart2.htm"),
    ("3368TT", "94-86*", "6T", "panel", FORUM + "Ask2002_12a.htm"),
    ("23359Q", "76-61*", "9Q", "panel", FORUM + "Ask2002_03a.htm"),
    ("AA89QK", "0-0*", "QK", "panel", FORUM + "Ask2004_02a.htm"),
    ("A234JK", "0*-0", "23", "panel", FORUM + "Ask2004_10a.htm"),
    ("2368TJ", "16-8*", "68", "panel", FORUM + "Ask2005_01a.htm"),
    ("A458QQ", "0*-0", "A4", "panel", FORUM + "Ask2006_10a.htm"),
    ("2358JK", "0*-0", "58", "John Chambers", CHAMBERS),
    ("2358JK", "0-0*", "8K", "John Chambers", CHAMBERS),
    ("23568Q", "0*-0", "68", "John Chambers", CHAMBERS),
    ("23568Q", "0-0*", "36", "John Chambers", CHAMBERS),
    ("23467J", "0*-0", "67", "John Chambers", CHAMBERS),
    ("23467J", "0-0*", "7J", "John Chambers", CHAMBERS),
    ("A234QK", "0*-0", "23", "Cribbage Pro", PRO),
    ("23459Q", "0*-0", "5Q", "Cribbage Pro", PRO),
]


def ranks(choice: cribbage.DiscardChoice) -> str:
    return "".join(str(card)[0] for card in choice.cards)


def main() -> None:
    print("Hand    Score   Theirs  Ours  Behind, in 100")
    for hand, score, discard, expert, source in PUBLISHED:
        ranked = cribbage.rank_discards(hand, score=score)
        theirs = next(choice for choice in ranked if ranks(choice) == discard)
        behind = 100 * (ranked[0].win - theirs.win)
        print(
            f"{hand}  {score:7} {discard:7} {ranks(ranked[0]):5} {behind:.2f}  {expert}, {source}"
        )


if __name__ == "__main__":
    main()
