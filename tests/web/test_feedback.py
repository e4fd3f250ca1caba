from concurrent.futures import ThreadPoolExecutor

from cribbage.store import schema
from cribbage.store.database import Database
from cribbage.store.feedback import add_message, messages

ID = "k3_Zq-0123456789"


def texts(database):
    return [message.text for message in messages(database)]


def send(client, message, **more):
    return client.post("/api/feedback", json={"message": message, **more})


def test_a_message_sent_again_with_its_id_is_stored_once(client, database):
    for more in ({"id": ID}, {"id": ID}, {"id": ID * 4}, {}, {"id": None}):
        assert send(client, "hello\0", **more).status_code == 201
    assert texts(database) == ["hello␀"] * 4


def test_other_words_under_a_used_id_are_refused_and_not_dropped(client, database):
    send(client, "hello", id=ID)
    assert send(client, "hello again", id=ID).status_code == 409
    assert texts(database) == ["hello"]


def test_a_bad_id_is_refused(client, database):
    for bad in ("", ID[:15], ID * 4 + "x", ID + "\n", ID + "é", 10**16):
        response = send(client, "hello", id=bad)
        assert (response.status_code, "id" in response.json()["error"]) == (422, True)
    assert texts(database) == []


def test_servers_that_get_one_message_together_store_it_once(location, database):
    def receive(_):
        with Database(location) as server:
            add_message(server, "hello", ID)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(receive, range(4)))
    assert texts(database) == ["hello"]


def test_messages_from_before_ids_survive_the_migration(database):
    old = ["same", "same"]
    for text in old:
        add_message(database, text)
    with database.transaction() as connection:
        connection.exec_driver_sql("DROP INDEX feedback_by_receipt")
        connection.exec_driver_sql("ALTER TABLE feedback DROP COLUMN receipt")
        schema.MIGRATIONS[0](connection)
    for _ in range(2):
        add_message(database, "new", ID)
    assert texts(database) == [*old, "new"]
