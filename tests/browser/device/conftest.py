import pytest

from tests.browser.static_host import StaticHost, need_runtime


@pytest.fixture(autouse=True)
def _runtime():
    need_runtime()


@pytest.fixture
def host(tmp_path):
    with StaticHost(tmp_path) as host:
        host.publish()
        yield host


@pytest.fixture
def page(new_phone):
    return new_phone(service_workers="allow")
