import logging

from cribbage.web.logs import Once


def test_an_outage_is_logged_once_a_minute():
    once = Once()
    said = [("away", 1000), ("away", 1001), ("full", 1002), ("away", 1059), ("away", 1061)]
    records = [
        logging.makeLogRecord({"msg": text, "created": second, "levelno": logging.ERROR})
        for text, second in said
    ]
    assert [once.filter(record) for record in records] == [True, False, True, False, True]
