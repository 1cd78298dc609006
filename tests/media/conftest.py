"""Two real stacks for all these tests: one keeps pictures in a folder, and one in MinIO."""

import shutil
import warnings
from contextlib import closing

import pytest

from tests.media.site import Minio, running_site
from tests.simulator.harness import APP_ID, SECRET, simulator
from tests.sync.chain import Chain


@pytest.fixture(scope="session")
def iiko():
    with simulator(VITRINA_IIKO_APP_ID=APP_ID, VITRINA_IIKO_CLIENT_SECRET=SECRET) as control:
        yield control


@pytest.fixture(scope="session")
def env(iiko):
    return {
        "VITRINA_IIKO_URL": iiko.url,
        "VITRINA_IIKO_APP_ID": APP_ID,
        "VITRINA_IIKO_CLIENT_SECRET": SECRET,
    }


@pytest.fixture(scope="session")
def site(env):
    with running_site(env) as running:
        yield running


@pytest.fixture(scope="session")
def s3_site(env, tmp_path_factory):
    if not shutil.which("micromamba"):
        reason = "S3 storage was NOT tested: that needs micromamba on PATH."
        warnings.warn(reason, stacklevel=1)
        pytest.skip(reason)
    with closing(Minio(tmp_path_factory.mktemp("minio"))) as minio:
        minio.start()
        with running_site(env, minio) as running:
            yield running


@pytest.fixture(params=["site", "s3_site"], ids=["folder", "s3"])
def either(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def chain(site, iiko):
    """An active restaurant whose products are drafts, for want of pictures."""
    with closing(Chain(site.stack, site.db, iiko)) as first:
        first.bootstrapped = first.connect().activate().cli("bootstrap", first.slug, "--publish")
        yield first
