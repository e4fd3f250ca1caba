from tests.store.databases import database, location

__all__ = ["database", "location"]
