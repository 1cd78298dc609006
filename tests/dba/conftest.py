import pytest

from tests.dba.managed import managed_postgres


@pytest.fixture(scope="package")
def provider():
    with managed_postgres("elsewhere") as server:
        yield server


@pytest.fixture
def managed(provider):
    """With an empty database."""
    provider.renew_database()
    return provider
