from collections import Counter


def pytest_terminal_summary(terminalreporter):
    """One line for each reason to skip, however many tests and files it touched."""
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", []))
    for reason, tests in reasons.items():
        terminalreporter.line(f"{tests} skipped: {reason.removeprefix('Skipped: ')}", yellow=True)
